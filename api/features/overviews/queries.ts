import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { addDays, dayOf } from '../../platform/time';
import { personAt } from '../accounts';
import { ENROLLED_ON_THE_DAY, type Viewing } from '../batches';
import { endsAfter, isAhead, meetingAt } from '../classes';
import { resolvePeriod } from '../school';
import type { WardOverview } from './shapes';

const ATTENDANCE_DAYS = 30;
const MAX_CANCELLED = 3;

/** One statement, however many children there are. Its parts refer to the child's row as `ward`. */
export async function readWardOverviews(db: Db, viewing: Viewing): Promise<WardOverview[]> {
  const { actor, now } = viewing;
  const beforeNext = sql<boolean>`starts_at <= coalesce(next.starts_at, 'infinity')`;
  const cancelled = firstMeetings(
    sql`${endsAfter(now)} and status = 'CANCELLED' and ${beforeNext}`,
    MAX_CANCELLED,
  );
  const { rows } = await sql<WardOverview>`
    select
      ${personAt('ward.id')} as student,
      ${meetingAt('next.id', viewing)} as next_meeting,
      (
        select coalesce(json_agg(${meetingAt('cancelled.id', viewing)} order by cancelled.starts_at), '[]')
        from (${cancelled}) as cancelled
      ) as cancelled_meetings,
      (${lastSummaryId(now)}) as last_summary_id,
      (${recentAttendance(viewing)}) as attendance
    from users as ward
    left join lateral (${firstMeetings(isAhead(now), 1)}) as next on true
    where ${isAnyOf('ward.id', actor.wardIds)}
    order by ward.name, ward.id
  `.execute(db);
  return rows;
}

function firstMeetings(wanted: RawBuilder<boolean>, count: number): RawBuilder<unknown> {
  return sql`
    select meetings.id, meetings.starts_at
    from enrolments join meetings on ${ENROLLED_ON_THE_DAY}
    where enrolments.student_id = ward.id and ${wanted}
    order by meetings.starts_at, meetings.id limit ${sql.lit(count)}
  `;
}

/** The latest of each enrolment is found first, by an index, so that a long history costs nothing. */
function lastSummaryId(now: string): RawBuilder<string> {
  return sql`
    select latest.id from enrolments cross join lateral (
      select summaries.id, meetings.starts_at
      from meetings join summaries on summaries.meeting_id = meetings.id
      where ${ENROLLED_ON_THE_DAY} and meetings.starts_at <= ${now} and summaries.status = 'APPROVED'
      order by meetings.starts_at desc limit 1
    ) as latest
    where enrolments.student_id = ward.id
    order by latest.starts_at desc, latest.id limit 1
  `;
}

function recentAttendance({ actor, now }: Viewing): RawBuilder<WardOverview['attendance']> {
  const until = dayOf(now, actor.school.timeZone);
  const from = addDays(until, 1 - ATTENDANCE_DAYS);
  const { start, end } = resolvePeriod({ from, until }, actor.school.timeZone);
  return sql`
    select json_build_object(
      'from', ${from}::text,
      'until', ${until}::text,
      'attended', count(*) filter (where presence in ('PRESENT', 'LATE')),
      'absent', count(*) filter (where presence = 'ABSENT'),
      'excused', count(*) filter (where presence = 'EXCUSED')
    )
    from meetings
    join summaries on summaries.meeting_id = meetings.id and summaries.status = 'APPROVED'
    join attendance on attendance.summary_id = summaries.id and attendance.student_id = ward.id
    where meetings.batch_id = any(array(select batch_id from enrolments where student_id = ward.id))
      and meetings.starts_at >= ${start} and meetings.starts_at < ${end}
  `;
}
