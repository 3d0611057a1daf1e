import { msg, type Message } from '../../../../languages/server';
import { mayOwnAs, type Actor } from '../../../platform/access/permissions';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import type { Transaction } from '../../../platform/actions/transaction';
import { badField, conflict, forbidden } from '../../../platform/refusals';
import { findReason, type Reason } from '../../lookups';
import { readMeeting } from '../calendar/queries';
import { assertNoneSubmitted, applyChanges } from '../changes/apply';
import type { Notice } from '../changes/notice';
import { readMeetingRows } from '../series/rows';
import type {
  Cancellation,
  Cover,
  MakeUp,
  Meeting,
  NoShow,
  Reschedule,
  Restoration,
} from '../shapes/meeting';
import type { MeetingRow } from '../tables';
import { lockMeeting, lockToManage, type Held } from './locks';
import { replacementOf, wasMissed, type Replacement } from './make-ups';
import { assertIsOn, planCover, planMakeUp, planMove } from './plans';
import { isOff, planRestoration } from './restoration';

const ALREADY_REPLACED: Record<Replacement, Message> = {
  OWN_MAKE_UP: msg('This meeting already has a make-up.'),
  ORIGINAL: msg('The meeting that this one made up for is no longer cancelled or missed.'),
  OTHER_MAKE_UP: msg('Another make-up has been booked in its place.'),
};

export async function rescheduleMeeting(
  tx: Transaction,
  actor: Actor,
  id: string,
  input: Reschedule,
): Promise<Meeting> {
  const held = await lockToMove(tx, actor, id);
  const notice = { headline: msg('Moved'), reason: requireReason(input), note: input.note };
  return change(tx, actor, held.meeting, planMove(held, input, tx.now), notice);
}

export async function cancelMeeting(
  tx: Transaction,
  actor: Actor,
  id: string,
  input: Cancellation,
): Promise<Meeting> {
  const { meeting } = await lockToMove(tx, actor, id);
  const notice = { headline: msg('Cancelled'), reason: requireReason(input), note: input.note };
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
  if (!isOff(meeting)) throw conflict(msg('This meeting is not cancelled.'));
  const replacement = replacementOf(meeting, await readMeetingRows(tx.db, series.id));
  if (replacement === 'OWN_MAKE_UP') throw conflict(msg('This meeting has a make-up. Cancel that first.'));
  // Undoing a no-show only corrects the record of a make-up that was held.
  if (replacement && meeting.status === 'CANCELLED') throw conflict(ALREADY_REPLACED[replacement]);

  const after = await planRestoration(tx, { meeting, series, batch });
  const includesPast = meeting.status === 'TEACHER_NO_SHOW';
  return change(tx, actor, meeting, after, { headline: msg('Restored'), note, includesPast });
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
    throw conflict(msg('This meeting has not started. Cancel it, or find a substitute.'));
  }

  const note = input.note ?? null;
  const reason = input.reasonId ? requireReason({ reasonId: input.reasonId, note }) : undefined;
  const after: MeetingRow = { ...meeting, status: 'TEACHER_NO_SHOW', reasonId: reason?.id ?? null, note };
  return change(tx, actor, meeting, after, { headline: msg('Missed'), reason, note, includesPast: true });
}

export async function assignCover(
  tx: Transaction,
  actor: Actor,
  id: string,
  { teacherId, note }: Cover,
): Promise<Meeting> {
  const held = await lockToManage(tx, actor, id);
  assertIsOn(held.meeting);
  const after = await planCover(tx.db, held, teacherId);
  return change(tx, actor, held.meeting, after, { headline: msg('Change of teacher'), note });
}

export async function bookMakeUp(tx: Transaction, actor: Actor, id: string, input: MakeUp): Promise<Meeting> {
  const held = await lockToManage(tx, actor, id);
  if (!wasMissed(held.meeting)) {
    throw conflict(msg('Only a meeting that was cancelled or missed can be made up.'));
  }
  const replacement = replacementOf(held.meeting, await readMeetingRows(tx.db, held.series.id));
  if (replacement) throw conflict(ALREADY_REPLACED[replacement]);

  const makeUp = await planMakeUp(tx.db, held, input);
  return change(tx, actor, undefined, makeUp, { headline: msg('Make-up class'), note: input.note });
}

export function requireReason({ reasonId, note }: Cancellation): Reason {
  const reason = findReason(reasonId);
  if (!reason) throw badField('reasonId', msg('Choose a reason from the list.'));
  if (reason.needsNote && !note) throw badField('note', msg('Say what the reason is.'));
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
  return readMeeting(tx.db, { actor, now: tx.now }, after.id);
}

async function lockToMove(tx: Transaction, actor: Actor, id: string): Promise<Held> {
  const held = await lockMeeting(tx, actor, id);
  const { meeting, manages } = held;
  const teaches = meeting.teacherId === actor.id && mayOwnAs(actor, 'MEETING_MOVE', ...TEACHING_ROLES);
  if (!manages && !teaches) {
    throw forbidden(msg("Only its teacher, its batch's coordinator or an admin can change this meeting."));
  }
  assertIsOn(meeting);
  if (!manages && meeting.startsAt <= tx.now) {
    // A submitted summary stops everyone, so sending the teacher to a coordinator would not help.
    await assertNoneSubmitted(tx, [id]);
    throw forbidden(msg('This meeting has started. Ask a coordinator to change it.'));
  }
  return held;
}
