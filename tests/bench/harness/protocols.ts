import type { GraphqlData } from '../../support/replies';

interface Listening {
  send(text: string): void;
  ready(): void;
  heard(message: GraphqlData['messageSend'], cursor?: string): void;
}

/** How to talk to one kind of server. All are spoken by hand over `ws`, so that the load costs the same for each. */
export interface Protocol {
  path: string;
  subprotocol?: string;
  opened?(listening: Listening): void;
  received(text: string, listening: Listening): void;
}

export const MESSAGE_FIELDS = 'id threadId seq text sentAt sender { id name }';

export const plain: Protocol = {
  path: '/',
  opened: ({ ready }) => ready(),
  received: (text, { heard }) => heard(JSON.parse(text)),
};

export const socketIo: Protocol = {
  path: '/socket.io/?EIO=4&transport=websocket',
  received(text, { send, ready, heard }) {
    if (text.startsWith('42')) heard(JSON.parse(text.slice(2))[1]);
    else if (text.startsWith('40')) ready();
    else if (text.startsWith('0')) send('40');
    else if (text === '2') send('3');
  },
};

export const CHAT = `subscription ($after: Cursor) {
  chatEvents(after: $after) { __typename ... on LiveEvent { cursor } ... on MessagePosted { message { ${MESSAGE_FIELDS} } } }
}`;

/** The first subscription is the chat. With `awaitsSynced` false, the server does not say when it is live. */
export function graphqlWs({
  queries = [CHAT],
  after = undefined as string | undefined,
  awaitsSynced = true,
} = {}): Protocol {
  return {
    path: '/graphql',
    subprotocol: 'graphql-transport-ws',
    opened: ({ send }) => send('{"type":"connection_init"}'),
    received(text, { send, ready, heard }) {
      const { type, payload } = JSON.parse(text);
      const event = payload?.data?.chatEvents;
      if (event?.message) return heard(event.message, event.cursor);
      if (type === 'error' || payload?.errors || event?.__typename === 'Reset') throw new Error(text);
      if (event?.__typename === 'Synced' || type === 'pong') return ready();
      if (type !== 'connection_ack') return;
      // An id of its own for each, as the stock client chooses, so that no two sockets get the same frame.
      for (const query of queries) {
        send(
          JSON.stringify({
            id: crypto.randomUUID(),
            type: 'subscribe',
            payload: { query, variables: { after } },
          }),
        );
      }
      if (!awaitsSynced) send('{"type":"ping"}');
    },
  };
}
