// Each kind of thing that needs a coordinator, as the meetings that show it.

import { sql, type RawBuilder } from 'kysely';
import { DAY, shift } from '../../platform/time';
import { ABSENCE_MATTERS } from '../absences';
import { ENROLLED_ON_THE_DAY, hasNotLeft, managesBatch, type Viewing } from '../batches';
import { MISSING, WRITABLE } from '../lookups';
import { CANCELLED_BY_STUDENT, CANCELLED_WITHOUT_NOTICE } from '../reports';
import { isLocked } from '../school';
import { isOverdue } from '../summaries';
import type { AttentionKind } from './shapes';

const MAKE_UP_DAYS = 60;
const FOLLOW_UP_DAYS = 30;
const ENDING_DAYS = 14;

/** Selects `meeting_id`, `student_id` and `detail`, a `Detail` or null. Whoever runs it keeps only the actor's batches. */
type Source = (viewing: Viewing) => RawBuilder<unknown>;

const MEETING_ALONE = sql`meetings.id as meeting_id, null::uuid as student_id`;

const SOMEONE_IS_COMING = sql`exists (
  select from enrolments where ${ENROLLED_ON_THE_DAY} and not exists (
    select from absences as other where other.meeting_id = meetings.id and other.student_id = enrolments.student_id
  )
)`;

const absences: Source = ({ now }) => sql`
  select meeting_id, student_id, json_build_object('reason', absences.reason_id, 'remark', case
    when cancelled_meeting then 'CANCELLED'
    when not ${SOMEONE_IS_COMING} then 'NOBODY_COMES'
  end) as detail
  from absences join meetings on meetings.id = absences.meeting_id
  where meetings.ends_at > ${now} and ${ABSENCE_MATTERS}`;

/** Nothing is owed for a holiday, or to a student who gave too little notice. A missed make-up is owed once. */
const makeUps: Source = ({ now }) => sql`
  select ${MEETING_ALONE}, json_build_object(
    'reason', meetings.reason_id, 'remark', case when meetings.reason_id is null then 'NO_SHOW' end
  ) as detail
  from meetings
  where meetings.status in ('CANCELLED', 'TEACHER_NO_SHOW') and meetings.starts_at > ${shift(now, -MAKE_UP_DAYS * DAY)}
    and meetings.reason_id is distinct from 'school-holiday'
    and not (${CANCELLED_BY_STUDENT} and ${CANCELLED_WITHOUT_NOTICE})
    and not (meetings.status = 'CANCELLED' and meetings.makes_up_for_id is not null)
    and not exists (select from meetings as make_up where make_up.makes_up_for_id = meetings.id and make_up.status <> 'CANCELLED')
    and exists (
      select from enrolments join batches on batches.id = enrolments.batch_id
      where ${ENROLLED_ON_THE_DAY} and ${hasNotLeft(now)} and not batches.archived
    )`;

const overdueSummaries: Source = ({ actor, now }) => sql`
  select ${MEETING_ALONE}, null as detail from meetings join summaries on summaries.meeting_id = meetings.id
  where meetings.open_summary = any(${MISSING}::text[]) and ${isOverdue(now)}
    and not ${isLocked(actor.school, 'meetings.startsAt')}`;

/** Marked absent in a batch's last two registers. The meeting is the later one. */
const absentTwice: Source = ({ actor, now }) => sql`
  select latest.meeting_id, enrolments.student_id, null as detail
  from enrolments join batches on batches.id = enrolments.batch_id
  cross join lateral (
    select (array_agg(id order by starts_at desc))[1] as meeting_id, max(starts_at) as starts_at,
      count(*) filter (where presence = 'ABSENT') as absences
    from (
      select meetings.id, meetings.starts_at, attendance.presence from meetings
      join summaries on summaries.meeting_id = meetings.id and summaries.status <> all(${WRITABLE}::text[])
      join attendance on attendance.summary_id = summaries.id and attendance.student_id = enrolments.student_id
      where ${ENROLLED_ON_THE_DAY} and meetings.starts_at between ${shift(now, -2 * FOLLOW_UP_DAYS * DAY)} and ${now}
      order by meetings.starts_at desc limit 2
    ) as marks
  ) as latest
  where ${managesBatch(actor, 'batches.id')} and not batches.archived and ${hasNotLeft(now)}
    and latest.absences = 2 and latest.starts_at > ${shift(now, -FOLLOW_UP_DAYS * DAY)}`;

/** Until the student joins another batch or leaves the school, or the trial's batch is archived. */
const trialsHeld: Source = ({ now }) => sql`
  select distinct on (meetings.batch_id, enrolments.student_id)
    meetings.id as meeting_id, enrolments.student_id, null as detail
  from batches join meetings on meetings.batch_id = batches.id
  join enrolments on ${ENROLLED_ON_THE_DAY}
  join users on users.id = enrolments.student_id and users.active
  where batches.category = 'TRIAL' and not batches.archived
    and meetings.status in ('SCHEDULED', 'RESCHEDULED', 'COMPLETED')
    and meetings.ends_at between ${shift(now, -FOLLOW_UP_DAYS * DAY)} and ${now}
    and not exists (
      select from enrolments as later join batches as joined on joined.id = later.batch_id
      where later.student_id = users.id and joined.category <> 'TRIAL' and later.from_date >= meetings.day
    )
  order by meetings.batch_id, enrolments.student_id, meetings.starts_at desc`;

/** The meeting is the class's last. A class of one day, or a trial, is meant to end. */
const endingClasses: Source = ({ now }) => sql`
  select last.id as meeting_id, null::uuid as student_id, json_build_object('ends', classes.until_date) as detail
  from classes join batches on batches.id = classes.batch_id
  cross join lateral (select id from meetings where class_id = classes.id order by starts_at desc limit 1) as last
  where not classes.archived and batches.category <> 'TRIAL' and classes.from_date < classes.until_date
    and classes.until_date - (${now}::timestamptz at time zone classes.time_zone)::date between 0 and ${ENDING_DAYS}`;

export const SOURCES: Record<Exclude<AttentionKind, 'COVER'>, Source> = {
  ABSENCE: absences,
  MAKE_UP: makeUps,
  OVERDUE_SUMMARY: overdueSummaries,
  ABSENT_TWICE: absentTwice,
  TRIAL_HELD: trialsHeld,
  CLASS_ENDING: endingClasses,
};
