import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROLES } from '../../api/platform/access/roles';
import { PRINTED_LOGINS, SAMPLE_PASSWORD, emailOf } from '../../cli/demo/sample-people';
import { ok } from '../support/client';
import { useSchool } from '../support/school';

// A Sunday on which Europe's clocks change, and America's already have.
const school = useSchool({
  engine: 'embedded',
  demo: true,
  now: '2027-03-28T14:20:00Z',
  env: { BACKUP_KEEP: '1' },
});

test('the printed logins work, and cover every role', async () => {
  const roles: string[] = [];
  for (const key of PRINTED_LOGINS) {
    const login = { email: emailOf(key), password: SAMPLE_PASSWORD };
    roles.push((await ok(school.visitor().post('/api/authentication/login', login))).role.toUpperCase());
  }
  expect(roles).toEqual(ROLES);
});

test('there are summaries in every status, and meetings behind and ahead', async () => {
  const { summaries, meetings } = await school.root.graphql(`{
    summaries(first: 200) { nodes { status } }
    meetings(from: "2027-03-01T00:00:00Z", to: "2027-05-01T00:00:00Z") { status }
  }`);
  const statuses = (rows: { status: string }[]) => [...new Set(rows.map((row) => row.status))].sort();

  expect(statuses(summaries.nodes)).toEqual([
    'APPROVED',
    'DRAFT',
    'PENDING',
    'REJECTED',
    'REVIEWED',
    'SUBMITTED',
  ]);
  expect(statuses(meetings)).toEqual(
    expect.arrayContaining(['CANCELLED', 'COMPLETED', 'RESCHEDULED', 'SCHEDULED']),
  );
});

test('absences and make-ups wait for the coordinators', async () => {
  const { attention } = await school.root.graphql('{ attention { kind } }');
  expect(attention.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['ABSENCE', 'MAKE_UP']));
});

test('the jobs start only once it is filled, so their first turn finds a school to back up', async () => {
  const backup = path.join(school.database.dataDir, 'backups', 'nightly-2027-03-28.backup');
  await expect.poll(() => existsSync(backup)).toBe(true);
});

test('filling it mails nobody, and a second start adds nothing', async () => {
  const countPeople = async () => (await school.root.graphql('{ users { totalCount } }')).users.totalCount;
  const before = await countPeople();
  await school.restart();

  expect(await countPeople()).toBe(before);
  // The jobs that start afterwards send reminders, as in any school.
  const filledAt = school.db.selectFrom('users').select('createdAt').where('id', '=', school.root.id);
  expect(
    await school.db.selectFrom('mails').select('subject').where('createdAt', '<=', filledAt).execute(),
  ).toEqual([]);
});

test('there is homework in every state, some of it late and some with a worksheet', async () => {
  const { nodes } = await ok(school.root.get('/api/homework?order=NEWEST_FIRST&first=200'));
  expect(new Set(nodes.map(({ state }) => state))).toEqual(new Set(['TO_DO', 'HANDED_IN', 'RETURNED']));
  expect(nodes.some(({ handIn }) => handIn?.late)).toBe(true);
  expect(nodes.some(({ worksheets }) => worksheets.length > 0)).toBe(true);
});
