import { mayOwnAs, type Actor } from '../../../platform/access/permissions';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { badField, conflict, forbidden, notFound } from '../../../platform/refusals';
import {
  assertCanServeAs,
  assertNotArchived,
  assertWithinBatch,
  lockBatches,
  managesBatch,
  type Batch,
} from '../../batches';
import { findReason, type Reason } from '../../lookups';
import { readMeeting } from '../calendar/queries';
import { meetingsInReach } from '../calendar/reach';
import { assertNoneSubmitted, applyChanges } from '../changes/apply';
import type { Notice } from '../changes/notice';
import { minutesOf, spanOf } from '../schedule/occurrences';
import { teacherOn } from '../schedule/periods';
import { classDayOf, newMeeting, slotDayOf } from '../schedule/series';
import { touchMeetings } from '../series/actions';
import { readClassRow } from '../series/rows';
import type {
  Cancellation,
  Cover,
  MakeUp,
  Meeting,
  MeetingStatus,
  NoShow,
  Reschedule,
  Restoration,
} from '../shapes/meeting';
import type { ClassRow, MeetingRow } from '../tables';
import { isOff, planRestoration } from './restoration';

const MISSED: readonly MeetingStatus[] = ['CANCELLED', 'TEACHER_NO_SHOW', 'STUDENT_NO_SHOW'];

interface Held {
  meeting: MeetingRow;
  series: ClassRow;
  batch: Batch;
  manages: boolean;
}

export async function rescheduleMeeting(
  tx: Transaction,
  actor: Actor,
  id: string,
  input: Reschedule,
): Promise<Meeting> {
  const { meeting, series, batch, manages } = await lockToMove(tx, actor, id);
  const reason = requireReason(input);
  const span = spanOf(input.start, input.minutes ?? minutesOf(meeting));
  const day = classDayOf(series, span.startsAt);
  assertNotArchived(batch);
  assertWithinBatch(batch, day, 'start');
  if (span.startsAt === meeting.startsAt && span.endsAt === meeting.endsAt) {
    throw badField('start', 'The meeting is already at that time.');
  }
  if (!manages && span.startsAt <= tx.now) throw badField('start', 'Choose a time that has not passed.');
  // Reviewers check the minutes that are paid against those scheduled.
  if (!manages && minutesOf(span) > minutesOf(meeting)) {
    throw badField('minutes', 'Ask a coordinator to make this meeting longer.');
  }

  const note = input.note ?? null;
  const why = { reasonId: reason.id, note, moveReasonId: reason.id, moveNote: note };
  const after: MeetingRow = { ...meeting, ...span, ...why, day, status: 'RESCHEDULED', changedAlone: true };
  return change(tx, actor, meeting, after, { headline: 'Moved', reason, note });
}

export async function cancelMeeting(
  tx: Transaction,
  actor: Actor,
  id: string,
  input: Cancellation,
): Promise<Meeting> {
  const { meeting } = await lockToMove(tx, actor, id);
  const notice = { headline: 'Cancelled', reason: requireReason(input), note: input.note };
  return change(tx, actor, meeting, cancelled(meeting, notice, tx.now), notice);
}

/** Undoes a cancellation or a teacher's no-show. */
export async function restoreMeeting(
  tx: Transaction,
  actor: Actor,
  id: string,
  { note }: Restoration,
): Promise<Meeting> {
  const { meeting, series, batch } = await lockToManage(tx, actor, id);
  if (!isOff(meeting)) throw conflict('This meeting is not cancelled.');
  await assertNoMakeUp(tx.db, id, 'This meeting has a make-up. Cancel that first.');
  if (meeting.makesUpForId && meeting.status === 'CANCELLED') {
    assertWasMissed((await lockToManage(tx, actor, meeting.makesUpForId)).meeting);
    await assertNoMakeUp(tx.db, meeting.makesUpForId, 'Another make-up has been booked in its place.');
  }

  const after = await planRestoration(tx, { meeting, series, batch });
  const includesPast = meeting.status === 'TEACHER_NO_SHOW';
  return change(tx, actor, meeting, after, { headline: 'Restored', note, includesPast });
}

export async function markTeacherNoShow(
  tx: Transaction,
  actor: Actor,
  id: string,
  input: NoShow,
): Promise<Meeting> {
  const { meeting } = await lockToManage(tx, actor, id);
  assertIsOn(meeting);
  if (meeting.startsAt > tx.now) {
    throw conflict('This meeting has not started. Cancel it, or find a substitute.');
  }

  const note = input.note ?? null;
  const reason = input.reasonId ? requireReason({ reasonId: input.reasonId, note }) : undefined;
  const after: MeetingRow = { ...meeting, status: 'TEACHER_NO_SHOW', reasonId: reason?.id ?? null, note };
  return change(tx, actor, meeting, after, { headline: 'Missed', reason, note, includesPast: true });
}

