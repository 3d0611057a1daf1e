import type { Budget } from './graphql/budget';
import type { Loaders } from './rest/loaders';
import type { RestClient } from './rest/client';

/** What the resolvers of one query or mutation share. Those of a subscription get none of it. */
export interface Context {
  requestId: string;
  /** Calls the api as the caller. */
  rest: RestClient;
  /** Gathers the ids that many resolvers ask for into one call. */
  load: Loaders;
}

/** The context, with what the gateway needs to bound, log and time the request. */
export interface HttpContext extends Context {
  budget: Budget;
  /** By `performance.now()`. */
  startedAt: number;
}
