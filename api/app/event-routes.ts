import { z } from 'zod';
import { cursorAt, readHead } from '../platform/events/cursor';
import { route } from '../platform/http/route';

export const eventRoutes = [
  route({
    method: 'get',
    path: '/api/events/head',
    summary: 'Read the newest cursor of the event log',
    permission: 'signedIn',
    output: z.object({ cursor: z.string() }),
    handle: async ({ db }) => {
      const head = await readHead(db);
      return cursorAt(head, head.position);
    },
  }),
];
