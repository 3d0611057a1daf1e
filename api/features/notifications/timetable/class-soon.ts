import { sql } from 'kysely';
import { clockText, plainClockText, plainDayText, weekdayText } from '../../../../languages/dates';
import { msg, type Message } from '../../../../languages/server';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import type { Job } from '../../../platform/jobs/job';
import { MINUTE, SECOND, shift } from '../../../platform/time';
import { ENROLLED_ON_THE_DAY } from '../../batches';
import { IS_EXPECTED, MEETING_OCCASION, isAhead, type Condition } from '../conditions';
import { isAbout, settle } from '../entries';
import { familiesAtMeeting, forFamily, type FamilyRow } from '../families';
import { notify, type NewEntry } from '../notify';
import { DEFAULT_REMINDER_MINUTES, REMINDER_MINUTES } from '../profiles';
import { MAX_REMINDER_MINUTES } from '../shapes';
import { inShortTransactions, isNotYetMade } from '../sweeps';

interface Reminder extends FamilyRow {
  className: string;
  teacher: string;
  /** Whether the reader is that teacher. */
  teaches: boolean;
  startsAt: string;
  timeZone: string;
}

/** Nothing is planned ahead. Each run reads the timetable as it stands, so a meeting that has started is passed over. */
export const remindOfClasses: Job = {
  name: 'remind-of-classes',
  everyMs: 15 * SECOND,
  async run(services) {
    const due = await readDueReminders(services.database.db, services.clock().toISOString());
    await inShortTransactions(services, due, (tx, entries) =>
      notify(tx, 'CLASS_SOON', entries, { urgent: true }),
    );
  },
};

export async function settleClassReminders(
  tx: Transaction,
  { changes }: Facts['MeetingsChanged'],
): Promise<void> {
  const meetingIds = changes.flatMap(({ before }) => before?.id ?? []);
  if (meetingIds.length > 0) await settle(tx, ['CLASS_SOON'], isAbout(meetingIds));
}

async function readDueReminders(db: Db, now: string): Promise<NewEntry[]> {
  const isWithin = (minutes: unknown): Condition =>
    sql`meetings.starts_at <= ${now}::timestamptz + ${minutes} * interval '1 minute'`;
  const isInNextDay = sql`${isAhead(now)} and meetings.starts_at <= ${shift(now, MAX_REMINDER_MINUTES * MINUTE)}`;

  // The later meetings of the day are looked at only for the few people who want an earlier reminder.
  const { rows } = await sql<Reminder>`
    with early as (
      select user_id, reminder_minutes from notification_profiles where reminder_minutes > ${DEFAULT_REMINDER_MINUTES}
    ), near as (
      select id from meetings where ${isAhead(now)} and starts_at <= ${shift(now, DEFAULT_REMINDER_MINUTES * MINUTE)}
      union
      select meetings.id from early join meetings on meetings.teacher_id = early.user_id
      where ${isInNextDay} and ${isWithin(sql`reminder_minutes`)}
      union
      select meetings.id from early
      left join guardianships on guardianships.guardian_id = early.user_id
      join enrolments on enrolments.student_id = coalesce(guardianships.student_id, early.user_id)
      join meetings on ${ENROLLED_ON_THE_DAY}
      where ${isInNextDay} and ${isWithin(sql`reminder_minutes`)}
    )
    select users.id as user_id, json_build_array(meetings.id) as subject_ids, ${MEETING_OCCASION} as occasion,
      family.ward, classes.name as class_name, meetings.starts_at, users.time_zone, '/meetings/' || meetings.id as link,
      teachers.name as teacher, users.id = teachers.id as teaches
    from near
    join meetings on meetings.id = near.id
    join classes on classes.id = meetings.class_id
    join users as teachers on teachers.id = meetings.teacher_id
    cross join lateral (
      select meetings.teacher_id as id, null::text as ward union all ${familiesAtMeeting(IS_EXPECTED)}
    ) as family
    join users on users.id = family.id and users.active
    left join notification_profiles on notification_profiles.user_id = users.id
    where ${isWithin(REMINDER_MINUTES)} and ${isNotYetMade('CLASS_SOON', sql`users.id`, MEETING_OCCASION)}
    order by meetings.starts_at, meetings.id
  `.execute(db);
  return rows.map((row) => forFamily(row, titleOf(row)));
}

function titleOf({ className, teacher, teaches, startsAt, timeZone }: Reminder): Message {
  if (teaches) {
    const [time, day] = [clockText(startsAt, timeZone), weekdayText(startsAt, timeZone)];
    return msg('{className} starts at {time} on {day}', { className, time, day });
  }
  const [time, day] = [plainClockText(startsAt, timeZone), plainDayText(startsAt, timeZone)];
  return msg('{className} with {teacher} starts at {time} on {day}', { className, teacher, time, day });
}
