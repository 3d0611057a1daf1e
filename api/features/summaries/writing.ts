import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { badField } from '../../platform/refusals';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { setMeetingOutcome } from '../classes';
import { replaceComments } from './comments';
import { flagsOf, someoneCame } from './flags';
import { settleHomework } from './homework';
import type { AttendanceInput, ChaptersInput, Draft, Submission } from './inputs';
import { assertMayMove, holdSummary, moveSummaries, type HeldSummary } from './moves';
import { readSummary } from './queries';
import { forgetReminder } from './reminders';
import type { Summary } from './shapes';
import { attachWorksheets } from './worksheets';

export async function saveDraft(tx: Transaction, actor: Actor, draft: Draft): Promise<Summary> {
  const summary = await holdSummary(tx, actor, draft.id);
  await assertMayMove(tx, summary, draft, 'WRITE');
  assertAllEnrolled(await readRoster(tx, summary), draft);

  await storeContent(tx, actor, summary, draft);
  await moveSummaries(tx, actor, [summary], { to: 'DRAFT' });
  return readSummary({ ...tx, actor }, summary.id);
}

export async function submitSummary(tx: Transaction, actor: Actor, submission: Submission): Promise<Summary> {
  const summary = await holdSummary(tx, actor, submission.id);
  await assertMayMove(tx, summary, submission, 'WRITE');

  const { attendance, minutes } = submission;
  const roster = await readRoster(tx, summary);
  assertAllEnrolled(roster, submission);
  assertNobodyLeftOut(roster, attendance);
  if (someoneCame(attendance) && minutes === 0) {
    throw badField('minutes', msg('Enter the minutes that you taught.'));
  }

  await storeContent(tx, actor, summary, submission);
  await settleHomework(tx, summary.id);
  const submittedAt = summary.submittedAt ?? tx.now;
  await tx.db
    .updateTable('summaries')
    .set({ submittedAt, flags: flagsOf(submission, summary, submittedAt) })
    .where('id', '=', summary.id)
    .execute();
  await moveSummaries(tx, actor, [summary], { to: 'SUBMITTED' });
  await forgetReminder(tx, summary.id);

  const studentsStayedAway = roster.length > 0 && !someoneCame(attendance);
  await setMeetingOutcome(tx, summary.meetingId, studentsStayedAway ? 'STUDENT_NO_SHOW' : 'COMPLETED');
  return readSummary({ ...tx, actor }, summary.id);
}

type Roster = { id: string; name: string }[];

function readRoster(tx: Transaction, summary: HeldSummary): Promise<Roster> {
  return tx.db
    .selectFrom('meetings')
    .innerJoin('enrolments', (join) => join.on(ENROLLED_ON_THE_DAY))
    .innerJoin('users', 'users.id', 'enrolments.studentId')
    .select(['users.id', 'users.name'])
    .where('meetings.id', '=', summary.meetingId)
    .orderBy('users.name')
    .execute();
}

function assertAllEnrolled(roster: Roster, content: Draft): void {
  const enrolled = new Set(roster.map(({ id }) => id));
  for (const field of ['attendance', 'studentComments'] as const) {
    if (content[field]?.some(({ studentId }) => !enrolled.has(studentId))) {
      throw badField(field, msg('Someone in this list was not enrolled on the day of the meeting.'));
    }
  }
}

function assertNobodyLeftOut(roster: Roster, attendance: AttendanceInput): void {
  const marked = new Set(attendance.map(({ studentId }) => studentId));
  const unmarked = roster.find(({ id }) => !marked.has(id));
  if (unmarked) {
    throw badField(
      'attendance',
      msg('Mark the attendance of every student, {name} too.', { name: unmarked.name }),
    );
  }
}

/** What the input leaves out stays as it is. */
async function storeContent(
  tx: Transaction,
  actor: Actor,
  summary: HeldSummary,
  content: Draft,
): Promise<void> {
  const { minutes, covered, homework, homeworkDue, staffNote } = content;
  const { attendance, chapters, worksheetIds, studentComments } = content;
  await tx.db
    .updateTable('summaries')
    .set({ minutes, covered, homework, homeworkDue, staffNote, writtenBy: actor.id })
    .where('id', '=', summary.id)
    .execute();
  if (attendance) await replaceAttendance(tx, summary, attendance);
  if (chapters) await replaceChapters(tx, summary, chapters);
  if (worksheetIds) await attachWorksheets(tx, summary.id, worksheetIds);
  if (studentComments) await replaceComments(tx, summary.id, studentComments);
}

async function replaceAttendance(
  tx: Transaction,
  summary: HeldSummary,
  attendance: AttendanceInput,
): Promise<void> {
  await tx.db.deleteFrom('attendance').where('summaryId', '=', summary.id).execute();
  if (attendance.length === 0) return;
  const rows = attendance.map((entry) => ({ ...entry, summaryId: summary.id }));
  await tx.db.insertInto('attendance').values(rows).execute();
  await noteMarkedStudents(tx, summary);
}

/** In one order, so that two summaries of a batch cannot each wait for a row of the other. */
async function noteMarkedStudents(tx: Transaction, { id, meetingId }: HeldSummary): Promise<void> {
  await sql`
    insert into marked_students (batch_id, student_id)
    select batch_id, student_id from meetings, attendance where meetings.id = ${meetingId} and summary_id = ${id}
    order by student_id
    on conflict do nothing
  `.execute(tx.db);
}

async function replaceChapters(
  tx: Transaction,
  summary: HeldSummary,
  chapters: ChaptersInput,
): Promise<void> {
  const before = await tx.db
    .deleteFrom('summaryChapters')
    .where('summaryId', '=', summary.id)
    .returning('chapterId')
    .execute();
  if (chapters.length === 0) return;

  // A chapter that the summary already had may stay, though it was archived since.
  const kept = new Set(before.map(({ chapterId }) => chapterId));
  const addedIds = chapters.map(({ chapterId }) => chapterId).filter((id) => !kept.has(id));
  await assertOnSyllabus(tx, summary, addedIds);

  const rows = chapters.map((entry) => ({ ...entry, summaryId: summary.id }));
  await tx.db.insertInto('summaryChapters').values(rows).execute();
}

async function assertOnSyllabus(tx: Transaction, summary: HeldSummary, chapterIds: string[]): Promise<void> {
  const subjects = tx.db
    .selectFrom('classSubjects')
    .select('subjectId')
    .where('classId', '=', summary.classId);
  const offered = await tx.db
    .selectFrom('chapters')
    .select('id')
    .where(isAnyOf('id', chapterIds))
    .where('subjectId', 'in', subjects)
    .where('archived', '=', false)
    .forKeyShare()
    .execute();
  if (offered.length < chapterIds.length) {
    throw badField('chapters', msg("Choose among the current chapters of this class's subjects."));
  }
}
