import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Caller } from '../../platform/access/caller';
import { mayAll, type Actor } from '../../platform/access/permissions';
import { STAFF_ROLES } from '../../platform/access/roles';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { closeSockets } from '../../platform/events/access';
import { badField, conflict, notFound, unauthenticated } from '../../platform/refusals';
import { newSecret } from '../../platform/secrets';
import type { NewToken, TokenRequest } from './shapes';

const MAX_TOKENS_PER_PERSON = 100;
/** Lets people, and scanners for leaked secrets, tell what the text is. */
const SECRET_PREFIX = 'cw_';

export async function createToken(
  tx: Transaction,
  { actor, credential }: Caller,
  { name, readOnly, expiresAt }: TokenRequest,
): Promise<NewToken> {
  if (expiresAt && expiresAt <= tx.now) throw badField('expiresAt', msg('Choose a time in the future.'));
  await tx.db.selectFrom('users').select('id').where('id', '=', actor.id).forNoKeyUpdate().execute();
  await assertStillSignedIn(tx, credential.id);
  await assertRoomForToken(tx, actor);

  const { secret, hash } = newSecret(SECRET_PREFIX);
  const { id } = await tx.db
    .insertInto('apiTokens')
    .values({ userId: actor.id, name, secretHash: hash, readOnly, expiresAt, createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, secret };
}

export async function revokeToken(tx: Transaction, actor: Actor, id: string): Promise<{ id: string }> {
  const revoked = await tx.db
    .deleteFrom('apiTokens')
    .where('id', '=', id)
    .$if(!mayAll(actor, 'API_TOKENS'), (own) => own.where('userId', '=', actor.id))
    .returning('id')
    .executeTakeFirst();
  if (!revoked) throw notFound(msg('token'));
  closeSockets(tx, { credentialIds: [id] });
  return revoked;
}

/** A password reset ends logins and tokens. A login that it has just ended must not leave a new token behind. */
async function assertStillSignedIn(tx: Transaction, loginId: string): Promise<void> {
  const login = await tx.db
    .selectFrom('logins')
    .select('id')
    .where('id', '=', loginId)
    .forKeyShare()
    .executeTakeFirst();
  if (!login) throw unauthenticated();
}

async function assertRoomForToken(tx: Transaction, actor: Actor): Promise<void> {
  const tokens = await tx.db.selectFrom('apiTokens').select('id').where('userId', '=', actor.id).execute();
  if (tokens.length >= MAX_TOKENS_PER_PERSON) {
    throw conflict(
      msg('You may have at most {limit} tokens. Revoke one first.', { limit: MAX_TOKENS_PER_PERSON }),
    );
  }
}

export async function revokeTokens(tx: Transaction, { userIds }: Facts['AccessRevoked']): Promise<void> {
  await tx.db.deleteFrom('apiTokens').where(isAnyOf('userId', userIds)).execute();
}

export async function revokeTokensOfNonStaff(
  tx: Transaction,
  { userIds }: Facts['RolesChanged'],
): Promise<void> {
  await tx.db
    .deleteFrom('apiTokens')
    .where(isAnyOf('userId', userIds))
    .where(sql<boolean>`not (select roles && ${STAFF_ROLES}::text[] from users where users.id = user_id)`)
    .execute();
}
