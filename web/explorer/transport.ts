import { createTransport, type Transport } from '@graphiql/toolkit';
import type { FormattedExecutionResult } from 'graphql';
import { createClient, type SubscribePayload } from 'graphql-ws';
import { fetchSignedIn, readStanding } from './login';

const FORBIDDEN = 4403;

function subscribeAs(
  authorization: string | null,
  payload: SubscribePayload,
): AsyncIterableIterator<FormattedExecutionResult> {
  const events = createClient({
    // Reading the standing renews the access cookie that the socket is about to send.
    url: () => readStanding().then(() => `${location.origin.replace(/^http/, 'ws')}/graphql`),
    connectionParams: { authorization },
    // A revoked token is shown at once, and not after half a minute of retries.
    shouldRetry: (event) => event instanceof CloseEvent && event.code !== FORBIDDEN,
  }).iterate<Record<string, unknown>, Record<string, unknown>>(payload);
  const next = events.next.bind(events);
  return Object.assign(events, { next: () => next().catch(explainClose) });
}

/** GraphiQL would show a close event as `{"isTrusted": true}`. */
function explainClose(error: unknown): never {
  if (!(error instanceof CloseEvent)) throw error;
  throw new Error(`The socket was closed with code ${error.code}. ${error.reason}`);
}

function transportAs(authorization: string | null): Transport {
  return createTransport({
    url: '/graphql',
    fetch: fetchSignedIn,
    // Saves the probe for other methods, which the gateway's guard against forged requests refuses.
    supportedMethods: ['POST'],
    enableIncrementalDelivery: false,
    subscriptionClient: { iterate: (payload) => subscribeAs(authorization, payload) },
  });
}

/** A browser cannot set a socket's headers, so each subscription gets a socket that is told its Authorization. */
export const transport: Transport = {
  ...transportAs(null),
  send: (request) => transportAs(new Headers(request.headers).get('authorization')).send(request),
};
