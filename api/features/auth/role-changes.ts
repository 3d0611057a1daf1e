import { sql } from 'kysely';
import { STAFF_ROLES } from '../../platform/access/roles';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { closeSockets, resetStreams } from '../../platform/events/access';
import { clearOutgrownPasswords } from './known-passwords';

/**
 * Call it once people's roles have been written, so that nothing opened under the old ones stays open.
 * Returns the ids of those who now need a new password.
 */
export async function followRoleChanges(tx: Transaction, userIds: readonly string[]): Promise<string[]> {
  await tx.db
    .deleteFrom('apiTokens')
    .where(isAnyOf('userId', userIds))
    .where(sql<boolean>`not (select roles && ${STAFF_ROLES}::text[] from users where users.id = user_id)`)
    .execute();
  // Whoever copied a link to the account may not be entitled to its new roles.
  await tx.db
    .deleteFrom('secretLinks')
    .where(isAnyOf('userId', userIds))
    .where('sentTo', 'is', null)
    .execute();
  resetStreams(tx, userIds);
  closeSockets(tx, { userIds });
  return clearOutgrownPasswords(tx, userIds);
}
