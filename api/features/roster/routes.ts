import { route } from '../../platform/http/route';
import { MAX_FILE_MEGABYTES } from '../../platform/sheets/sheet';
import { assertQueueHasRoom, importQueue } from './queue';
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
];
