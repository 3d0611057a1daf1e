import fastify from 'fastify';
import mercurius from 'mercurius';
import { announce, asEvent, CHAT_TYPES, roomOf, stamp } from './chat';

const app = fastify();
await app.register(mercurius, {
  schema: CHAT_TYPES,
  jit: 1,
  resolvers: {
    Subscription: {
      chatEvents: { subscribe: (_root, _args, { pubsub, room }) => pubsub.subscribe(room) },
    },
  },
  subscription: { context: (_socket, request) => ({ room: roomOf(request.raw) }) },
});

app.post('/send', async (request) => {
  const message = stamp(request.body);
  app.graphql.pubsub.publish({ topic: message.threadId, payload: asEvent(message) });
  return {};
});

await app.listen({ port: 0, host: '127.0.0.1' });
announce(app.server);
