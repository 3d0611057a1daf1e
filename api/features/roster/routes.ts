import { route } from '../../platform/http/route';
import { MAX_FILE_MEGABYTES } from '../../platform/sheets/sheet';
import { readEntries } from './entries';
import { planImport } from './plan';
import { readRoster } from './read-roster';
import { importQueryShape, importReportShape } from './shapes';
import { storePlan } from './store';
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
    handle: ({ actor, bytes, db, now, query, services, write }) =>
      inTurn(async () => {
        const { lines, notes } = await readRoster(bytes);
        const { rows, steps } = await planImport({ db, actor, now }, await readEntries(lines), query);
        if (!query.dryRun) await storePlan(write, services.database.engine, actor, steps);
        return { rows, notes, invited: steps.filter((step) => step.invite).length };
      }),
  }),
];
