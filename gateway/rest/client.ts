import pLimit, { type LimitFunction } from 'p-limit';
import { hasCode } from '../errors';
import { LIMITS } from '../limits';
import { callerOfWrite, type Caller } from './caller';
import { missedRateCheck } from './errors';
import type { Answer, InputArgument, Method, PathFor, UntypedInput } from './types';
import type { Call, Transport } from './upstream';
import { buildUrl } from './url';
import type { ReadBudget } from './whole-reply';

type Verb<M extends Method> = <P extends PathFor<M>>(
  path: P,
  ...input: InputArgument<P, M>
) => Promise<Answer<P, M>>;

/** The api as one caller sees it during one request, typed from the OpenAPI document. */
export class RestClient {
  readonly get = this.verb('get');
  readonly post = this.verb('post');
  readonly put = this.verb('put');
  readonly patch = this.verb('patch');
  readonly delete = this.verb('delete');

  calls = 0;
  writes = 0;
  private firstCall?: Promise<unknown>;
  /** Queued here and not in the api, calls are never made for an operation that is stopped meanwhile. */
  private followUps?: LimitFunction;
  /** Equal reads share one answer, until the next write. */
  private readonly reads = new Map<string, Promise<unknown>>();

  constructor(
    private readonly upstream: Transport,
    private readonly caller: Caller,
    private readonly budget?: ReadBudget,
  ) {}

  /** A GET that reads as null where the thing does not exist, or is not the caller's to see. */
  async find<P extends PathFor<'get'>>(
    path: P,
    ...input: InputArgument<P, 'get'>
  ): Promise<Answer<P, 'get'> | null> {
    try {
      return await this.get(path, ...input);
    } catch (error) {
      if (hasCode(error, 'NOT_FOUND')) return null;
      throw error;
    }
  }

  /** For the loaders and `/internal`, whose requests the OpenAPI types cannot describe. */
  async untyped(method: Method, template: string, input: UntypedInput = {}): Promise<unknown> {
    const path = buildUrl(template, input);
    const call = {
      method: method.toUpperCase(),
      path,
      headers: this.caller,
      body: input.body,
      budget: this.budget,
    };
    if (method !== 'get') {
      this.writes += 1;
      this.reads.clear();
      return this.send({ ...call, headers: callerOfWrite(this.caller, this.writes) });
    }
    const answer = this.reads.get(path) ?? this.send(call);
    this.reads.set(path, answer);
    return answer;
  }

  private send(call: Call): Promise<unknown> {
    this.calls += 1;
    if (this.firstCall) return this.followUp(this.firstCall, call);
    this.firstCall = this.upstream.json(call);
    return this.firstCall;
  }

  /** Only a request's first call counts towards a token's rate, so the others wait to see that it was allowed. */
  private async followUp(firstCall: Promise<unknown>, call: Call): Promise<unknown> {
    if (this.caller.authorization) {
      await firstCall.catch((error: unknown) => {
        if (missedRateCheck(error)) throw error;
      });
    }
    const headers = { ...call.headers, 'x-classwire-follow-up': '1' };
    this.followUps ??= pLimit(LIMITS.restCallsAtOnce);
    return this.followUps(() => this.upstream.json({ ...call, headers }));
  }

  private verb<M extends Method>(method: M): Verb<M> {
    return ((path: string, input?: UntypedInput) => this.untyped(method, path, input)) as Verb<M>;
  }
}
