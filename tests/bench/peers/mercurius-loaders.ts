import fastify from 'fastify';
import mercurius from 'mercurius';
import { Pool } from 'undici';
import type { Rest } from '../../support/replies';
import { announce } from './chat';
import { API, byIds, listMeetings, MEETING_TYPES, type Get } from './meetings';

const pool = new Pool(API);
// The cache would stringify every parent to make its key, and `byIds` already drops repeats.
const opts = { cache: false };

async function batches(queries: { obj: Rest<'Meeting'> }[], { get }: { get: Get }) {
  const classes = await byIds<Rest<'Class'>>(
    get,
    '/api/classes',
    queries.map(({ obj }) => obj.classId),
  );
  return classes.map(({ batch }) => batch);
}

async function subjects(queries: { obj: Rest<'Meeting'> }[], { get }: { get: Get }) {
  const ids = queries.flatMap(({ obj }) => obj.subjects.map(({ id }) => id));
  const found = await byIds(get, '/api/academics/subjects', ids);
  return queries.map(({ obj }) => found.splice(0, obj.subjects.length));
}

const app = fastify();
await app.register(mercurius, {
  schema: MEETING_TYPES,
  jit: 1,
  context: ({ headers: { cookie } }) => ({
    get: async (path: string) =>
      (await pool.request({ method: 'GET', path, headers: { cookie } })).body.json(),
  }),
  resolvers: { Query: { meetings: (_root, range, { get }) => listMeetings(get, range) } },
  loaders: { Meeting: { batch: { loader: batches, opts }, subjects: { loader: subjects, opts } } },
});
await app.listen({ port: 0, host: '127.0.0.1' });
announce(app.server);
