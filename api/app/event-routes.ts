import { z } from 'zod';
import { placeAt, readHead } from '../platform/events/cursor';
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
      return placeAt(head, head.position);
    },
  }),
];
