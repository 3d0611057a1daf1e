import type { Transaction } from '../../db/transaction';
import { mayAll, type Actor } from '../../permissions';
import { forbidden } from '../../refusals';
import { assertCanServeAs, assertInOrder } from './checks';
import { insertEnrolments } from './enrolments';
import type { Batch, NewBatch } from './shapes';

export async function createBatch(tx: Transaction, actor: Actor, input: NewBatch): Promise<Batch> {
  const { coordinatorIds, studentIds, category, ...details } = input;
  if (!mayAll(actor, 'TIMETABLE_MANAGE') && !coordinatorIds.includes(actor.id)) {
    throw forbidden('You can only add a batch that you coordinate. List yourself among its coordinators.');
  }
  assertInOrder(details.startDate, details.endDate, 'endDate');

  const batch = await tx.db
    .insertInto('batches')
    .values({ ...details, category: category ?? 'GROUP' })
    .returningAll()
    .executeTakeFirstOrThrow();
  await addCoordinators(tx, batch.id, coordinatorIds);
  await insertEnrolments(
    tx,
    studentIds.map((studentId) => ({ batchId: batch.id, studentId, from: batch.startDate, until: null })),
  );
  return batch;
}

async function addCoordinators(tx: Transaction, batchId: string, userIds: readonly string[]): Promise<void> {
  if (userIds.length === 0) return;
  await assertCanServeAs(tx.db, 'coordinator', userIds, 'coordinatorIds');
  const rows = [...new Set(userIds)].map((userId) => ({ batchId, userId }));
  await tx.db.insertInto('batchCoordinators').values(rows).execute();
}
