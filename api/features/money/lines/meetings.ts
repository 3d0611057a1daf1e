import { sql, type RawBuilder } from 'kysely';
import { dayText } from '../../../../languages/dates';
import { joined, msg } from '../../../../languages/server';
import { isAnyOf } from '../../../platform/db/expressions';
import { addDays } from '../../../platform/time';
import { ENROLLED_ON_THE_DAY } from '../../batches';
import { SCHEDULED_MINUTES, CANCELLED_BY_STUDENT, CANCELLED_WITHOUT_NOTICE } from '../../reports';
import { endOfDay } from '../../school';
import { shareOf } from '../amounts';
import { wasFreeWhenCancelled } from '../cancellation-terms';
import type { RateRow } from '../rates/book';
import type { MoneyKind } from '../tables';
import type { Earning, Reckoning } from './earning';

const REMARKS = { absent: msg('absent'), 'cancelled late': msg('cancelled late') };

/** One person's part in a meeting that counts: an approved summary, or a student's late cancellation. */
export interface CountedMeeting {
  meetingId: string;
  personId: string;
  personName: string;
  batchId: string;
  batchName: string;
  teacherId: string;
  className: string;
  day: string;
  minutes: number;
  remark: keyof typeof REMARKS | null;
}

export function sourceOfMeeting({ meetingId, personId }: CountedMeeting): string {
  return `meeting ${meetingId} ${personId}`;
}

export function priceMeeting(kind: MoneyKind, meeting: CountedMeeting, rate: RateRow): Earning {
  const { personId, meetingId, batchId, teacherId, day, minutes } = meeting;
  const facts = [
    `${meeting.className} (${meeting.batchName})`,
    dayText(day),
    msg('{minutes} min', { minutes }),
    meeting.remark && REMARKS[meeting.remark],
  ];
  const what = joined(facts, ', ');
  return {
    personId,
    meetingId,
    batchId,
    teacherId,
    day,
    minutes,
    source: sourceOfMeeting(meeting),
    description: kind === 'FEE' ? joined([meeting.personName, what], ': ') : what,
    currency: rate.currency,
    amount: rate.basis === 'PER_HOUR' ? shareOf(rate.amount, minutes, 60) : rate.amount,
  };
}

export async function readCountedMeetings(reckoning: Reckoning): Promise<CountedMeeting[]> {
  const { db, kind, through, school, settings } = reckoning;
  const since = settings.billFrom ? endOfDay(addDays(settings.billFrom, -1), school.timeZone) : '-infinity';
  // The offset makes each meeting a lookup. With a join, the planner may hash the whole school's for every few people.
  const { rows } = await sql<CountedMeeting>`
    select counted.meeting_id, counted.person_id, counted.minutes, counted.remark, meetings.batch_id, meetings.teacher_id,
      ${dayOfMeeting(school.timeZone)} as day,
      (select name from users where id = counted.person_id) as person_name,
      (select name from batches where id = meetings.batch_id) as batch_name,
      (select name from classes where id = meetings.class_id) as class_name
    from (${kind === 'FEE' ? charged(reckoning) : paid(reckoning)}) as counted (meeting_id, person_id, minutes, remark)
    cross join lateral (select * from meetings where id = counted.meeting_id offset 0) as meetings
    where meetings.starts_at >= ${since} and meetings.starts_at < ${endOfDay(through, school.timeZone)}
      and ${kind === 'FEE' ? sql`not ${makesUpForACharge(reckoning)}` : sql`true`}
    order by meetings.starts_at
  `.execute(db);
  return rows;
}

function charged(reckoning: Reckoning): RawBuilder<unknown> {
  return sql`
    select meeting_id, student_id, coalesce(minutes, 0), case when presence = 'ABSENT' then 'absent' end
    from attendance join summaries on summaries.id = attendance.summary_id
    where ${isAnyOf('studentId', reckoning.personIds)} and summaries.status = 'APPROVED' and presence <> 'EXCUSED'
    union all
    select meetings.id, student_id, ${SCHEDULED_MINUTES}, 'cancelled late'
    from enrolments join meetings on ${ENROLLED_ON_THE_DAY}
    where ${isAnyOf('studentId', reckoning.personIds)} and ${countsThoughCancelled(reckoning)}
  `;
}

function paid(reckoning: Reckoning): RawBuilder<unknown> {
  return sql`
    select meetings.id, teacher_id, coalesce(minutes, 0), null
    from meetings join summaries on summaries.meeting_id = meetings.id
    where ${isAnyOf('teacherId', reckoning.personIds)} and summaries.status = 'APPROVED'
    union all
    select id, teacher_id, ${SCHEDULED_MINUTES}, 'cancelled late' from meetings
    where ${isAnyOf('teacherId', reckoning.personIds)} and ${countsThoughCancelled(reckoning)}
  `;
}

/**
 * For a row of `meetings` and, for a fee, one of `enrolments`. A cancellation that is on the person's document goes on
 * counting, whatever the settings become. A line from before the meeting was moved, or for its summary, is not for it.
 */
function countsThoughCancelled({ kind, school, settings }: Reckoning): RawBuilder<boolean> {
  const switchedOn = kind === 'FEE' ? settings.chargeLateCancellations : settings.payLateCancellations;
  const personId = sql.ref(kind === 'FEE' ? 'enrolments.student_id' : 'meetings.teacher_id');
  const isOnDocument = sql`exists (
    select from money_lines as line
    where line.meeting_id = meetings.id and line.person_id = ${personId} and line.kind = ${kind} and line.stands
      and line.day = ${dayOfMeeting(school.timeZone)}
  ) and not exists (select from summary_history where meeting_id = meetings.id and to_status = 'APPROVED')`;
  const isLate = sql`(${CANCELLED_WITHOUT_NOTICE} and not ${wasFreeWhenCancelled(kind)})`;
  return sql`(${CANCELLED_BY_STUDENT} and (${switchedOn ? isLate : sql`false`} or (${isOnDocument})))`;
}

/** A meeting counts on the day that it starts in the school's zone, as in reports. */
function dayOfMeeting(timeZone: string): RawBuilder<string> {
  return sql`(meetings.starts_at at time zone ${timeZone})::date`;
}

/** Whether a counted row makes up, perhaps through other make-ups, for a cancellation that its student is charged. */
function makesUpForACharge(reckoning: Reckoning): RawBuilder<boolean> {
  return sql`(meetings.makes_up_for_id is not null and exists (
    with recursive missed (id) as (
      select meetings.makes_up_for_id
      union
      select earlier.makes_up_for_id from missed join meetings as earlier on earlier.id = missed.id
    )
    select from missed join meetings on meetings.id = missed.id join enrolments on ${ENROLLED_ON_THE_DAY}
    where enrolments.student_id = counted.person_id and ${countsThoughCancelled(reckoning)}
  ))`;
}
