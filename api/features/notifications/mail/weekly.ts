import { sql, type RawBuilder } from 'kysely';
import { plainDayText } from '../../../../languages/dates';
import { joined, msg, paragraphs, type Message, type Text } from '../../../../languages/server';
import type { Services, Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Job } from '../../../platform/jobs/job';
import { addToOutbox } from '../../../platform/mail/queue';
import type { MailTopic } from '../../../platform/mail/tables';
import { bulleted, greeting } from '../../../platform/mail/wording';
import { DAY, MINUTE, shift } from '../../../platform/time';
import type { Inbox } from '../../families';
import { homeworkToDo } from '../../homework';
import { readSchool } from '../../school';
import { afterQuietHours, lockProfiles, usersWithProfiles, wants } from '../profiles';
import { inShortTransactions, sweepStart } from '../sweeps';
import { excerpt } from './excerpt';

const WEEK_MS = 7 * DAY;
const MAX_LISTED = 30;

/** The latest Sunday at 17:00 by the clock of a row of `users`. That is 7 hours before a week begins. */
function latestSendingTime(now: string): RawBuilder<string> {
  return sql`(date_trunc('week', (${now}::timestamptz at time zone users.time_zone) + interval '7 hours') - interval '7 hours')`;
}

export const mailWeeks: Job = {
  name: 'mail-weeks',
  everyMs: 10 * MINUTE,
  async run(services) {
    if (!services.settings.smtpUrl) return;
    const { db } = services.database;
    const now = services.clock().toISOString();
    const start = await sweepStart(db, now);
    const guardians = await usersWithProfiles(db)
      .select('users.id')
      .where(sql<boolean>`'GUARDIAN' = any(roles) and active and email is not null`)
      .where(wants('WEEKLY', 'mail'))
      .where(sql<boolean>`${latestSendingTime(now)} at time zone users.time_zone > ${start}`)
      .where(isUnsent(now))
      .execute();
    await inShortTransactions(
      services,
      guardians.map(({ id }) => id),
      queueMails,
    );
  },
};

function isUnsent(now: string): RawBuilder<boolean> {
  return sql`coalesce(weekly_mailed_on < ${latestSendingTime(now)}::date, true)`;
}

interface DueMail {
  userId: string;
  address: string;
  dueAt: string;
  aboutIds: string[];
  /** The week runs between two sending times, so a late job neither skips nor repeats a summary. */
  since: string;
  until: string;
}

async function queueMails(tx: Transaction, guardianIds: readonly string[]): Promise<void> {
  await lockProfiles(tx, guardianIds);
  const { rows } = await sql<DueMail>`
    update notification_profiles set weekly_mailed_on = ${latestSendingTime(tx.now)}::date
    from users
    where users.id = user_id and ${isAnyOf('userId', guardianIds)} and email is not null and ${isUnsent(tx.now)}
    returning user_id, email as address, ${afterQuietHours(tx.now)} as due_at,
      array(select student_id::text from guardianships where guardian_id = users.id) as about_ids,
      (${latestSendingTime(tx.now)} - interval '7 days') at time zone users.time_zone as since,
      ${latestSendingTime(tx.now)} at time zone users.time_zone as until
  `.execute(tx.db);
  const mails = rows.map(({ since, until, ...mail }) => ({
    ...mail,
    subject: msg('The week at school'),
    body: msg(
      "Each child's attendance, what was covered and what is due. It is written as it leaves, and not kept.",
    ),
    topic: { kind: 'WEEKLY', since, until },
  }));
  await addToOutbox(tx, mails);
}

/** Tells only what the guardian can read in the app. A week with nothing to tell sends no mail. */
export async function writeWeek(
  { database: { db }, settings }: Services,
  inbox: Inbox,
  { since = '', until = '' }: MailTopic,
): Promise<Text | undefined> {
  const weeks: Text[] = [];
  for (const child of inbox.people.filter(({ isReader }) => !isReader)) {
    const parts = [
      ...describeClasses(await readClasses(db, child.id, { since, until }, inbox.timeZone)),
      ...(await describeHomework(db, child.id, since)),
    ];
    if (parts.length > 0) weeks.push(joined([child.name, paragraphs(...parts)], '\n'));
  }
  if (weeks.length === 0) return undefined;
  return paragraphs(greeting(inbox.name), ...weeks, `${settings.publicUrl}/`);
}

interface HeldClass {
  day: string;
  name: string;
  presence: string;
  covered: string | null;
}

function readClasses(
  db: Db,
  studentId: string,
  { since, until }: { since: string; until: string },
  timeZone: string,
): Promise<HeldClass[]> {
  return db
    .selectFrom('attendance')
    .innerJoin('summaries', 'summaries.id', 'attendance.summaryId')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .innerJoin('classes', 'classes.id', 'meetings.classId')
    .select(['classes.name', 'attendance.presence', 'summaries.covered'])
    .select(sql<string>`(meetings.starts_at at time zone ${timeZone})::date`.as('day'))
    .where('attendance.studentId', '=', studentId)
    .where('summaries.status', '=', 'APPROVED')
    .where(
      // A class of the week before is told now if its summary was approved too late for that week's mail.
      sql<boolean>`meetings.starts_at > ${shift(since, -WEEK_MS)} and exists (
        select from summary_history
        where meeting_id = meetings.id and to_status = 'APPROVED'
          and summary_history.created_at > ${since} and summary_history.created_at <= ${until}
      )`,
    )
    .orderBy('meetings.startsAt')
    .execute();
}

function describeClasses(classes: readonly HeldClass[]): Text[] {
  if (classes.length === 0) return [];
  const attended = classes.filter(({ presence }) => presence === 'PRESENT' || presence === 'LATE');
  const lines = classes.map(({ day, name, presence, covered }) => {
    const lesson = msg(
      '{day}, {name} ({presence, select, PRESENT {present} LATE {late} ABSENT {absent} other {excused}})',
      { day: plainDayText(day), name, presence },
    );
    return joined([lesson, excerpt(covered)], ': ');
  });
  return [
    list(msg('Attended {count} of {total}:', { count: attended.length, total: classes.length }), lines),
  ];
}

async function describeHomework(db: Db, studentId: string, since: string): Promise<Text[]> {
  const items = await homeworkToDo(db, await readSchool(db))
    .select('summaries.homework')
    .where('students.id', '=', studentId)
    .where(sql<boolean>`coalesce(summaries.homework_due, meetings.day) >= ${since}::timestamptz::date`)
    .orderBy('summaries.homeworkDue')
    .execute();
  const lines = items.map(({ className, due, homework }) => {
    const label = due ? msg('{className}, due {day}', { className, day: plainDayText(due) }) : className;
    return joined([label, excerpt(homework)], ': ');
  });
  return lines.length > 0 ? [list(msg('Homework to hand in:'), lines)] : [];
}

function list(heading: Message, lines: readonly Text[]): Text {
  return joined([heading, bulleted(lines, MAX_LISTED)], '\n');
}
