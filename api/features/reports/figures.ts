import { sql, type RawBuilder } from 'kysely';
import type { Figure } from './shapes';

/** A row of `meetings` that was cancelled for one of the students' reasons. */
export const CANCELLED_BY_STUDENT = sql<boolean>`(meetings.status = 'CANCELLED' and meetings.reason_id like 'student-%')`;

export const CANCELLED_WITHOUT_NOTICE = sql<boolean>`(
  meetings.cancelled_at > meetings.starts_at - make_interval(hours => (select notice_hours from school))
)`;

/** Which meetings count towards each figure. A total and the rows behind it both read this, so they agree. */
export const COUNTS_AS: Record<Figure, RawBuilder<boolean>> = {
  APPROVED: sql`summaries.status = 'APPROVED'`,
  // A summary is stored a moment after its meeting starts, and is owed meanwhile too.
  UNAPPROVED: sql`(
    meetings.status not in ('CANCELLED', 'TEACHER_NO_SHOW') and summaries.status is distinct from 'APPROVED'
  )`,
  STUDENT_NO_SHOW: sql`(meetings.status = 'STUDENT_NO_SHOW' and summaries.status = 'APPROVED')`,
  TEACHER_NO_SHOW: sql`meetings.status = 'TEACHER_NO_SHOW'`,
  CANCELLED: sql`meetings.status = 'CANCELLED'`,
  LATE_CANCELLATION: sql`(
    meetings.status = 'CANCELLED' and meetings.cancelled_at > meetings.starts_at - interval '24 hours'
  )`,
  LATE_STUDENT_CANCELLATION: sql`(${CANCELLED_BY_STUDENT} and ${CANCELLED_WITHOUT_NOTICE})`,
};

export const SCHEDULED_MINUTES = sql<number>`(date_part('epoch', meetings.ends_at - meetings.starts_at) / 60)::int`;

/** The summary's minutes, or the scheduled ones where it has none yet. */
export const TAUGHT_MINUTES = sql<number>`coalesce(summaries.minutes, ${SCHEDULED_MINUTES})`;

export function countOf(figure: Figure): RawBuilder<number> {
  return sql`count(*) filter (where ${COUNTS_AS[figure]})`;
}

export function minutesOf(figure: Figure, minutes = TAUGHT_MINUTES): RawBuilder<number> {
  return sql`coalesce(sum(${minutes}) filter (where ${COUNTS_AS[figure]}), 0)`;
}
