import { route } from '../../platform/http/route';
import { importProgressShape } from '../../platform/sheets/import-shapes';
import { assertQueueHasRoom, importQueue } from '../../platform/sheets/queue';
import { MAX_FILE_MEGABYTES } from '../../platform/sheets/sheet';
import { SECOND } from '../../platform/time';
import { importTimetable } from './run-import';
import { timetableQueryShape, timetableReportShape } from './shapes';

/** The gateway gives up on an answer after a minute of silence. */
const SIGN_OF_LIFE_MS = 20 * SECOND;

/** The import that this process is storing. The queue lets only one run. */
let running: { userId: string; done: number; total: number } | undefined;

export const timetableImportRoutes = [
  route({
    method: 'post',
    path: '/api/classes/import',
    summary: 'Import a timetable',
    permission: 'TIMETABLE_MANAGE',
    query: timetableQueryShape,
    upload: { maxMegabytes: MAX_FILE_MEGABYTES },
    output: timetableReportShape,
    handle: (call) => {
      assertQueueHasRoom();
      const signOfLife = setInterval(() => call.response.writeProcessing(), SIGN_OF_LIFE_MS);
      return importQueue(async () => {
        try {
          return await importTimetable(
            call,
            (done, total) => (running = { userId: call.actor.id, done, total }),
          );
        } finally {
          running = undefined;
          clearInterval(signOfLife);
        }
      });
    },
  }),
  route({
    method: 'get',
    path: '/api/classes/import/progress',
    summary: 'Read how far your import of a timetable has come',
    permission: 'TIMETABLE_MANAGE',
    output: importProgressShape,
    handle: ({ actor }) => (running?.userId === actor.id ? running : { done: 0, total: 0 }),
  }),
];
