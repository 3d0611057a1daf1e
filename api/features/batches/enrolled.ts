import { sql, type RawBuilder } from 'kysely';

// Who is enrolled when. An enrolment includes its first and its last day, and may have no last day.

export interface EnrolmentDates {
  from: string;
  until: string | null;
}

export function coversDay({ from, until }: EnrolmentDates, day: string): boolean {
  return from <= day && day <= (until ?? day);
}

/** Whether a row of `enrolments`, which may go by another name, covers a day. */
export function enrolledOn(day: RawBuilder<unknown>, enrolment = 'enrolments'): RawBuilder<boolean> {
  const row = sql.table(enrolment);
  return sql`(${day} between ${row}.from_date and coalesce(${row}.until_date, 'infinity'))`;
}

/** Joins `enrolments` to the `meetings` that they cover. */
export const ENROLLED_ON_THE_DAY = sql<boolean>`(
  enrolments.batch_id = meetings.batch_id and ${enrolledOn(sql`meetings.day`)}
)`;

/** Whether an enrolment with these dates would cover a row of `meetings` in its batch. */
export function coversMeeting({ from, until }: EnrolmentDates): RawBuilder<boolean> {
  return sql`(meetings.day <@ daterange(${from}::date, ${until}::date, '[]'))`;
}

/** Whether a row of `enrolments` has yet to end, by the day in the zone of its row of `batches`. */
export function hasNotLeft(now: string): RawBuilder<boolean> {
  return sql`coalesce(enrolments.until_date, 'infinity') >= (${now}::timestamptz at time zone batches.time_zone)::date`;
}
