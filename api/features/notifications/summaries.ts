import { sql } from 'kysely';
import { dayText, instantText, plainDayText } from '../../../languages/dates';
import { joined, msg, paragraphs, type Message, type Text } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import type { Job } from '../../platform/jobs/job';
import type { Letter } from '../../platform/mail/queue';
import { bulleted, greeting } from '../../platform/mail/wording';
import { MINUTE } from '../../platform/time';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { AWAITING_DECISION, MISSING } from '../lookups';
import { DUE_AT } from '../summaries';
import { IS_HOMEWORK_SHOWN } from './conditions';
import { IS_UNREAD, deleteEntries, isAbout, settle } from './entries';
import { familiesAtMeeting, familyOf, forFamily, type FamilyRow } from './families';
import type { KindName } from './kinds';
import { notify, onePerPerson, type EntryRow, type Reader } from './notify';
import { inShortTransactions, isNotYetMade, sweepStart } from './sweeps';

const MAX_LISTED = 20;

const KINDS_ABOUT_SUMMARIES: readonly KindName[] = [
  'SUMMARY_OVERDUE',
  'SUMMARY_REQUESTED',
  'SUMMARY_RETURNED',
  'SUMMARY_PUBLISHED',
  'HOMEWORK_SET',
  'HOMEWORK_DUE',
];

const SUMMARIES = sql`summaries
  join meetings on meetings.id = summaries.meeting_id
  join classes on classes.id = meetings.class_id`;
const SUBJECT_AND_LINK = sql`json_build_array(summaries.id) as subject_ids, '/summaries/' || summaries.id as link`;
const LESSON = sql`classes.name as class_name, meetings.day`;

interface Lesson {
  className: string;
  day: string;
}

function valuesOf({ className, day }: Lesson): Record<keyof Lesson, Text> {
  return { className, day: dayText(day) };
}

function plainValuesOf({ className, day }: Lesson): Record<keyof Lesson, Text> {
  return { className, day: plainDayText(day) };
}

type Move = Facts['SummariesMoved']['moves'][number];

export async function notifyOfMoves(
  tx: Transaction,
  { actorId, moves }: Facts['SummariesMoved'],
): Promise<void> {
  const idsWhere = (matches: (move: Move) => boolean): string[] =>
    moves.filter(matches).map((move) => move.summaryId);
  const existingIds = idsWhere(({ from }) => from !== null);
  if (existingIds.length === 0) return;
  await settle(tx, KINDS_ABOUT_SUMMARIES, isAbout(existingIds));

  await tellTeachers(tx, actorId, idsWhere(isReturn));
  await tellFamiliesOfApproval(
    tx,
    actorId,
    idsWhere(({ to }) => to === 'APPROVED'),
  );
  await tellFamiliesOfHomework(
    tx,
    actorId,
    idsWhere(({ to }) => to === 'SUBMITTED'),
  );
}

function isReturn({ from, to }: Move): boolean {
  return to === 'REJECTED' || (to === 'DRAFT' && from !== null && AWAITING_DECISION.includes(from));
}

/** A summary that is withdrawn leaves its entries with nothing to open. */
export function dropEntriesOfWithdrawn(
  tx: Transaction,
  { summaryIds }: Facts['SummariesWithdrawing'],
): Promise<void> {
  return deleteEntries(
    tx,
    sql`${IS_UNREAD} and ${isAbout(summaryIds)} and subject_ids <@ ${summaryIds}::uuid[]`,
  );
}

async function tellTeachers(tx: Transaction, actorId: string | null, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const { rows } = await sql<EntryRow & Lesson & { status: string }>`
    select meetings.teacher_id as user_id, ${SUBJECT_AND_LINK}, ${LESSON}, summaries.status
    from ${SUMMARIES} where ${isAnyOf('summaries.id', ids)}
  `.execute(tx.db);
  const each = rows.map((row) => ({
    ...row,
    title:
      row.status === 'REJECTED'
        ? msg('Your summary of {className} on {day} was rejected', valuesOf(row))
        : msg('Your summary of {className} on {day} was sent back', valuesOf(row)),
  }));
  const entries = onePerPerson(each, (count) => ({
    title: msg('{count, plural, one {# summary} other {# summaries}} came back to you', { count }),
    link: '/summaries',
  }));
  await notify(tx, 'SUMMARY_RETURNED', entries, { actorId });
}

type ApprovalRow = FamilyRow & Lesson & { areSeveral: boolean; hasHomework: boolean };

function titleOfApproval(row: ApprovalRow): Message {
  if (row.areSeveral) return msg('Notes on several classes are ready');
  if (row.hasHomework) {
    return msg('Notes and homework from {className} on {day} are ready', plainValuesOf(row));
  }
  return msg('Notes from {className} on {day} are ready', plainValuesOf(row));
}

