import { route } from '../../platform/http/route';
import { importProgressShape } from '../../platform/sheets/import-shapes';
import { MAX_FILE_MEGABYTES } from '../../platform/sheets/sheet';
import { readProgress } from './progress';
import { assertQueueHasRoom, importQueue } from '../../platform/sheets/queue';
import { importRoster } from './run-import';
import { rosterQueryShape, rosterReportShape } from './shapes';

export const rosterRoutes = [
  route({
    method: 'post',
    path: '/api/users/import',
    summary: 'Import a roster',
    permission: 'USERS_MANAGE',
    query: rosterQueryShape,
    upload: { maxMegabytes: MAX_FILE_MEGABYTES },
    output: rosterReportShape,
    handle: (call) => {
      assertQueueHasRoom();
      return importQueue(() => importRoster(call, call.bytes, call.query));
    },
  }),
  route({
    method: 'get',
    path: '/api/users/import/progress',
    summary: 'Read how far your import of a roster has come',
    permission: 'USERS_MANAGE',
    output: importProgressShape,
    handle: ({ db, actor }) => readProgress(db, actor.id),
  }),
];
