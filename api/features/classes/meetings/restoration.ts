import { msg } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { conflict } from '../../../platform/refusals';
import { IS_ACTIVE_TEACHER } from '../../availability';
import { assertNotArchived, assertWithinBatch, type Batch } from '../../batches';
import { teacherOn } from '../schedule/periods';
import { reinstated } from '../schedule/reinstate';
import { readMeetingRows } from '../series/rows';
import type { ClassRow, MeetingRow } from '../tables';
import { plannedStatus } from './outcome';

export function isOff({ status }: MeetingRow): boolean {
  return status === 'CANCELLED' || status === 'TEACHER_NO_SHOW';
}

/** A meeting that is off, as it would be once restored. A preview shows it, and the action saves it. */
export async function planRestoration(
  { db, now }: { db: Db; now: string },
  { meeting, series, batch }: { meeting: MeetingRow; series: ClassRow; batch: Batch },
): Promise<MeetingRow> {
  const meetings = await readMeetingRows(db, series.id);
  // A no-show is a record of one teacher at one time, so only a cancelled meeting follows its class.
  const placed = meeting.status === 'CANCELLED' ? reinstated(series, meeting, meetings, now) : meeting;
  if (!placed) throw conflict(msg('The class no longer meets then. Book a make-up instead.'));
  const isUpcoming = placed.startsAt > now;
  if (isUpcoming) assertNotArchived(series);
  assertWithinBatch(batch, placed.day, 'id');
  if (!isUpcoming) return asRestored(placed);

  const staffed = await withoutDepartedSubstitute(db, series, placed);
  const { name, teaches } = await readTeacher(db, staffed);
  if (!teaches) {
    throw conflict(
      msg('{name} no longer teaches. Give the class a new teacher first, or book a make-up.', { name }),
    );
  }
  return asRestored(staffed);
}

export function asRestored(meeting: MeetingRow): MeetingRow {
  return {
    ...meeting,
    status: plannedStatus(meeting),
    reasonId: meeting.moveReasonId,
    note: meeting.moveNote,
    cancelledAt: null,
    holidayId: null,
  };
}

/** A substitute who has since left gives the meeting back to the class's teacher. */
export async function withoutDepartedSubstitute(
  db: Db,
  series: ClassRow,
  meeting: MeetingRow,
): Promise<MeetingRow> {
  if (!meeting.substitute || (await readTeacher(db, meeting)).teaches) return meeting;
  return { ...meeting, teacherId: teacherOn(series, meeting.day), substitute: false };
}

function readTeacher(db: Db, { teacherId }: MeetingRow): Promise<{ name: string; teaches: boolean }> {
  return db
    .selectFrom('users')
    .select(['name', IS_ACTIVE_TEACHER.as('teaches')])
    .where('id', '=', teacherId)
    .executeTakeFirstOrThrow();
}
