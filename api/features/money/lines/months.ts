import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import { monthText } from '../../../../languages/dates';
import { joined, msg } from '../../../../languages/server';
import { isAnyOf } from '../../../platform/db/expressions';
import { shift, DAY } from '../../../platform/time';
import { coversDay, type EnrolmentDates } from '../../batches';
import { CANCELLED_BY_STUDENT, CANCELLED_WITHOUT_NOTICE } from '../../reports';
import { shareOf } from '../amounts';
import type { RateBook } from '../rates/book';
import type { Reckoning, Earning } from './earning';

interface Enrolled extends EnrolmentDates {
  personId: string;
  personName: string;
  batchId: string;
  batchName: string;
}

/** One student's days in one batch and month that have a monthly fee in one currency. */
interface ChargedDays {
  enrolled: Enrolled;
  firstDay: string;
  currency: string;
  /** The fee in force on each of the days. */
  fees: number[];
}

/** A line for each student, batch and month begun, pro rata by the days enrolled. */
export async function readMonthlyFees(reckoning: Reckoning, book: RateBook): Promise<Earning[]> {
  const earliest = book.rates.findLast((rate) => rate.basis === 'PER_MONTH');
  const { billFrom } = reckoning.settings;
  if (!earliest || (billFrom && billFrom > reckoning.through)) return [];
  const since = later(earliest.fromDate, billFrom);
  const days = daysBetween(since, lastDayOfMonth(reckoning.through));

  const months = new Map<string, ChargedDays>();
  for (const enrolled of await readEnrolled(reckoning)) {
    for (const day of days.filter((candidate) => coversDay(enrolled, candidate))) {
      const rate = book.rateFor(enrolled.personId, enrolled.batchId, day);
      if (rate?.basis !== 'PER_MONTH') continue;
      const key = `${sourceOf(enrolled, day)} ${rate.currency}`;
      const month = months.get(key) ?? { enrolled, firstDay: day, currency: rate.currency, fees: [] };
      month.fees.push(rate.amount);
      months.set(key, month);
    }
  }
  return [...months.values()].map((month) => priceMonth(month, billFrom));
}

function priceMonth({ enrolled, firstDay, currency, fees }: ChargedDays, billFrom: string | null): Earning {
  const { personId, personName, batchId, batchName } = enrolled;
  const { daysInMonth } = Temporal.PlainDate.from(firstDay);
  const part =
    fees.length < daysInMonth && msg('{count} of {total} days', { count: fees.length, total: daysInMonth });
  return {
    source: sourceOf(enrolled, firstDay),
    personId,
    batchId,
    meetingId: null,
    teacherId: null,
    // A line dated before the first day to bill could never be taken back.
    day: later(`${firstDay.slice(0, 7)}-01`, billFrom),
    minutes: null,
    description: joined([`${personName}: ${batchName}`, monthText(firstDay), part], ', '),
    currency,
    amount: shareOf(
      fees.reduce((sum, fee) => sum + fee),
      1,
      daysInMonth,
    ),
  };
}

function sourceOf({ personId, batchId }: Enrolled, day: string): string {
  return `month ${day.slice(0, 7)} ${batchId} ${personId}`;
}

/**
 * An enrolment ends with its batch at the latest, and an archived batch with the month of its last meeting. Archiving
 * keeps cancelled meetings, however far ahead, so of those only a student's late one counts.
 */
async function readEnrolled({ db, personIds }: Reckoning): Promise<Enrolled[]> {
  const { rows } = await sql<Enrolled>`
    select student_id as person_id, users.name as person_name, batch_id, batches.name as batch_name,
      greatest(from_date, batches.start_date) as "from",
      least(until_date, batches.end_date, case when batches.archived then (
        select coalesce((date_trunc('month', max(day)::timestamp) + interval '1 month')::date, batches.start_date) - 1
        from meetings where meetings.batch_id = batches.id
          and (meetings.status <> 'CANCELLED' or (${CANCELLED_BY_STUDENT} and ${CANCELLED_WITHOUT_NOTICE}))
      ) end) as until
    from enrolments join batches on batches.id = batch_id join users on users.id = student_id
    where ${isAnyOf('studentId', personIds)}
  `.execute(db);
  return rows;
}

function later(day: string, other: string | null): string {
  return other && other > day ? other : day;
}

function lastDayOfMonth(day: string): string {
  const date = Temporal.PlainDate.from(day);
  return date.with({ day: date.daysInMonth }).toString();
}

function daysBetween(first: string, last: string): string[] {
  const days: string[] = [];
  for (let day = first; day <= last; day = shift(day, DAY).slice(0, 10)) days.push(day);
  return days;
}
