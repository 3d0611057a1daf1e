import { expect, test } from 'vitest';
import { readEntries } from '../../../api/features/roster/entries';
import { saveParts, startImport } from '../../../api/features/roster/parts';
import { readProgress } from '../../../api/features/roster/progress';
import { readRoster } from '../../../api/features/roster/read-roster';
import { readSchool } from '../../../api/features/school/queries';
import { transact } from '../../../api/platform/actions/transaction';
import { DAY } from '../../../api/platform/time';
import { ok } from '../../support/client';
import { addRecord } from '../../support/people';
import { useSchool } from '../../support/school';

const school = useSchool();

/** Leaves what a crash would: an import saved with one line in each part. */
async function saveImport({ id }: { id: string }, ...lines: string[]) {
  const entries = await readEntries(
    (await readRoster(Buffer.from(['name,email', ...lines].join('\n')))).lines,
  );
  const actor = {
    id,
    name: '',
    roles: [],
    wardIds: [],
    timeZone: 'UTC',
    school: await readSchool(school.db),
  };
  const context = { db: school.db, actor, now: school.now().toISOString() };
  return saveParts(
    context,
    entries.map((entry) => ({ entries: [entry], enrolments: [] })),
    {},
  );
}

const namesOf = async (search: string) =>
  (await ok(school.root.get(`/api/users?search=${search}`))).nodes.map((user: { name: string }) => user.name);

async function resume(importId: string) {
  await school.db.updateTable('rosterImports').set({ started: true }).where('id', '=', importId).execute();
  await school.api.runJob('finish-imports');
}

test('the rest of an import leaves alone someone whom its importer may no longer edit', async () => {
  const [coordinator, student] = [await addRecord(school, 'COORDINATOR'), await addRecord(school, 'STUDENT')];
  const importId = await saveImport(
    coordinator,
    'Rest A,rest1@example.com',
    `Rest B,${student.email}`,
    'Rest C,rest3@example.com',
  );
  await ok(school.root.put(`/api/users/registration/${student.id}`, { roles: ['Teacher'] }));

  await transact(school.api.services, (tx) => startImport(tx, importId));
  expect(await readProgress(school.db, coordinator.id)).toEqual({ done: 1, total: 3 });
  expect(await ok(school.root.get('/api/users/import/progress'))).toEqual({ done: 0, total: 0 });
  await school.api.runJob('finish-imports');

  expect(await namesOf('Rest')).toEqual(['Rest A', 'Rest C']);
});

test('it stops, and says so by mail, where its importer has lost the permission', async () => {
  const coordinator = await addRecord(school, 'COORDINATOR');
  const importId = await saveImport(coordinator, 'Late,late@example.com');
  await ok(school.root.put(`/api/users/registration/${coordinator.id}`, { roles: ['Teacher'] }));

  await resume(importId);

  expect(await namesOf('Late')).toEqual([]);
  expect((await ok(school.root.get(`/api/users/${coordinator.id}/mails`))).nodes).toMatchObject([
    { subject: expect.stringContaining('did not finish') },
  ]);
});

test('an import that was cut off while being saved stores nobody, and is forgotten', async () => {
  await saveImport(school.root, 'Half,half@example.com');
  await school.travelTo(school.now().getTime() + 2 * DAY);

  await school.api.runJob('finish-imports');

  expect(await namesOf('Half')).toEqual([]);
  expect(await school.db.selectFrom('rosterImportParts').selectAll().execute()).toEqual([]);
});
