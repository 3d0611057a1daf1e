import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { estimate } from '../../gateway/graphql/cost';
import { LIMITS } from '../../gateway/limits';
import { appQueries, rowsIn, variablesFor } from '../support/app-queries';
import { cookieOf, idOf, mondayOf, SEEDED_AT, seedSchool } from '../support/bulk-school';
import { Client } from '../support/client';
import { useRelayedGateway } from '../support/relayed-gateway';
import { useSchool } from '../support/school';

/** A school with this many teachers, batches, classes, meetings a week and threads, and students in its first batch. */
function schoolOf(rows: number) {
  const school = useSchool({ now: SEEDED_AT });
  const gateway = useRelayedGateway(school);

  beforeAll(async () => {
    const size = { teachers: rows, batches: rows, studentsPerBatch: 1, classesPerBatch: 1, pastWeeks: 2 };
    await seedSchool(school.db, { ...size, messagesPerBatch: 10 });
    const others = sql`from users where roles = '{STUDENT}' and id <> ${idOf('student')}`;
    await sql`
      with enrolled as (
        insert into enrolments (batch_id, student_id, from_date) select ${idOf('batch')}, id, ${mondayOf(-2)} ${others}
      )
      insert into thread_members (thread_id, user_id, joined_seq, seen_seq) select ${idOf('group')}, id, 0, 10 ${others}
    `.execute(school.db);
    await sql`
      insert into leaves (id, teacher_id, starts_at, ends_at, status)
      values (${idOf('leave')}, ${idOf('teacher')}, ${mondayOf(1)}, ${mondayOf(2)}, 'APPROVED')
    `.execute(school.db);
  });

  return async (query: string, variables: (pageSize: number) => object) => {
    gateway.calls = [];
    const data = await new Client(gateway.url, { cookie: cookieOf(idOf('admin')) }).graphql(
      query,
      variables(rows),
    );
    return { calls: gateway.calls.length, rows: rowsIn(data) };
  };
}

const askSmall = schoolOf(10);
const askLarge = schoolOf(200);
const reachedFullSize = new Set<string>();

test.each(appQueries)(
  '$name makes as many REST calls for 200 rows as for 10',
  async ({ name, query, operation }) => {
    const variables = (pageSize: number) => variablesFor(operation, pageSize);
    const [small, large] = [await askSmall(query, variables), await askLarge(query, variables)];
    expect(large.calls).toBe(small.calls);
    if (large.rows >= 200 && small.rows < 50) reachedFullSize.add(name);
  },
);

test("the main screens' answers did grow to 200 rows", () => {
  const main = [
    'BatchList',
    'BatchPage',
    'CalendarMeetings',
    'ClassLogReport',
    'PeoplePage',
    'Queue',
    'ThreadMembers',
  ];
  expect([...reachedFullSize]).toEqual(expect.arrayContaining(main));
});

test('a walk through batches, classes, meetings and summaries takes one call for each step', async () => {
  const query = `query ($from: DateTime!, $to: DateTime!) {
    meetings(from: $from, to: $to) { class { batch { students { id } } } summary { attendance { student { name } } } }
  }`;
  const lastWeek = () => ({ from: mondayOf(-1), to: mondayOf(0) });
  expect(await askSmall(query, lastWeek)).toEqual({ calls: 4, rows: 10 });
  expect(await askLarge(query, lastWeek)).toEqual({ calls: 4, rows: 200 });

  const downwards = `{ batch(id: "${idOf('batch')}") { classes { meetings { summary { attendance { presence } } } } } }`;
  expect((await askLarge(downwards, () => ({}))).calls).toBe(4);
});

test("the app's queries cost under a third of the limit, even at the largest page", () => {
  const costs = appQueries.map(({ name, document, operation }) => ({
    name,
    cost: estimate(document, operation, variablesFor(operation, 200)).cost,
  }));
  expect(costs.filter(({ cost }) => cost > LIMITS.cost / 3)).toEqual([]);
});
