import http from 'node:http';
import { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import DataLoader from 'dataloader';
import express from 'express';
import type { Rest } from '../../support/replies';
import { announce } from './chat';
import { API, byIds, listMeetings, MEETING_TYPES, type Get } from './meetings';

const apollo = new ApolloServer<Awaited<ReturnType<typeof context>>>({
  typeDefs: MEETING_TYPES,
  resolvers: {
    Query: { meetings: (_root, range, { get }) => listMeetings(get, range) },
    Meeting: {
      batch: async (meeting: Rest<'Meeting'>, _args, { classes }) =>
        (await classes.load(meeting.classId)).batch,
      subjects: (meeting: Rest<'Meeting'>, _args, { subjects }) =>
        subjects.loadMany(meeting.subjects.map(({ id }) => id)),
    },
  },
});
await apollo.start();

async function context({ req }: { req: express.Request }) {
  const get: Get = async (path) =>
    (await fetch(API + path, { headers: { cookie: req.headers.cookie! } })).json();
  const loader = (path: string) => new DataLoader((ids: readonly string[]) => byIds(get, path, ids));
  return { get, classes: loader('/api/classes'), subjects: loader('/api/academics/subjects') };
}

const server = http.createServer(
  express().use('/graphql', express.json(), expressMiddleware(apollo, { context })),
);
server.listen(0, '127.0.0.1', () => announce(server));
