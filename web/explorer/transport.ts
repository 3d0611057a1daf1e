import { createTransport, type Transport } from '@graphiql/toolkit';
import { createClient } from 'graphql-ws';
import { fetchSignedIn, readStanding } from './login';

const FORBIDDEN = 4403;

function transportAs(authorization: string | null): Transport {
  return createTransport({
    url: '/graphql',
    fetch: fetchSignedIn,
    // Saves the probe for other methods, which the gateway's guard against forged requests refuses.
    supportedMethods: ['POST'],
    enableIncrementalDelivery: false,
    // The client connects only for a subscription, and disconnects when that ends.
    subscriptionClient: createClient({
      // Reading the standing renews the access cookie that the socket is about to send.
      url: () => readStanding().then(() => `${location.origin.replace(/^http/, 'ws')}/graphql`),
      connectionParams: { authorization },
      // A revoked token is shown at once, and not after half a minute of retries.
      shouldRetry: (event) => event instanceof CloseEvent && event.code !== FORBIDDEN,
    }),
  });
}

/** A browser cannot set a socket's headers, so each subscription gets a socket that is told its Authorization. */
export const transport: Transport = {
  ...transportAs(null),
  send: (request) => transportAs(new Headers(request.headers).get('authorization')).send(request),
};
