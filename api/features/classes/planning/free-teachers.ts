import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import type { Db } from '../../../platform/db/database';
import { HOUR, shift } from '../../../platform/time';
import { personAt, personShape } from '../../accounts';
import { assertManages, type Viewing } from '../../batches';
import { REASONS } from '../../lookups';
import { readMeeting } from '../calendar/queries';

const MAX_TEACHERS = 1000;

/** Teachers and classes are in many zones, so "that day" is the hours around a meeting. */
const SAME_DAY = 12 * HOUR;

/** What to say of a teacher who missed a meeting for each of their own reasons. */
const ABSENCES = Object.fromEntries(
  REASONS.filter(({ party }) => party === 'TEACHER').map(({ id, text }) => [
    id,
    `They are not teaching another meeting of theirs that day. Reason: ${text}.`,
  ]),
);

export const freeTeacherShape = z
  .object({
    teacher: personShape,
    teachesSubject: z.boolean(),
    teachesBatch: z.boolean(),
    absence: z.string().nullable(),
  })
  .meta({ id: 'FreeTeacher' });

/** Who could take a meeting, with those who know its subject and its batch first, and those who may be away last. */
export async function listFreeTeachers(
  db: Db,
  viewing: Viewing,
  meetingId: string,
): Promise<z.infer<typeof freeTeacherShape>[]> {
  const { start, end, batch, subjects, teacher } = await readMeeting(db, viewing, meetingId);
  await assertManages(db, viewing.actor, [batch.id]);

  const teachesSubject = sql<boolean>`exists (
    select from classes join class_subjects on class_id = classes.id
    where teacher_id = users.id and subject_id = any(${subjects.map((subject) => subject.id)}::uuid[])
  )`;
  const teachesBatch = sql<boolean>`exists (select from classes where teacher_id = users.id and batch_id = ${batch.id})`;
  const busy = sql<boolean>`exists (
    select from meetings
    where teacher_id = users.id and status <> 'CANCELLED'
      and tstzrange(starts_at, ends_at) && tstzrange(${start}::timestamptz, ${end}::timestamptz)
  )`;
  const absence = absenceAround(start, end);
  return db
    .selectFrom('users')
    .select([
      personAt('users.id').as('teacher'),
      teachesSubject.as('teachesSubject'),
      teachesBatch.as('teachesBatch'),
      absence.as('absence'),
    ])
    .where(sql<boolean>`active and roles && ${TEACHING_ROLES}::text[] and not ${busy}`)
    .where('id', '<>', teacher.id)
    .orderBy(sql`${absence} is not null`)
    .orderBy('teachesSubject', 'desc')
    .orderBy('teachesBatch', 'desc')
    .orderBy('name')
    .limit(MAX_TEACHERS)
    .execute();
}

/** Why a row of `users` may be away, though nothing fills their time: being away is often what freed it. */
function absenceAround(start: string, end: string): RawBuilder<string | null> {
  const thatDay = sql`starts_at between ${shift(start, -SAME_DAY)} and ${shift(start, SAME_DAY)}`;
  const missed = sql`(
    select max(${JSON.stringify(ABSENCES)}::text::jsonb ->> reason_id) from meetings
    where teacher_id = users.id and status in ('CANCELLED', 'TEACHER_NO_SHOW') and ${thatDay}
  )`;
  const replaced = sql`users.id in (
    select (
      select teacher_id from class_periods where class_id = meetings.class_id and from_date <= meetings.day
      order by from_date desc limit 1
    )
    from meetings
    where substitute and status <> 'CANCELLED' and ${thatDay} and starts_at < ${end} and ends_at > ${start}
  )`;
  return sql`coalesce(${missed}, case when ${replaced} then 'A substitute has their own meeting at that time.' end)`;
}
