import { GraphQLError, type ExecutionArgs } from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import type { Logger } from 'pino';
import { clientError, hasCode, INTERNAL_MESSAGE } from '../errors';
import { LIMITS } from '../limits';
import type { Metrics } from '../metrics';
import type { SchemaCatchUp } from '../rest/api.generated';
import { RestClient } from '../rest/client';
import type { Transport } from '../rest/upstream';
import { schema } from '../schema';
import { CLOSE, type Connection } from './connection';
import type { FanOut } from './fan-out';
import { Planner, type Plan } from './planner';
import { SilentStream } from './silent-stream';
import { Subscriber } from './subscriber';

/** What a URL can carry to the api. Anything else is sent as the empty cursor, which gets the same Reset. */
const SENDABLE_CURSOR = /^[!-~]{0,200}$/;

/** The one way to subscribe: join and hold, catch up as the viewer, then go live. */
export class Subscriptions {
  private readonly planner: Planner;

  constructor(
    private readonly fanOut: FanOut,
    private readonly upstream: Transport,
    private readonly logger: Logger,
    private readonly metrics: Metrics,
  ) {
    this.planner = new Planner(logger);
  }

  /** What graphql-ws wants from `onSubscribe`. The context is the stream that it is to wait on. */
  async open(
    connection: Connection,
    id: string,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs | GraphQLError[]> {
    try {
      const plan = this.planner.plan(payload);
      const { document, operationName } = plan.cohort.plan;
      return { schema, document, operationName, contextValue: await this.join(connection, id, plan) };
    } catch (error) {
      return this.refuse(connection, error);
    }
  }

  private async join(connection: Connection, id: string, plan: Plan): Promise<SilentStream> {
    const { access, streams } = connection;
    if (!access) throw clientError('UNAUTHENTICATED', 'Sign in first.');
    if (streams.size >= LIMITS.subscriptionsPerSocket) {
      throw clientError(
        'RATE_LIMITED',
        `A socket may have at most ${LIMITS.subscriptionsPerSocket} subscriptions.`,
      );
    }

    // Join before catching up, so that an event committed during the catch-up is held and not missed.
    const subscriber = new Subscriber(id, plan.cohort, connection);
    const stream = new SilentStream(subscriber, () => {
      this.fanOut.leave(plan.stream, access.userId, subscriber);
      this.metrics.subscriptions.dec();
      streams.delete(stream);
    });
    this.fanOut.join(plan.stream, access.userId, subscriber);
    this.metrics.subscriptions.inc();
    streams.add(stream);

    try {
      stream.catchUp = await this.catchUp(connection, plan);
      return stream;
    } catch (error) {
      await stream.return();
      throw error;
    }
  }

  private async catchUp(
    { caller, access }: Connection,
    { stream, after }: Plan,
  ): Promise<SchemaCatchUp | undefined> {
    const cursor = after === undefined || SENDABLE_CURSOR.test(after) ? after : '';
    // Signals have nothing to catch up on, but only those who may follow chat may have them.
    const query = {
      stream: stream === 'signals' ? 'chat' : stream,
      after: cursor,
      credentialId: access?.credentialId,
    };
    const rest = new RestClient(this.upstream, caller);
    const missed = (await rest.untyped('get', '/internal/catch-up', { query })) as SchemaCatchUp;
    return stream === 'signals' ? undefined : missed;
  }

  private refuse(connection: Connection, error: unknown): GraphQLError[] {
    if (hasCode(error, 'UNAUTHENTICATED')) connection.close(CLOSE.accessEnded);
    // Clients try a closed socket again by themselves, but not a refused subscription.
    if (hasCode(error, 'UPSTREAM_UNAVAILABLE', 'INTERNAL_SERVER_ERROR')) connection.close(CLOSE.unavailable);

    const requestId = connection.caller['x-request-id'];
    const errors = (error instanceof AggregateError ? error.errors : [error]) as unknown[];
    if (errors.every((each) => each instanceof GraphQLError)) {
      this.logger.info({ requestId, code: errors[0]?.extensions.code }, 'Subscription refused');
      return errors;
    }
    this.logger.error({ requestId, err: error }, 'Subscription failed');
    return [clientError('INTERNAL_SERVER_ERROR', INTERNAL_MESSAGE)];
  }
}
