import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { cookieOf, idOf, SEEDED_AT, seedSchool } from '../../support/bulk-school';
import { Client, ok } from '../../support/client';
import { useSchool } from '../../support/school';

const school = useSchool({ now: SEEDED_AT });
const admin = () => new Client(school.url, { cookie: cookieOf(idOf('admin')) });
const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

beforeAll(async () => {
  const size = { teachers: 1, batches: 1, studentsPerBatch: 2, classesPerBatch: 1, pastWeeks: 60 };
  await seedSchool(school.db, { ...size, messagesPerBatch: 0 });
  await sql`
    insert into meetings (class_id, batch_id, teacher_id, starts_at, ends_at, original_start, day, slot_day, status)
    select class_id, batch_id, teacher_id, starts_at + shift, ends_at + shift, starts_at + shift, day + n, day + n, 'SCHEDULED'
    from (select * from meetings order by starts_at desc limit 1) as latest,
      generate_series(1100, 1, -1) as n, make_interval(days => n) as shift
  `.execute(school.db);
});

test('meetings that are read in several parts come once each, by their start', async () => {
  const stored = await school.db.selectFrom('meetings').select('id').orderBy('startsAt').execute();
  const meetings = await ok(admin().get(`/api/classes/meetings?ids=${idOf('class')}`));
  expect(idsOf(meetings)).toEqual(idsOf(stored));
});

test('summaries that are read in several parts come once each, newest first', async () => {
  const stored = await school.db
    .selectFrom('summaries')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .select('summaries.id')
    .orderBy('startsAt', 'desc')
    .execute();
  expect(stored.length).toBeGreaterThan(50);

  const asked = [...idsOf(stored).toReversed(), stored.at(-1)!.id];
  expect(idsOf(await ok(admin().get(`/api/classes/summaries/get?ids=${asked.join()}`)))).toEqual(
    idsOf(stored),
  );
});
