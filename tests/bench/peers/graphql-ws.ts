import { makeExecutableSchema } from '@graphql-tools/schema';
import { PubSub } from 'graphql-subscriptions';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { EventEmitter } from 'node:events';
import { asEvent, CHAT_TYPES, chatServer, PING_PATIENCE_MS, roomOf } from './chat';

const pubsub = new PubSub({ eventEmitter: new EventEmitter().setMaxListeners(0) });
const schema = makeExecutableSchema({
  typeDefs: CHAT_TYPES,
  resolvers: {
    Subscription: {
      chatEvents: { subscribe: (_root, _args, { room }) => pubsub.asyncIterableIterator(room) },
    },
  },
});

const server = chatServer((message) => pubsub.publish(message.threadId, asEvent(message)));
useServer(
  { schema, context: ({ extra }) => ({ room: roomOf(extra.request) }) },
  new WebSocketServer({ server }),
  PING_PATIENCE_MS,
);
