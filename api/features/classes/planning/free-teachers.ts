import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { msg, sayTo, type Message } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { HOUR, shift } from '../../../platform/time';
import { personAt, personShape } from '../../accounts';
import {
  IS_ACTIVE_TEACHER,
  intervalOf,
  isWithin,
  readApprovedLeave,
  readStatedHours,
  teachesAnyOf,
} from '../../availability';
import { assertManages, type Viewing } from '../../batches';
import { REASONS, reasonName } from '../../lookups';
import { readMeeting } from '../calendar/queries';
import type { Meeting } from '../shapes/meeting';

const MAX_TEACHERS = 1000;

/** Teachers and classes are in many zones, so "that day" is the hours around a meeting. */
const SAME_DAY = 12 * HOUR;

const TEACHERS_REASON_IDS = REASONS.filter(({ party }) => party === 'TEACHER').map(({ id }) => id);
const SUBSTITUTED = 'substituted';
const NO_SHOW = 'no-show';

export const freeTeacherShape = z
  .object({
    teacher: personShape,
    teachesSubject: z.boolean(),
    teachesBatch: z.boolean(),
    withinHours: z.boolean().nullable(),
    absence: z.string().nullable(),
  })
  .meta({ id: 'FreeTeacher' });
type FreeTeacher = z.infer<typeof freeTeacherShape>;

export async function listFreeTeachers(db: Db, viewing: Viewing, meetingId: string): Promise<FreeTeacher[]> {
  const meeting = await readMeeting(db, viewing, meetingId);
  await assertManages(db, viewing.actor, [meeting.batch.id]);
  return rankFreeTeachers(db, viewing, meeting);
}

/** Who could take a meeting: first those who know its subject and its batch, last those who may not be there. */
export async function rankFreeTeachers(
  db: Db,
  { actor }: Viewing,
  { start, end, batch, subjects, teacher }: Meeting,
): Promise<FreeTeacher[]> {
  const teachesSubject = teachesAnyOf(subjects.map((subject) => subject.id));
  const teachesBatch = sql<boolean>`users.id in (
    select class_periods.teacher_id from class_periods join classes on classes.id = class_id where batch_id = ${batch.id}
  )`;
  const busy = sql<boolean>`exists (
    select from meetings
    where teacher_id = users.id and status <> 'CANCELLED'
      and tstzrange(starts_at, ends_at) && tstzrange(${start}::timestamptz, ${end}::timestamptz)
  )`;
  const interval = intervalOf({ startsAt: start, endsAt: end });
  const onLeave = (await readApprovedLeave(db, interval)).map((leave) => leave.teacherId);
  const free = await db
    .selectFrom('users')
    .select([
      personAt('users.id').as('teacher'),
      teachesSubject.as('teachesSubject'),
      teachesBatch.as('teachesBatch'),
      absenceAround(start, end).as('absence'),
    ])
    .where(sql<boolean>`${IS_ACTIVE_TEACHER} and not ${busy}`)
    .where('id', 'not in', [teacher.id, ...onLeave])
    .orderBy('teachesSubject', 'desc')
    .orderBy('teachesBatch', 'desc')
    .orderBy('name')
    .limit(MAX_TEACHERS)
    .execute();

  const hours = await readStatedHours(db, interval);
  return free
    .map((candidate) => {
      const stated = hours.get(candidate.teacher.id);
      const absence = candidate.absence && sayTo(actor, describeAbsence(candidate.absence));
      return { ...candidate, absence, withinHours: stated ? isWithin(stated, interval) : null };
    })
    .sort((one, other) => doubtAbout(one) - doubtAbout(other));
}

/** Being away counts against a teacher more than being outside their hours does. */
function doubtAbout({ absence, withinHours }: FreeTeacher): number {
  return 2 * Number(absence !== null) + Number(withinHours === false);
}

function describeAbsence(cause: string): Message {
  if (cause === SUBSTITUTED) return msg('A substitute has their own meeting at that time.');
  if (cause === NO_SHOW) return msg('They did not come to another meeting of theirs that day.');
  return msg('They are not teaching another meeting of theirs that day. Reason: {reason}.', {
    reason: reasonName(cause),
  });
}

/** Why a row of `users` may be away, though nothing fills their time: a reason's id, `NO_SHOW` or `SUBSTITUTED`. */
function absenceAround(start: string, end: string): RawBuilder<string | null> {
  const thatDay = sql`starts_at between ${shift(start, -SAME_DAY)} and ${shift(start, SAME_DAY)}`;
  const missed = sql`(
    select max(case
      when reason_id = any(${TEACHERS_REASON_IDS}::text[]) then reason_id
      when status = 'TEACHER_NO_SHOW' then ${NO_SHOW}::text
    end) from meetings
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
  return sql`coalesce(${missed}, case when ${replaced} then ${SUBSTITUTED}::text end)`;
}
