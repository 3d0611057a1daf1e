import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { closeSockets } from '../../platform/events/access';

/** Ends every way into these accounts but the password: logins, tokens, calendar feeds, links and sockets. */
export async function revokeAccess(tx: Transaction, userIds: readonly string[]): Promise<void> {
  for (const table of ['logins', 'apiTokens', 'calendarFeeds'] as const) {
    await tx.db.deleteFrom(table).where(isAnyOf('userId', userIds)).execute();
  }
  await revokeSecretLinks(tx, userIds);
  closeSockets(tx, { userIds });
}

/** Mail that has not left yet goes too, as its link would be dead on arrival. */
export async function revokeSecretLinks(tx: Transaction, userIds: readonly string[]): Promise<void> {
  await tx.db.deleteFrom('secretLinks').where(isAnyOf('userId', userIds)).execute();
  await tx.db
    .deleteFrom('mails')
    .where(isAnyOf('userId', userIds))
    .where('secretLink', 'is not', null)
    .where('attempts', '=', 0)
    .execute();
}
