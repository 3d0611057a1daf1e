import type { Caller } from '../../platform/access/caller';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { findUrlProblem } from '../../platform/outbound/addresses';
import { badField, unauthenticated } from '../../platform/refusals';
import { ensureVapidKeys } from './keys';
import type { PushState, SubscriptionInput } from './shapes';

const MAX_SUBSCRIPTIONS_PER_PERSON = 10;

export async function readPushState(db: Db, loginId: string): Promise<PushState> {
  const { publicKey } = await ensureVapidKeys(db);
  const subscription = await db
    .selectFrom('pushSubscriptions')
    .select('endpoint')
    .where('loginId', '=', loginId)
    .executeTakeFirst();
  return { publicKey, endpoint: subscription?.endpoint ?? null };
}

/** A login has one subscription, and a browser's address belongs to the login that gave it last. */
export async function subscribe(
  tx: Transaction,
  { actor, credential }: Caller,
  input: SubscriptionInput,
): Promise<PushState> {
  const problem = findUrlProblem(input.endpoint, tx.settings);
  if (problem) throw badField('endpoint', problem);

  const loginId = credential.id;
  const loginIds = await lockLogins(tx, actor.id);
  if (!loginIds.includes(loginId)) throw unauthenticated();

  // Deleted rather than moved, so that what was queued for the browser's last user goes with it.
  await tx.db
    .deleteFrom('pushSubscriptions')
    .where('endpoint', '=', input.endpoint)
    .where('loginId', '<>', loginId)
    .execute();
  const subscription = { ...input, subscribedAt: tx.now };
  await tx.db
    .insertInto('pushSubscriptions')
    .values({ loginId, ...subscription })
    .onConflict((existing) => existing.column('loginId').doUpdateSet(subscription))
    .execute();
  await dropOldestSubscriptions(tx, actor.id);
  return readPushState(tx.db, loginId);
}

export async function unsubscribe(tx: Transaction, loginId: string): Promise<PushState> {
  await tx.db.deleteFrom('pushSubscriptions').where('loginId', '=', loginId).execute();
  return readPushState(tx.db, loginId);
}

/** Keeps a sign-out from removing the login meanwhile, and makes one person's browsers subscribe in turn. */
async function lockLogins(tx: Transaction, userId: string): Promise<string[]> {
  const logins = await tx.db
    .selectFrom('logins')
    .select('id')
    .where('userId', '=', userId)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return logins.map((login) => login.id);
}

async function dropOldestSubscriptions(tx: Transaction, userId: string): Promise<void> {
  const oldest = tx.db
    .selectFrom('pushSubscriptions')
    .innerJoin('logins', 'logins.id', 'loginId')
    .select('pushSubscriptions.id')
    .where('userId', '=', userId)
    .orderBy('subscribedAt', 'desc')
    .offset(MAX_SUBSCRIPTIONS_PER_PERSON);
  await tx.db.deleteFrom('pushSubscriptions').where('id', 'in', oldest).execute();
}
