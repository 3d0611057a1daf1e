import { msg } from '../../../../languages/server';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { publishRecords } from '../../../platform/events/records';
import { badField, forbidden, notFound } from '../../../platform/refusals';
import { idsOfThoseWhoMay } from '../../accounts';
import { assertInOrder, lockBatches, lockManagedBatches, managesBatch, type Batch } from '../../batches';
import { assertWithinTwoYears } from '../ranges';
import { readHoliday } from './queries';
import type { Holiday, NewHoliday } from './shapes';

/** A holiday with its batches, which are locked: a class that is being booked meanwhile comes wholly before or after. */
export interface LockedHoliday {
  holiday: Holiday;
  batches: Batch[];
}

/** Without batches, an admin's is the whole school's, and a coordinator's is for those that they have now. */
export async function insertHoliday(
  tx: Transaction,
  actor: Actor,
  input: NewHoliday,
): Promise<LockedHoliday> {
  const { name, from, until } = input;
  assertInOrder(from, until, 'until');
  assertWithinTwoYears(from, until, 'until');
  const allBatches = !input.batchIds && mayAll(actor, 'TIMETABLE_MANAGE');
  const batches = await lockManagedBatches(tx, actor, input.batchIds ?? (await managedBatchIds(tx, actor)));
  if (!allBatches && batches.length === 0) {
    throw badField('batchIds', msg('You do not coordinate any batch.'));
  }

  const { id } = await tx.db
    .insertInto('holidays')
    .values({ name, fromDate: from, untilDate: until, allBatches })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (!allBatches) {
    const links = batches.map((batch) => ({ holidayId: id, batchId: batch.id }));
    await tx.db.insertInto('holidayBatches').values(links).execute();
  }
  await publishHolidays(tx);
  return { holiday: await readHoliday(tx.db, { actor, now: tx.now }, id), batches };
}

export async function lockHoliday(tx: Transaction, actor: Actor, id: string): Promise<LockedHoliday> {
  const holiday = await readHoliday(tx.db, { actor, now: tx.now }, id);
  if (!holiday.canManage) {
    throw forbidden(msg('Only an admin or a coordinator of all its batches can remove this holiday.'));
  }
  const ids = holiday.allBatches
    ? await managedBatchIds(tx, actor)
    : holiday.batches.map((batch) => batch.id);
  return { holiday, batches: await lockBatches(tx, ids) };
}

export async function deleteHoliday(tx: Transaction, { holiday }: LockedHoliday): Promise<void> {
  await tx.db
    .deleteFrom('holidays')
    .where('id', '=', holiday.id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(msg('holiday')));
  await publishHolidays(tx);
}

async function managedBatchIds(tx: Transaction, actor: Actor): Promise<string[]> {
  const batches = await tx.db
    .selectFrom('batches')
    .select('id')
    .where('archived', '=', false)
    .where(managesBatch(actor, 'batches.id'))
    .execute();
  return batches.map((batch) => batch.id);
}

async function publishHolidays(tx: Transaction): Promise<void> {
  publishRecords(tx, 'HOLIDAY', [], await idsOfThoseWhoMay(tx.db, 'TIMETABLE_SEE'));
}