/** Hundreds may be approved at once, for batches of hundreds. So an entry keeps only two of its reader's summaries. */
async function tellFamiliesOfApproval(
  tx: Transaction,
  actorId: string | null,
  ids: readonly string[],
): Promise<void> {
  if (ids.length === 0) return;
  const { rows } = await sql<ApprovalRow>`
    with approved as materialized (
      select summaries.id::text collate "C" as id, batch_id, day
      from summaries join meetings on meetings.id = summaries.meeting_id where ${isAnyOf('summaries.id', ids)}
    ), of_student as (
      select student_id, min(meetings.id) as first_id, max(meetings.id) as last_id
      from approved as meetings join enrolments on ${ENROLLED_ON_THE_DAY}
      group by student_id
    ), of_reader as (
      select family.id, string_agg(ward, ', ' order by ward) as ward, min(first_id) as first_id, max(last_id) as last_id
      from of_student
      join users as students on students.id = student_id and students.active
      cross join lateral ${familyOf('students')} as family
      group by family.id
    )
    select family.id as user_id, json_build_array(first_id, last_id) as subject_ids, family.ward, ${LESSON},
      first_id <> last_id as are_several, summaries.homework is not null as has_homework,
      case when first_id = last_id then '/summaries/' || first_id else '/past-classes' end as link
    from ${SUMMARIES} join of_reader as family on summaries.id = first_id::uuid
  `.execute(tx.db);
  const entries = rows.map((row) => forFamily(row, titleOfApproval(row)));
  await notify(tx, 'SUMMARY_PUBLISHED', entries, { actorId });
}

/** Only where the school shows homework before approval, and once for a summary, however often it is submitted. */
async function tellFamiliesOfHomework(
  tx: Transaction,
  actorId: string | null,
  ids: readonly string[],
): Promise<void> {
  if (ids.length === 0) return;
  const { rows } = await sql<FamilyRow & Lesson>`
    select family.id as user_id, json_build_array(summaries.id) as subject_ids, summaries.id as occasion,
      family.ward, ${LESSON}, '/homework' as link
    from ${SUMMARIES} cross join lateral ${familiesAtMeeting()} as family
    where ${isAnyOf('summaries.id', ids)} and ${IS_HOMEWORK_SHOWN}
  `.execute(tx.db);
  const entries = rows.map((row) =>
    forFamily(row, msg('New homework from {className} on {day}', plainValuesOf(row))),
  );
  await notify(tx, 'HOMEWORK_SET', entries, { actorId });
}

export const remindOfOverdueSummaries: Job = {
  name: 'remind-of-summaries',
  everyMs: 5 * MINUTE,
  async run(services) {
    const { db } = services.database;
    const now = services.clock().toISOString();
    const { rows } = await sql<EntryRow & Lesson>`
      select meetings.teacher_id as user_id, ${SUBJECT_AND_LINK}, summaries.id as occasion, ${LESSON}
      from ${SUMMARIES}
      where meetings.open_summary = any(${MISSING}::text[])
        and ${DUE_AT} > ${await sweepStart(db, now)} and ${DUE_AT} <= ${now}
        and ${isNotYetMade('SUMMARY_OVERDUE', sql`meetings.teacher_id`, sql`summaries.id::text`)}
    `.execute(db);
    const entries = rows.map((row) => ({
      ...row,
      title: msg('Your summary of {className} on {day} is overdue', valuesOf(row)),
    }));
    await inShortTransactions(services, entries, (tx, some) => notify(tx, 'SUMMARY_OVERDUE', some));
  },
};

export async function notifyOfRequest(tx: Transaction, request: Facts['SummariesRequested']): Promise<void> {
  const { actor, teacherId, summaries } = request;
  const subjectIds = summaries.map(({ id }) => id);
  const count = subjectIds.length;
  const title = msg('{name} asks for {count, plural, one {a class summary} other {# class summaries}}', {
    name: actor.name,
    count,
  });
  const link = count === 1 ? `/summaries/${subjectIds[0]}` : '/summaries';
  await notify(tx, 'SUMMARY_REQUESTED', [{ userId: teacherId, subjectIds, title, link }], {
    actorId: actor.id,
    compose: (teacher) => composeRequest(tx, request, teacher),
  });
}

function composeRequest(
  tx: Transaction,
  { actor, summaries }: Facts['SummariesRequested'],
  teacher: Reader,
): Letter {
  const count = summaries.length;
  const lines = summaries.map(({ startsAt, className, batchName, status }) => {
    const note = status === 'REJECTED' && msg('(rejected: correct it and submit it again)');
    return joined([instantText(startsAt, teacher.timeZone), ` ${className}, ${batchName}`, note], ' ');
  });
  const heading = msg('{name} asks you to write up these classes (times are in {timeZone}):', {
    name: actor.name,
    timeZone: teacher.timeZone,
  });
  return {
    subject: msg('{count, plural, one {A class summary is} other {# class summaries are}} waiting for you', {
      count,
    }),
    body: paragraphs(
      greeting(teacher.name),
      heading,
      bulleted(lines, MAX_LISTED),
      `${tx.settings.publicUrl}/summaries`,
    ),
  };
}
