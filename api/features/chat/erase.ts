import { sql } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { replaceWithResets } from '../../platform/events/redact';
import { LOCKED_THREAD } from './threads/lock';
import { changeMembers } from './threads/membership';

/**
 * Erases what a person wrote and sent, wherever it is kept, and takes them out of the groups that they were added to.
 * Their messages stay as empty, deleted ones, so that no thread gets a gap.
 */
export async function eraseChatOf(tx: Transaction, { id: userId }: Facts['PersonErased']): Promise<void> {
  const theirMessages = sql`select id from messages where sender_id = ${userId}`;
  const isMember = sql<boolean>`threads.id in (select thread_id from thread_members where user_id = ${userId})`;
  const threads = await tx.db
    .selectFrom('threads')
    .select([...LOCKED_THREAD, sql<boolean>`${isMember} and pair is null`.as('isTheirGroup')])
    .where(sql<boolean>`${isMember} or id in (select thread_id from messages where sender_id = ${userId})`)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();

  await tx.db.deleteFrom('attachments').where('uploaderId', '=', userId).execute();
  await tx.db
    .updateTable('messages')
    .set({ text: '', hiddenText: null, removal: 'DELETED', version: sql`version + 1` })
    .where('senderId', '=', userId)
    .execute();
  await tx.db
    .updateTable('messageReports')
    .set({ reportedText: '' })
    .where(sql<boolean>`message_id in (${theirMessages})`)
    .execute();
  await tx.db.updateTable('messageReports').set({ reason: null }).where('reporterId', '=', userId).execute();

  const repliesToThem = sql`select id from messages where reply_to_id in (${theirMessages})`;
  await replaceWithResets(tx, 'chat', sql`${theirMessages} union all ${repliesToThem}`);

  for (const thread of threads) {
    tx.emit({ stream: 'chat', type: 'Reset', payload: {}, audience: { sharedId: thread.audienceId } });
    if (thread.isTheirGroup && !thread.batchId) await changeMembers(tx, thread, { remove: [userId] });
  }
}
