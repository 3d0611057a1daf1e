import fastify from 'fastify';
import mercurius from 'mercurius';
import { callerOf } from '../../../gateway/rest/caller';
import { RestClient } from '../../../gateway/rest/client';
import { Loaders } from '../../../gateway/rest/loaders';
import { Upstream } from '../../../gateway/rest/upstream';
import { schema } from '../../../gateway/schema';
import { announce } from './chat';
import { API } from './meetings';

const upstream = new Upstream(API, process.env.INTERNAL_SECRET!, 30_000);

const app = fastify();
await app.register(mercurius, {
  schema,
  jit: 1,
  context({ headers, ip }) {
    const rest = new RestClient(upstream, callerOf(headers, ip));
    return { rest, load: new Loaders(rest) };
  },
});
await app.listen({ port: 0, host: '127.0.0.1' });
announce(app.server);
