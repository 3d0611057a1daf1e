import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { assertUnlocked } from '../../../api/features/school/period-lock';
import { transact } from '../../../api/platform/actions/transaction';
import type { Answer } from '../../support/client';
import { noPostgresServer } from '../../support/databases';
import { useSchool } from '../../support/school';
import { approveSummary, submitSummary } from '../../support/summaries';
import { addMeeting, addStaffedBatch } from '../../support/timetable';

describe.skipIf(noPostgresServer)('on a PostgreSQL server', () => {
  const school = useSchool({ engine: 'server' });

  async function waitingForLocks() {
    const { rows } = await sql`
      select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
    `.execute(school.db);
    return rows.length;
  }

  test('a lock waits for a change that is under way, and then counts what it left unapproved', async () => {
    const { batch, teacher } = await addStaffedBatch(school);
    const meeting = await addMeeting(school.root, { batch, teacher, start: '2024-03-04T10:00Z' });
    const summary = await approveSummary(school.root, await submitSummary(teacher, meeting));

    let locking: Promise<Answer> | undefined;
    await transact(school.api.services, async (tx) => {
      await assertUnlocked(tx, [meeting.start]);
      locking = school.root.post('/api/services/report/lock', { through: '2024-03-31' });
      await expect.poll(waitingForLocks).toBe(1);
      await tx.db.updateTable('summaries').set({ status: 'REJECTED' }).where('id', '=', summary.id).execute();
    });

    expect(await locking).toMatchObject({
      status: 409,
      body: { message: expect.stringMatching(/^1 summary is not approved/) },
    });
  });
});
