import { sql } from 'kysely';
import { msg, sayTo } from '../../../languages/server';
import { mayAll, type Actor } from '../../platform/access/permissions';
import { deleteUnlessReferredTo, type Deletion } from '../../platform/actions/deletion';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { resetStreams } from '../../platform/events/access';
import { forbidden } from '../../platform/refusals';
import { lockAgainstLeaving } from '../accounts';
import { assertCanServeAs, assertInOrder } from './checks';
import { insertEnrolments } from './enrolments';
import { lockManagedBatch } from './policy';
import type { Batch, BatchEdit, NewBatch } from './shapes';

export async function createBatch(
  tx: Transaction,
  actor: Actor,
  input: NewBatch & { id?: string },
): Promise<Batch> {
  const { coordinatorIds, studentIds, category, ...details } = input;
  if (!mayAll(actor, 'TIMETABLE_MANAGE') && !coordinatorIds.includes(actor.id)) {
    throw forbidden(
      msg('You can only add a batch that you coordinate. List yourself among its coordinators.'),
    );
  }
  assertInOrder(details.startDate, details.endDate, 'endDate');

  const batch = await tx.db
    .insertInto('batches')
    .values({ ...details, category: category ?? 'GROUP' })
    .returningAll()
    .executeTakeFirstOrThrow();
  await addCoordinators(tx, batch.id, coordinatorIds);
  const changes = await insertEnrolments(
    tx,
    studentIds.map((studentId) => ({ batchId: batch.id, studentId, from: batch.startDate, until: null })),
  );
  await announce(tx, 'RosterChanged', { actor, batchIds: [batch.id], changes });
  return batch;
}

export async function updateBatch(tx: Transaction, actor: Actor, edit: BatchEdit): Promise<Batch> {
  const current = await lockManagedBatch(tx, actor, edit.id);
  const batch: Batch = {
    id: current.id,
    name: edit.name ?? current.name,
    category: edit.category ?? current.category,
    timeZone: edit.timeZone ?? current.timeZone,
    startDate: edit.startDate ?? current.startDate,
    endDate: edit.endDate === undefined ? current.endDate : edit.endDate,
    archived: edit.archived ?? current.archived,
  };
  assertInOrder(batch.startDate, batch.endDate, 'endDate');

  const { id, ...columns } = batch;
  await tx.db.updateTable('batches').set(columns).where('id', '=', id).execute();
  if (batch.startDate < current.startDate) await enrolFoundersFrom(tx, current, batch.startDate);
  if (edit.coordinatorIds) await replaceCoordinators(tx, id, edit.coordinatorIds);
  await announce(tx, 'BatchChanged', { actor, before: current, after: batch });
  return batch;
}

export async function deleteBatch(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  const { name } = await lockManagedBatch(tx, actor, id);
  await announce(tx, 'BatchesRemoving', { batchIds: [id] });
  if (await deleteUnlessReferredTo(tx, tx.db.deleteFrom('batches').where('id', '=', id))) {
    return { id, deleted: true, message: sayTo(actor, msg('{name} was deleted.', { name })) };
  }
  await updateBatch(tx, actor, { id, archived: true });
  return {
    id,
    deleted: false,
    message: sayTo(
      actor,
      msg('{name} has classes, so it was archived. Its upcoming meetings were removed.', { name }),
    ),
  };
}

/** Those who were there from the start still are when the start moves earlier. */
async function enrolFoundersFrom(tx: Transaction, current: Batch, startDate: string): Promise<void> {
  await tx.db
    .updateTable('enrolments')
    .set({ fromDate: startDate })
    .where('batchId', '=', current.id)
    .where('fromDate', '=', current.startDate)
    .where(
      sql<boolean>`student_id not in (
        select student_id from enrolments where batch_id = ${current.id} and from_date < ${current.startDate}
      )`,
    )
    .execute();
}

async function replaceCoordinators(
  tx: Transaction,
  batchId: string,
  userIds: readonly string[],
): Promise<void> {
  const rows = await tx.db
    .selectFrom('batchCoordinators')
    .select('userId')
    .where('batchId', '=', batchId)
    .execute();
  const had = rows.map((row) => row.userId);
  const joining = userIds.filter((id) => !had.includes(id));
  const leaving = had.filter((id) => !userIds.includes(id));

  await tx.db
    .deleteFrom('batchCoordinators')
    .where('batchId', '=', batchId)
    .where(isAnyOf('userId', leaving))
    .execute();
  await addCoordinators(tx, batchId, joining);
  resetStreams(tx, [...joining, ...leaving], ['calendar', 'summary']);
}

async function addCoordinators(tx: Transaction, batchId: string, userIds: readonly string[]): Promise<void> {
  if (userIds.length === 0) return;
  await lockAgainstLeaving(tx, userIds);
  await assertCanServeAs(tx.db, 'coordinator', userIds, 'coordinatorIds');
  const rows = [...new Set(userIds)].map((userId) => ({ batchId, userId }));
  await tx.db.insertInto('batchCoordinators').values(rows).execute();
}
