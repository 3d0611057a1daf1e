import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { ok } from '../../support/client';
import { noPostgresServer } from '../../support/databases';
import { addRecord } from '../../support/people';
import { importRoster } from '../../support/rosters';
import { useSchool } from '../../support/school';
import { BEFORE_SAMPLE_CLASS, addBatch, classInput } from '../../support/timetable';

describe('the audit log', () => {
  const school = useSchool();
  const entries = async (query: string) => (await ok(school.root.get(`/api/audit?${query}`))).nodes;

  test('names who was deleted, and what they had done', async () => {
    const admin = await school.add('ADMIN', { name: 'Émile Gone' });
    await ok(school.root.delete(`/api/users/${admin.id}`));

    expect(await entries(`search=${encodeURIComponent('émile')}`)).toMatchObject([
      { description: 'Delete a person', deletedTargetName: 'Émile Gone', deletedUserName: null },
      { description: 'Sign in', deletedUserName: 'Émile Gone' },
      { description: 'Add a person', deletedTargetName: 'Émile Gone' },
    ]);
  });

  test('tells a preview from an import', async () => {
    for (const dryRun of [true, false]) {
      await ok(importRoster(school.root, 'name,email\nA,a@example.com', `dryRun=${dryRun}`));
    }
    expect(await entries('search=roster')).toMatchObject([
      { description: 'Import a roster' },
      { description: 'Preview only: import a roster' },
    ]);
  });
});

describe.skipIf(noPostgresServer)('a request that names someone who is being deleted', () => {
  const school = useSchool({ engine: 'server', now: BEFORE_SAMPLE_CLASS });

  /** Commits the deletion once the request is waiting for it. */
  async function whileDeleting<Answer>({ id }: { id: string }, request: () => Promise<Answer>) {
    const { answer } = await school.db.transaction().execute(async (db) => {
      await db.deleteFrom('users').where('id', '=', id).execute();
      const answer = request();
      const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      await vi.waitUntil(async () => (await waiting.execute(school.db)).rows.length > 0, { timeout: 20_000 });
      return { answer };
    });
    return answer;
  }

  test('is refused when it books a class', async () => {
    const [teacher, batch] = [await addRecord(school, 'TEACHER'), await addBatch(school.root)];

    expect(
      await whileDeleting(teacher, () =>
        school.root.post('/api/classes/add', classInput({ batch, teacher })),
      ),
    ).toMatchObject({ status: 409, body: { code: 'CONFLICT', message: expect.stringContaining('deleted') } });
  });

  test.each([
    ['STUDENT', 'studentIds'],
    ['COORDINATOR', 'coordinatorIds'],
  ] as const)('is refused on its field when it adds a %s to a batch', async (role, field) => {
    const person = await addRecord(school, role);
    const batch = {
      name: 'A',
      timeZone: 'UTC',
      startDate: '2027-01-01',
      coordinatorIds: [],
      studentIds: [],
      [field]: [person.id],
    };

    expect(await whileDeleting(person, () => school.root.post('/api/batches/add', batch))).toMatchObject({
      status: 400,
      body: { fields: { [field]: expect.stringContaining('not found') } },
    });
  });
});
