import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import type { Db } from '../../../platform/db/database';
import { conflict } from '../../../platform/refusals';
import { assertNotArchived, assertWithinBatch, type Batch } from '../../batches';
import { teacherOn } from '../schedule/periods';
import { reinstated } from '../schedule/reinstate';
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
  const meetings = await db.selectFrom('meetings').selectAll().where('classId', '=', series.id).execute();
  // A no-show is a record of one teacher at one time, so only a cancelled meeting follows its class.
  const placed = meeting.status === 'CANCELLED' ? reinstated(series, meeting, meetings, now) : meeting;
  if (!placed) throw conflict(msg('The class no longer meets then. Book a make-up instead.'));
  const isUpcoming = placed.startsAt > now;
  if (isUpcoming) assertNotArchived(series);
  assertWithinBatch(batch, placed.day, 'id');

  return asRestored(isUpcoming ? await staffed(db, series, placed) : placed);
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
async function staffed(db: Db, series: ClassRow, meeting: MeetingRow): Promise<MeetingRow> {
  const { name, teaches } = await db
    .selectFrom('users')
    .select(['name', sql<boolean>`active and roles && ${TEACHING_ROLES}::text[]`.as('teaches')])
    .where('id', '=', meeting.teacherId)
    .executeTakeFirstOrThrow();
  if (teaches) return meeting;
  if (!meeting.substitute) {
    throw conflict(
      msg('{name} no longer teaches. Give the class a new teacher first, or book a make-up.', { name }),
    );
  }
  return staffed(db, series, { ...meeting, teacherId: teacherOn(series, meeting.day), substitute: false });
}
