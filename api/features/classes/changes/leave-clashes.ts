import { instantText } from '../../../../languages/dates';
import { msg, type Text } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { mapYielding } from '../../../platform/map-yielding';
import { readApprovedLeave } from '../../availability';
import { byStart } from '../schedule/occurrences';
import type { Change } from './change';
import { newBookings, rangeOf, teacherIdsOf } from './clashes';

/** For each meeting that would be booked into approved leave, by its id, a sentence that names the leave but not why. */
export async function findLeaveClashes(
  db: Db,
  { timeZone }: Actor,
  changes: readonly Change[],
): Promise<Map<string, Text>> {
  const bookings = newBookings(changes).sort(byStart);
  if (bookings.length === 0) return new Map();

  const clashes = new Map<string, Text>();
  await mapYielding(await readApprovedLeave(db, rangeOf(bookings), teacherIdsOf(bookings)), (leave) => {
    const [from, until] = [instantText(leave.startsAt, timeZone), instantText(leave.endsAt, timeZone)];
    const message = msg('{teacher} is on leave from {from} until {until}, {timeZone} time.', {
      teacher: leave.teacherName,
      from,
      until,
      timeZone,
    });
    for (const { id, teacherId, startsAt, endsAt } of bookings) {
      const overlaps = startsAt < leave.endsAt && endsAt > leave.startsAt;
      if (overlaps && teacherId === leave.teacherId) clashes.set(id, message);
    }
  });
  return clashes;
}
