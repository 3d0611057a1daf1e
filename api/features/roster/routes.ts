import { route } from '../../http/route';
import { storeImport } from './actions';
import { readEntries } from './entries';
import { readRoster } from './file/read-roster';
import { MAX_FILE_MEGABYTES } from './file/sheet';
import { planImport } from './plan';
import { importQueryShape, importReportShape } from './shapes';
import { inTurn } from './turns';

export const rosterRoutes = [
  route({
    method: 'post',
    path: '/api/users/import',
    summary: 'Preview or import a roster',
    permission: 'USERS_MANAGE',
    query: importQueryShape,
    upload: { maxMegabytes: MAX_FILE_MEGABYTES },
    output: importReportShape,
    handle: ({ actor, bytes, db, now, query, write }) =>
      inTurn(async () => {
        const { lines, notes } = await readRoster(bytes);
        const { rows, steps } = await planImport({ db, actor, now }, await readEntries(lines), query);
        if (!query.dryRun) await write((tx) => storeImport(tx, actor, steps));
        return { rows, notes, invited: steps.filter((step) => step.invite).length };
      }),
  }),
];
