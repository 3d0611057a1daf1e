import { sql, type RawBuilder } from 'kysely';
import { DAY, shift } from '../../platform/time';

/** Long enough to chase the last homework and book a make-up. After that, an adult has no business with the class. */
const FOLLOW_UP_DAYS = 14;

const followUpSince = (now: string): string => shift(now, -FOLLOW_UP_DAYS * DAY);

/** Whether a row of `meetings` still ties its teacher to its students. A cancelled one counts from its cancellation. */
export function isAheadOrRecent(now: string): RawBuilder<boolean> {
  const since = followUpSince(now);
  // The first condition follows from the second, but has an index.
  return sql`(
    meetings.starts_at > ${shift(since, -DAY)} and least(meetings.ends_at, meetings.cancelled_at) > ${since}
  )`;
}

/**
 * Selects (class_id, batch_id, user_id, archived) for each class and its current teachers. The class's teacher counts
 * until shortly after their last meeting, or after the class was entered if that was later. One who is handing it over
 * counts until their last meeting has ended. A substitute never counts.
 */
export function currentClassTeachers(now: string): RawBuilder<unknown> {
  // `offset 0` keeps the planner from hashing the whole school's coming meetings to answer for a few classes.
  return sql`
    select id as class_id, batch_id, teacher_id as user_id, archived from classes
    where entered_at > ${followUpSince(now)} or exists (
      select from meetings
      where class_id = classes.id and meetings.teacher_id = classes.teacher_id and ${isAheadOrRecent(now)} offset 0
    )
    union all
    select class_id, meetings.batch_id, meetings.teacher_id, archived
    from meetings join classes on classes.id = meetings.class_id
    where handed_over and meetings.teacher_id <> classes.teacher_id and not substitute
      and starts_at > ${shift(now, -DAY)} and ends_at > ${now} and status <> 'CANCELLED'
  `;
}
