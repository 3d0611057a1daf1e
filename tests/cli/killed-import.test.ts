import { expect, test, vi } from 'vitest';
import { openDatabase } from '../../api/app/database';
import { ok, type Client } from '../support/client';
import { silentLogger } from '../support/databases';
import {
  FIRST_ADMIN,
  databaseForTest,
  settingsFor,
  signInAsRoot,
  startClasswire,
} from '../support/processes';
import { importRoster } from '../support/rosters';

const PEOPLE = 3000;
const lines = Array.from({ length: PEOPLE }, (_, n) => `Imported ${n},imported${n}@example.com`);
const ROSTER = ['name,email', ...lines].join('\n');

async function countStudents(admin: Client): Promise<number> {
  return (await ok(admin.get('/api/users?role=student&first=1'))).totalCount;
}

test('an import that is killed once its people appear finishes by itself, and invites everyone once', async () => {
  const database = await databaseForTest('embedded');
  const settings = { ...settingsFor(database), ...FIRST_ADMIN };
  const killed = await startClasswire(['serve'], settings);
  const importer = await signInAsRoot(killed);
  const answer = importRoster(importer, ROSTER, 'invite=true').catch(() => 'cut off');
  await vi.waitUntil(() => countStudents(importer), { timeout: 60_000, interval: 10 });
  await killed.stop('SIGKILL');
  expect(await answer).toBe('cut off');

  const restarted = await startClasswire(['serve'], settings);
  const admin = await signInAsRoot(restarted);
  await expect.poll(() => countStudents(admin), { timeout: 90_000, interval: 500 }).toBe(PEOPLE);
  expect(await ok(importRoster(admin, ROSTER, 'invite=true'))).toMatchObject({ invited: 0 });
  await restarted.stop('SIGTERM');

  const stored = await openDatabase(database, silentLogger);
  const mails = await stored.db.selectFrom('mails').select('address').execute();
  await stored.close();
  expect([mails.length, new Set(mails.map((mail) => mail.address)).size]).toEqual([PEOPLE, PEOPLE]);
}, 240_000);
