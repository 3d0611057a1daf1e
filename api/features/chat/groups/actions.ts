import { msg } from '../../../../languages/server';
import { may, type Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { badField, conflict, forbidden, notFound } from '../../../platform/refusals';
import { contactsAmong } from '../contacts/contacts';
import { GROUP_IS_FULL, MAX_GROUP_SIZE, type NewGroup, type Thread } from '../shapes';
import { lockOwnThread, type LockedThread } from '../threads/lock';
import { publishThreadChanged, changeMembers, insertThread, memberIdsOf } from '../threads/membership';
import { readThread } from '../threads/queries';

export async function createGroup(
  tx: Transaction,
  actor: Actor,
  { name, memberIds }: NewGroup,
): Promise<Thread> {
  assertMayManage(actor);
  const others = [...new Set(memberIds)].filter((id) => id !== actor.id);
  await assertContacts(tx, actor, others);

  const created = await insertThread(tx, { name });
  if (!created) throw new Error('A plain group has nothing to conflict with.');
  await admitToGroup(tx, created, [actor.id, ...others]);

  const group = await readThread(tx.db, tx.now, actor, created.id);
  if (group.closedReason) throw forbidden(group.closedReason);
  return group;
}

export async function renameGroup(
  tx: Transaction,
  actor: Actor,
  { threadId, name }: { threadId: string; name: string },
): Promise<Thread> {
  assertMayManage(actor);
  const group = await lockOwnGroup(tx, actor, threadId);
  if (group.batchId) throw conflict(msg("This group takes its batch's name. Rename the batch instead."));

  await tx.db.updateTable('threads').set({ name }).where('id', '=', threadId).execute();
  publishThreadChanged(tx, threadId, { sharedId: group.audienceId });
  return readThread(tx.db, tx.now, actor, threadId);
}

export async function addGroupMembers(
  tx: Transaction,
  actor: Actor,
  { threadId, memberIds }: { threadId: string; memberIds: string[] },
): Promise<Thread> {
  assertMayManage(actor);
  const group = await lockOwnGroup(tx, actor, threadId);
  const present = await memberIdsOf(tx, threadId);
  const newcomers = [...new Set(memberIds)].filter((id) => !present.has(id));
  await assertContacts(tx, actor, newcomers);

  if (newcomers.length > 0) await admitToGroup(tx, group, newcomers);
  return readThread(tx.db, tx.now, actor, threadId);
}

/** Anyone may remove themselves, and gets the group as it was when they left. */
export async function removeGroupMember(
  tx: Transaction,
  actor: Actor,
  { threadId, personId }: { threadId: string; personId: string },
): Promise<Thread> {
  const leaving = personId === actor.id;
  if (!leaving) assertMayManage(actor);
  const group = await lockOwnGroup(tx, actor, threadId);

  const member = await tx.db
    .selectFrom('threadMembers')
    .select('onRoster')
    .where('threadId', '=', threadId)
    .where('userId', '=', personId)
    .executeTakeFirst();
  if (!member) throw notFound(msg('member'));
  if (group.batchId && member.onRoster) {
    throw conflict(
      leaving
        ? msg('This group follows its batch. You can mute it instead.')
        : msg('This group follows its batch. Change the batch instead.'),
    );
  }

  const beforeLeaving = leaving && (await readThread(tx.db, tx.now, actor, threadId));
  const participantCount = await changeMembers(tx, group, { remove: [personId] });
  if (beforeLeaving) {
    return { ...beforeLeaving, participantCount, unreadCount: 0, canLeave: false, canManage: false };
  }
  return readThread(tx.db, tx.now, actor, threadId);
}

function assertMayManage(actor: Actor): void {
  if (!may(actor, 'GROUPS_MANAGE')) throw forbidden();
}

async function lockOwnGroup(tx: Transaction, actor: Actor, threadId: string): Promise<LockedThread> {
  const thread = await lockOwnThread(tx, actor, threadId);
  if (thread.name === null) throw conflict(msg('This is a direct thread, not a group.'));
  return thread;
}

async function assertContacts(tx: Transaction, actor: Actor, userIds: string[]): Promise<void> {
  const contacts = await contactsAmong(tx.db, tx.now, actor, userIds, 'group');
  if (contacts.size < userIds.length) throw forbidden(msg('You can add only your own contacts to a group.'));
}

export async function admitToGroup(tx: Transaction, group: LockedThread, userIds: string[]): Promise<void> {
  const size = await changeMembers(tx, group, { add: userIds });
  if (size > MAX_GROUP_SIZE) throw badField('memberIds', GROUP_IS_FULL);
}
