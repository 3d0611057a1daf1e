import { sql } from 'kysely';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { closeSockets } from '../../platform/events/access';
import { hashSecret, newSecret } from '../../platform/secrets';
import { shift } from '../../platform/time';
import { noteSignIn } from '../accounts';
import { findCaller } from './callers';
import { ACCESS_LIFETIME_MS, LOGIN_LIFETIME_MS, type LoginKeys } from './cookies';
import { findReasonForEnd, noteIssuedLogin, refreshRefusal } from './ended-logins';

export interface SignedIn {
  userId: string;
  keys: LoginKeys & { accessKey: string };
}

export async function startLogin(tx: Transaction, userId: string): Promise<SignedIn> {
  const refreshKey = newSecret();
  const issued = { userId, refreshHash: refreshKey.hash, expiresAt: shift(tx.now, LOGIN_LIFETIME_MS) };
  const login = await tx.db.insertInto('logins').values(issued).returning('id').executeTakeFirstOrThrow();
  await noteIssuedLogin(tx, issued);
  await noteSignIn(tx, userId);
  // Whoever still holds a copy of the invitation must not get into an account that is in use.
  await tx.db
    .deleteFrom('secretLinks')
    .where('userId', '=', userId)
    .where('purpose', '=', 'invitation')
    .execute();
  return { userId, keys: { accessKey: await issueAccessKey(tx, login.id), refreshKey: refreshKey.secret } };
}

/** The refresh key does not rotate and earlier access keys stay valid, so two tabs cannot race each other. */
export async function refreshLogin(tx: Transaction, { refreshKey }: LoginKeys): Promise<SignedIn> {
  const caller = refreshKey && (await findCaller(tx.db, tx.now, { refreshKey }));
  // The lock keeps a sign-out from removing the login under its new key.
  const login =
    caller &&
    (await tx.db
      .selectFrom('logins')
      .selectAll()
      .where('id', '=', caller.credential.id)
      .forKeyShare()
      .executeTakeFirst());
  if (!login) throw await refreshRefusal(tx, refreshKey);
  return { userId: login.userId, keys: { accessKey: await issueAccessKey(tx, login.id) } };
}

export const LOGIN_STATES = ['active', 'renewable', 'revoked', 'none'] as const;

/** What a request with these keys would meet. A login that has merely expired is `none`. */
export async function readLoginState(
  db: Db,
  now: string,
  { accessKey, refreshKey }: LoginKeys,
): Promise<(typeof LOGIN_STATES)[number]> {
  if (accessKey && (await findCaller(db, now, { accessKey }))) return 'active';
  if (!refreshKey) return 'none';
  if (await findCaller(db, now, { refreshKey })) return 'renewable';
  return (await findReasonForEnd({ db, now }, refreshKey)) ? 'revoked' : 'none';
}

/** Returns whose login it was, if there was one. */
export async function endLogin(tx: Transaction, keys: LoginKeys): Promise<string | undefined> {
  const ended = await tx.db
    .deleteFrom('logins')
    .where(
      sql<boolean>`refresh_hash = ${hashSecret(keys.refreshKey ?? '')}
        or id = (select login_id from access_keys where hash = ${hashSecret(keys.accessKey ?? '')})`,
    )
    .returning(['id', 'userId'])
    .execute();
  closeSockets(tx, { credentialIds: ended.map((login) => login.id) });
  return ended[0]?.userId;
}

async function issueAccessKey(tx: Transaction, loginId: string): Promise<string> {
  const { secret, hash } = newSecret();
  await tx.db
    .insertInto('accessKeys')
    .values({ hash, loginId, expiresAt: shift(tx.now, ACCESS_LIFETIME_MS) })
    .execute();
  return secret;
}