export async function assignCover(
  tx: Transaction,
  actor: Actor,
  id: string,
  { teacherId, note }: Cover,
): Promise<Meeting> {
  const { meeting, series } = await lockToManage(tx, actor, id);
  assertIsOn(meeting);
  if (teacherId === meeting.teacherId) throw badField('teacherId', 'They already teach this meeting.');
  await assertCanServeAs(tx.db, 'teacher', [teacherId], 'teacherId');

  // One that was moved across a handover has two teachers of its own.
  const substitute = [slotDayOf(meeting), meeting.day].every((day) => teacherId !== teacherOn(series, day));
  const after = { ...meeting, teacherId, substitute, changedAlone: true };
  return change(tx, actor, meeting, after, { headline: 'Change of teacher', note });
}

export async function bookMakeUp(tx: Transaction, actor: Actor, id: string, input: MakeUp): Promise<Meeting> {
  const { meeting, series, batch } = await lockToManage(tx, actor, id);
  assertWasMissed(meeting);
  assertNotArchived(batch);
  await assertNoMakeUp(tx.db, id, 'This meeting already has a make-up.');

  const span = spanOf(input.start, input.minutes ?? minutesOf(meeting));
  const regular = newMeeting(series, { ...span, day: classDayOf(series, span.startsAt), slotDay: null });
  const teacherId = input.teacherId ?? regular.teacherId;
  const substitute = teacherId !== regular.teacherId;
  const makeUp = { ...regular, teacherId, substitute, makesUpForId: id, changedAlone: true };
  await assertCanServeAs(tx.db, 'teacher', [teacherId], 'teacherId');
  assertWithinBatch(batch, makeUp.day, 'start');
  return change(tx, actor, undefined, makeUp, { headline: 'Make-up class', note: input.note });
}

export function requireReason({ reasonId, note }: Cancellation): Reason {
  const reason = findReason(reasonId);
  if (!reason) throw badField('reasonId', 'Choose a reason from the list.');
  if (reason.needsNote && !note) throw badField('note', 'Say what the reason is.');
  return reason;
}

export function cancelled(
  meeting: MeetingRow,
  why: { reason: Reason; note?: string | null },
  now: string,
): MeetingRow {
  return {
    ...meeting,
    status: 'CANCELLED',
    reasonId: why.reason.id,
    note: why.note ?? null,
    cancelledAt: now,
  };
}

async function change(
  tx: Transaction,
  actor: Actor,
  before: MeetingRow | undefined,
  after: MeetingRow,
  notice: Notice,
): Promise<Meeting> {
  await applyChanges(tx, actor, [{ before, after }], notice);
  if (after.makesUpForId && (!before || before.status === 'CANCELLED' || after.status === 'CANCELLED')) {
    const missed = tx.db.selectFrom('meetings').selectAll().where('id', '=', after.makesUpForId);
    await touchMeetings(tx, await missed.execute());
  }
  return readMeeting(tx.db, { actor, now: tx.now }, after.id);
}

async function lockToMove(tx: Transaction, actor: Actor, id: string): Promise<Held> {
  const held = await lockMeeting(tx, actor, id);
  const { meeting, manages } = held;
  const teaches = meeting.teacherId === actor.id && mayOwnAs(actor, 'MEETING_MOVE', ...TEACHING_ROLES);
  if (!manages && !teaches) {
    throw forbidden("Only its teacher, its batch's coordinator or an admin can change this meeting.");
  }
  assertIsOn(meeting);
  if (!manages && meeting.startsAt <= tx.now) {
    // A submitted summary stops everyone, so sending the teacher to a coordinator would not help.
    await assertNoneSubmitted(tx, [id]);
    throw forbidden('This meeting has started. Ask a coordinator to change it.');
  }
  return held;
}

async function lockToManage(tx: Transaction, actor: Actor, id: string): Promise<Held> {
  const held = await lockMeeting(tx, actor, id);
  if (!held.manages) throw forbidden("Only its batch's coordinator or an admin can do this to a meeting.");
  return held;
}

async function lockMeeting(tx: Transaction, actor: Actor, id: string): Promise<Held> {
  const visible = tx.db
    .selectFrom('meetings')
    .selectAll()
    .select(managesBatch(actor, 'meetings.batchId').as('manages'))
    .where('id', '=', id)
    .where(meetingsInReach(actor, 'TIMETABLE_SEE'));
  const { batchId } = await visible.executeTakeFirstOrThrow(() => notFound('meeting'));
  const [batch] = await lockBatches(tx, [batchId]);
  const row = await visible.forNoKeyUpdate().executeTakeFirst();
  if (!batch || !row) throw notFound('meeting');

  const { manages, ...meeting } = row;
  return { meeting, series: await readClassRow(tx.db, meeting.classId), batch, manages };
}

function assertIsOn(meeting: MeetingRow): void {
  if (!isOff(meeting)) return;
  const state = meeting.status === 'CANCELLED' ? 'is cancelled' : "is marked as a teacher's no-show";
  throw conflict(`This meeting ${state}. A coordinator can restore it, or book a make-up.`);
}

function assertWasMissed({ status }: MeetingRow): void {
  if (!MISSED.includes(status)) throw conflict('Only a meeting that was cancelled or missed can be made up.');
}

async function assertNoMakeUp(db: Db, id: string, refusal: string): Promise<void> {
  const makeUp = await db
    .selectFrom('meetings')
    .select('id')
    .where('makesUpForId', '=', id)
    .where('status', '<>', 'CANCELLED')
    .executeTakeFirst();
  if (makeUp) throw conflict(refusal);
}
