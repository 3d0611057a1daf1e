import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Answer } from '../../support/client';
import { noPostgresServer } from '../../support/databases';
import type { GraphqlBody, HasId, Rest } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import { seen, submitSummary, summaryInput, summaryOf, watchSummaries } from '../../support/summaries';
import { addClassroom, NOW, type Classroom } from './classroom';

describe.skipIf(noPostgresServer)('on a PostgreSQL server', () => {
  const school = useSchool({ engine: 'server', now: NOW });
  let room: Classroom;
  let admins: Member[];

  beforeAll(async () => {
    room = await addClassroom(school);
    admins = [await school.add('ADMIN'), await school.add('ADMIN')];
  });

  /** Holds the meeting's row until every request is waiting for a lock, so that they truly overlap. */
  async function race<Result>(meeting: HasId, requests: (() => Promise<Result>)[]) {
    let running: Promise<Result>[] = [];
    await school.db.transaction().execute(async (holder) => {
      await holder.selectFrom('meetings').select('id').where('id', '=', meeting.id).forUpdate().execute();
      running = requests.map((request) => request());
      await expect.poll(countWaiting).toBe(requests.length);
    });
    return Promise.all(running);
  }

  async function countWaiting() {
    const { rows } = await sql`
      select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
    `.execute(school.db);
    return rows.length;
  }

  test.each([
    ['approve', 'approve'],
    ['approve', 'reject'],
    ['reject', 'approve'],
  ] as const)(
    'of two approvers who %s and %s at once, one wins and the other is told who',
    async (...paths) => {
      const meeting = await room.meeting();
      const summary = await submitSummary(room.teacher, meeting);
      const stream = await watchSummaries(room.coordinator);

      const answers = await race(
        meeting,
        admins.map(
          (admin, index) => () =>
            admin.post(`/api/classes/admin/${paths[index]}`, { ...seen(summary), comment: 'No' }),
        ),
      );

      expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409]);
      const won = answers.findIndex(({ status }) => status === 200);
      const { status, version, history } = await summaryOf(school.root, meeting);
      expect({ status, version }).toEqual({ status: answers[won].body.status, version: summary.version + 1 });
      expect(history).toHaveLength(summary.history.length + 1);
      expect(answers[1 - won].body.message).toContain(
        `${admins[won]!.name} ${status.toLowerCase()} this summary first`,
      );

      const marker = await room.meeting();
      const events = await stream.until((event) => event.meetingId === marker.id);
      expect(events.filter((event) => event.summaryId === summary.id)).toMatchObject([{ status }]);
    },
  );

  test('two bulk approvals in opposite orders approve each summary once', async () => {
    const summaries: Rest<'Summary'>[] = [];
    while (summaries.length < 8) summaries.push(await submitSummary(room.teacher, await room.meeting()));
    const orders = [summaries, summaries.toReversed()];

    const answers = await race(
      summaries[4].meeting,
      admins.map(
        (admin, index) => () =>
          admin.post('/api/classes/admin/approve-many', { summaries: orders[index]!.map(seen) }),
      ),
    );

    const approved = answers.flatMap(({ body }) => body).filter(({ refusal }) => !refusal);
    expect(approved.map(({ id }) => id).toSorted()).toEqual(summaries.map(({ id }) => id).toSorted());
  });

  test('a submission and a cancellation never both succeed', async () => {
    const meeting = await room.meeting();
    const pending = await summaryOf(room.teacher, meeting);

    const [submission, cancellation] = await race<Answer>(meeting, [
      () => room.teacher.post('/api/classes/teacher/submit', { ...seen(pending), ...summaryInput(pending) }),
      () =>
        room.coordinator.post('/graphql', {
          query: `mutation { meetingCancel(id: "${meeting.id}", reasonId: "school-holiday") { id } }`,
        }),
    ]);

    const submitted = submission.status === 200;
    expect((cancellation as Answer<GraphqlBody>).body.errors?.[0].extensions.code).toBe(
      submitted ? 'CONFLICT' : undefined,
    );
    expect((await summaryOf(school.root, meeting))?.status).toBe(submitted ? 'SUBMITTED' : undefined);
  });
});
