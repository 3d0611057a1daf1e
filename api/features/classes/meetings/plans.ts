import { msg } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { badField, conflict } from '../../../platform/refusals';
import { assertCanServeAs, assertNotArchived, assertWithinBatch } from '../../batches';
import { minutesOf, spanOf } from '../schedule/occurrences';
import { teacherOn } from '../schedule/periods';
import { classDayOf, newMeeting, slotDayOf } from '../schedule/series';
import type { MakeUp, Reschedule } from '../shapes/meeting';
import type { MeetingRow } from '../tables';
import type { Held } from './locks';
import { isOff } from './restoration';

// Each gives a meeting as it would be, for an action on one meeting or on many.

export function planMove(
  { meeting, series, batch, manages }: Held,
  input: Reschedule,
  now: string,
): MeetingRow {
  const span = spanOf(input.start, input.minutes ?? minutesOf(meeting));
  const day = classDayOf(series, span.startsAt);
  assertNotArchived(batch);
  assertWithinBatch(batch, day, 'start');
  if (span.startsAt === meeting.startsAt && span.endsAt === meeting.endsAt) {
    throw badField('start', msg('The meeting is already at that time.'));
  }
  if (!manages && span.startsAt <= now) throw badField('start', msg('Choose a time that has not passed.'));
  // Reviewers check the minutes that are paid against those scheduled.
  if (!manages && minutesOf(span) > minutesOf(meeting)) {
    throw badField('minutes', msg('Ask a coordinator to make this meeting longer.'));
  }

  const { reasonId, note = null } = input;
  const why = { reasonId, note, moveReasonId: reasonId, moveNote: note };
  return { ...meeting, ...span, ...why, day, status: 'RESCHEDULED', changedAlone: true };
}

export async function planCover(db: Db, { meeting, series }: Held, teacherId: string): Promise<MeetingRow> {
  if (teacherId === meeting.teacherId) throw badField('teacherId', msg('They already teach this meeting.'));
  await assertCanServeAs(db, 'teacher', [teacherId], 'teacherId');

  // One that was moved across a handover has two teachers of its own.
  const substitute = [slotDayOf(meeting), meeting.day].every((day) => teacherId !== teacherOn(series, day));
  return { ...meeting, teacherId, substitute, changedAlone: true };
}

export async function planMakeUp(
  db: Db,
  { meeting, series, batch }: Held,
  input: MakeUp,
): Promise<MeetingRow> {
  assertNotArchived(batch);
  const span = spanOf(input.start, input.minutes ?? minutesOf(meeting));
  const regular = newMeeting(series, { ...span, day: classDayOf(series, span.startsAt), slotDay: null });
  const teacherId = input.teacherId ?? regular.teacherId;
  await assertCanServeAs(db, 'teacher', [teacherId], 'teacherId');
  assertWithinBatch(batch, regular.day, 'start');

  const substitute = teacherId !== regular.teacherId;
  return { ...regular, teacherId, substitute, makesUpForId: meeting.id, changedAlone: true };
}

export function assertIsOn(meeting: MeetingRow): void {
  if (!isOff(meeting)) return;
  throw conflict(
    meeting.status === 'CANCELLED'
      ? msg('This meeting is cancelled. A coordinator can restore it, or book a make-up.')
      : msg(
          "This meeting is marked as a teacher's no-show. A coordinator can restore it, or book a make-up.",
        ),
  );
}
