import { sql } from 'kysely';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { USER_IS_GUARDIAN } from '../contacts/roles';
import { lockThread } from '../threads/lock';
import { changeMembers } from '../threads/membership';

/** A parent who leaves the staff still has chat, and must not go on reading other people's children in it. */
export async function removeGuardiansFromGroups(
  tx: Transaction,
  { userIds }: Facts['RolesChanged'],
): Promise<void> {
  const groups = await tx.db
    .selectFrom('threadMembers')
    .innerJoin('threads', 'threads.id', 'threadMembers.threadId')
    .innerJoin('users', 'users.id', 'threadMembers.userId')
    .select(['threads.id', sql<string[]>`array_agg(users.id::text)`.as('guardianIds')])
    .where(isAnyOf('threadMembers.userId', userIds))
    .where(USER_IS_GUARDIAN)
    .where('threads.pair', 'is', null)
    .groupBy('threads.id')
    .orderBy('threads.id')
    .execute();
  for (const { id, guardianIds } of groups) {
    await changeMembers(tx, await lockThread(tx, id), { remove: guardianIds });
  }
}
