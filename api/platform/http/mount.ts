import { Router, type Request, type Response } from 'express';
import { requestedLanguage } from '../../../languages/server';
import type { Caller } from '../access/caller';
import type { Services, Transaction } from '../actions/transaction';
import { Refusal } from '../refusals';
import { sendFile } from './files';
import { groupWrites, type WriteInGroup } from './grouped-writes';
import { authorise } from './guard';
import { answerOnce, keyedWriteOf, type Write } from './idempotency';
import { readInput, type Input } from './input';
import { parseAnswer, sendJson } from './json-answer';
import { clientAddress } from './provenance';
import type { FileReply, Route } from './route';
import type { Queue, Workloads } from './workloads';

/** Writes one request's audit entry. */
export interface AuditTrail {
  identify(userId: string): void;
  noteTarget(...candidates: unknown[]): void;
  /** Runs an action, and commits the entry with it. */
  transact<Result>(action: (tx: Transaction) => Promise<Result>): Promise<Result>;
  recordSuccess(): Promise<void>;
  recordRefusal(refusal: Refusal): Promise<void>;
}

/** The steps of every request that a feature provides. */
interface RequestSteps {
  authenticate: (services: Services, now: string, request: Request) => Promise<Caller>;
  openAuditTrail: (services: Services, route: Route, address: string) => AuditTrail;
}

export function mountRoutes(
  services: Services,
  steps: RequestSteps,
  workloads: Workloads,
  routes: readonly Route[],
): Router {
  const router = Router();
  // Fixed paths first, so that /api/users/add is never taken for /api/users/{id}.
  const parameters = (route: Route): number => route.path.split('{').length;
  for (const route of routes.toSorted((one, other) => parameters(one) - parameters(other))) {
    const path = route.path.replaceAll(/\{(\w+)\}/g, ':$1');
    const writeInGroup = groupWrites(services, route);
    router[route.method](path, (request, response) =>
      answer(services, steps, workloads, route, writeInGroup, request, response),
    );
  }
  return router;
}

/** Public routes have rates of their own. */
const runAtOnce: Queue = (work) => work();

async function answer(
  services: Services,
  { authenticate, openAuditTrail }: RequestSteps,
  workloads: Workloads,
  route: Route,
  writeInGroup: WriteInGroup | undefined,
  request: Request,
  response: Response,
): Promise<void> {
  const { db } = services.database;
  const now = services.clock().toISOString();
  const address = clientAddress(request, services.settings);
  const trail = openAuditTrail(services, route, address);
  response.locals.route = route.path;

  let input: Input | undefined;
  try {
    const language = requestedLanguage(request);
    const found = route.permission === 'public' ? undefined : await authenticate(services, now, request);
    const caller = found && { ...found, actor: { ...found.actor, language } };
    if (caller) trail.identify(caller.actor.id);
    authorise(services, route, request, caller);

    const queue = caller ? workloads.admit(caller.actor.id, route, response) : runAtOnce;
    input = await readInput(route, request, response);
    trail.noteTarget(input.params, input.body, input.query);

    const identify = (userId: string): void => trail.identify(userId);
    const call = { ...input, ...caller, db, now, address, language, services, request, response, identify };
    const transact: Write = (action) => trail.transact(action);
    const keyable = { route, request, db, now, userId: caller?.actor.id, write: transact };

    const answerAlone = (): unknown =>
      queue(() =>
        answerOnce(keyable, async (write) => {
          const result = await route.handle({ ...call, write });
          await trail.recordSuccess();
          return route.output === 'file' ? result : parseAnswer(route.output, result);
        }),
      );
    // A group takes one connection however many requests it holds, so they need not wait in their caller's queue.
    const reply = await (writeInGroup && caller
      ? writeInGroup({ actor: caller.actor, body: input.body, keyed: keyedWriteOf(keyable), answerAlone })
      : answerAlone());

    if (route.output === 'file') await sendFile(response, reply as FileReply);
    else await sendJson(response, reply);
  } catch (error) {
    if (error instanceof Refusal) await trail.recordRefusal(error);
    throw error;
  } finally {
    await input?.spooled?.discard();
  }
}
