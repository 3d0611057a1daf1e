import { msg, sayTo } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Deletion } from '../../../platform/actions/deletion';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { applyChanges } from '../changes/apply';
import { lockClass } from './actions';

/** A class that has met is archived: its past and cancelled meetings stay, and the rest go. */
export async function deleteClass(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  const { current, meetings } = await lockClass(tx, actor, id);
  const hasMet = meetings.some((meeting) => meeting.startsAt <= tx.now);
  if (hasMet) {
    await archiveClasses(tx, actor, [id]);
  } else {
    const removals = meetings.map((before) => ({ before }));
    await applyChanges(tx, actor, removals, { headline: msg('Class removed') });
    await tx.db.deleteFrom('classes').where('id', '=', id).execute();
  }
  await announce(tx, 'ClassesChanged', { batchIds: [current.batchId] });

  const message = hasMet
    ? msg('{name} has already met, so it was archived. Its upcoming meetings were removed.', {
        name: current.name,
      })
    : msg('{name} was deleted.', { name: current.name });
  return { id, deleted: !hasMet, message: sayTo(actor, message) };
}

/** Their batches must be locked. */
export async function archiveClasses(tx: Transaction, actor: Actor, ids: readonly string[]): Promise<void> {
  const upcoming = await tx.db
    .selectFrom('meetings')
    .selectAll()
    .where(isAnyOf('classId', ids))
    .where('startsAt', '>', tx.now)
    .where('status', '<>', 'CANCELLED')
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const removals = upcoming.map((before) => ({ before }));
  await applyChanges(tx, actor, removals, { headline: msg('Class ended') });
  await tx.db.updateTable('classes').set({ archived: true }).where(isAnyOf('id', ids)).execute();
}
