import { setTimeout as pause } from 'node:timers/promises';
import { request } from 'undici';
import { cookieOf, idOf, seedSchool } from '../../support/bulk-school';
import { send } from '../../support/chat';
import { Client, ok } from '../../support/client';
import { importRoster } from '../../support/rosters';
import { seeded, startServe, unusedFolder } from '../harness/classwire';
import { inParallel, printTable } from '../harness/measure';
import type { ServerProcess } from '../harness/server-process';
import { SIZES } from '../harness/sizes';
import { openScreen, SCREENS } from './screens';

const MEGABYTE = 2 ** 20;
const AT_ONCE = 4;

/** As the system sees the process: no collection is forced first. */
async function measure(step: string, server: ServerProcess) {
  const { residentBytes, peakBytes } = await server.usage();
  return { After: step, 'Resident, MB': residentBytes / MEGABYTE, 'Peak so far, MB': peakBytes / MEGABYTE };
}

function stepsOfADay(url: string): Record<string, () => Promise<unknown>> {
  const cookie = cookieOf(idOf('admin'));
  const admin = new Client(url, { cookie });
  const roster = Array.from(
    { length: SIZES.rosterRows },
    (_, row) => `Sample pupil ${row},pupil${row}@example.com`,
  );

  return {
    'Starting the usual school, and idling': () => pause(SIZES.idleMs),
    'Its screens': () =>
      inParallel(SCREENS.length * SIZES.screenRequests, AT_ONCE, (turn) =>
        openScreen(url, SCREENS[turn % SCREENS.length]!),
      ),
    [`${SIZES.requests} messages`]: () =>
      inParallel(SIZES.requests, AT_ONCE, () => send(admin, { id: idOf('group') }, 'Sample message')),
    [`Importing and inviting ${roster.length.toLocaleString('en')} people`]: () =>
      ok(importRoster(admin, ['name,email', ...roster].join('\n'), 'role=student&invite=true')),
    async 'A backup'() {
      const { statusCode, body } = await request(`${url}/api/backup`, { headers: { cookie } });
      if (statusCode !== 200) throw new Error(`The backup answered ${statusCode}.`);
      await body.arrayBuffer();
    },
  };
}

/** What `classwire serve` needs of a host, with its database inside it. */
export async function memory() {
  const first = await startServe(unusedFolder());
  const rows = [await measure('A first start, which creates the database', first)];
  await first.stop();

  const server = await startServe(await seeded('embedded', (db) => seedSchool(db, SIZES.school)));
  for (const [step, run] of Object.entries(stepsOfADay(server.url))) {
    await run();
    rows.push(await measure(step, server));
  }
  printTable('The memory of classwire serve, on the embedded engine', rows);
}
