import { sql, type RawBuilder } from 'kysely';
import { HOUR, shift } from '../../platform/time';

/**
 * For a row of `absences`, joined to `meetings`. An absence from a meeting that was cancelled for another reason is
 * kept in case the meeting is restored, and is of no interest until then.
 */
export const ABSENCE_MATTERS = sql<boolean>`(meetings.status <> 'CANCELLED' or absences.cancelled_meeting)`;

/** Whether a row of `meetings` is on the days, and in the batches, of a row of `absence_periods`. */
export const PERIOD_COVERS_MEETING = sql<boolean>`(
  (meetings.starts_at at time zone absence_periods.time_zone)::date
    between absence_periods.from_date and absence_periods.until_date
  and (absence_periods.batch_ids is null or meetings.batch_id = any(absence_periods.batch_ids))
)`;

/** For a row of `absence_periods`. */
export function periodIsNotOver(now: string): RawBuilder<boolean> {
  return sql`(absence_periods.until_date >= (${now}::timestamptz at time zone absence_periods.time_zone)::date)`;
}

export function isLate(reportedAt: string, startsAt: string, noticeHours: number): boolean {
  return reportedAt > shift(startsAt, -noticeHours * HOUR);
}
