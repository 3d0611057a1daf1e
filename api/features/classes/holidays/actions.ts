import { z } from 'zod';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import { deleteHoliday, insertHoliday, lockHoliday, newHolidayShape, type Holiday } from '../../availability';
import { applyChanges } from '../changes/apply';
import { latest } from '../changes/change';
import { findTeacherClashes } from '../changes/clashes';
import { cancelOnDays } from '../meetings/holiday';
import { touchMeetings } from '../series/actions';
import { holidayScopeShape } from '../shapes/meeting';
import { planReopening, type Reopening } from './reopening';

export const holidayInputShape = newHolidayShape.extend({
  startedMeetingIds: holidayScopeShape.shape.startedMeetingIds,
});

export const holidayRemovalShape = z
  .object({ id: z.string(), restored: z.int(), notRestored: z.int() })
  .meta({ id: 'HolidayRemoval' });

export async function createHoliday(
  tx: Transaction,
  actor: Actor,
  input: z.infer<typeof holidayInputShape>,
  { quietly = false } = {},
): Promise<Holiday> {
  const { holiday, batches } = await insertHoliday(tx, actor, input);
  const batchIds = batches.map((batch) => batch.id);
  await cancelOnDays(tx, actor, { ...input, batchIds, kept: true, note: holiday.name, quietly }, holiday.id);
  return holiday;
}

/** A meeting whose teacher has been booked since stays cancelled, so that one clash does not hold up the rest. */
export async function removeHoliday(
  tx: Transaction,
  actor: Actor,
  id: string,
  restore: boolean,
): Promise<z.infer<typeof holidayRemovalShape>> {
  const locked = await lockHoliday(tx, actor, id);
  const { changes, stillOff, obstructed } = await planReopening(tx, locked);
  await passToOtherHolidays(tx, stillOff);

  const clashes = await findTeacherClashes(tx.db, actor, changes);
  const restored = restore ? changes.filter((change) => !clashes.has(latest(change).id)) : [];
  const notice = { headline: msg('Holiday called off'), note: locked.holiday.name };
  await applyChanges(tx, actor, restored, notice, { mayNeedCover: true });
  await deleteHoliday(tx, locked);
  const notRestored = changes.length - restored.length + stillOff.length + obstructed;
  return { id, restored: restored.length, notRestored };
}

/** They then show the other holiday's name, and removing that one can restore them. */
async function passToOtherHolidays(tx: Transaction, stillOff: Reopening['stillOff']): Promise<void> {
  for (const [holidayId, covered] of groupBy(stillOff, ({ holiday }) => holiday.id)) {
    const meetings = covered.map(({ meeting }) => meeting);
    const ids = meetings.map(({ id }) => id);
    const note = covered[0]?.holiday.name;
    await tx.db.updateTable('meetings').set({ holidayId, note }).where(isAnyOf('id', ids)).execute();
    await touchMeetings(tx, meetings);
  }
}
