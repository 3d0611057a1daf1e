import type { Caller } from '../../platform/access/caller';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { closeSockets, resetStreams } from '../../platform/events/access';
import { dropUnsentLinks } from '../../platform/mail/forget';

export async function endLogins(tx: Transaction, { userIds }: Facts['AccessRevoked']): Promise<void> {
  await tx.db.deleteFrom('logins').where(isAnyOf('userId', userIds)).execute();
  closeSockets(tx, { userIds });
}

export async function endOtherLogins(tx: Transaction, { actor, credential }: Caller): Promise<void> {
  const ended = await tx.db
    .deleteFrom('logins')
    .where('userId', '=', actor.id)
    .where('id', '<>', credential.id)
    .returning('id')
    .execute();
  closeSockets(tx, { credentialIds: ended.map((login) => login.id) });
}

export async function endAllLogins(db: Db): Promise<void> {
  await db.deleteFrom('signOnAttempts').execute();
  await db.deleteFrom('logins').execute();
}

/** Mail that has not left yet goes too, as its link would be dead on arrival. */
export async function revokeSecretLinks(
  tx: Transaction,
  { userIds }: { userIds: readonly string[] },
): Promise<void> {
  await tx.db.deleteFrom('secretLinks').where(isAnyOf('userId', userIds)).execute();
  await dropUnsentLinks(tx, userIds);
}

/** Whoever copied a link to an account may not be entitled to its new roles. */
export async function revokeCopiedLinks(tx: Transaction, { userIds }: Facts['RolesChanged']): Promise<void> {
  await tx.db
    .deleteFrom('secretLinks')
    .where(isAnyOf('userId', userIds))
    .where('sentTo', 'is', null)
    .execute();
}

/** A socket must not keep what it was opened with under the old roles. */
export function restartSockets(tx: Transaction, { userIds }: Facts['RolesChanged']): void {
  resetStreams(tx, userIds);
  closeSockets(tx, { userIds });
}

export async function forgetExpiredLogins(db: Db, now: string): Promise<void> {
  await db.deleteFrom('accessKeys').where('expiresAt', '<=', now).execute();
  await db.deleteFrom('logins').where('expiresAt', '<=', now).execute();
  await db.deleteFrom('issuedLogins').where('expiresAt', '<=', now).execute();
  await db.deleteFrom('signOnAttempts').where('expiresAt', '<=', now).execute();
  await db.deleteFrom('secretLinks').where('expiresAt', '<=', now).execute();
}
