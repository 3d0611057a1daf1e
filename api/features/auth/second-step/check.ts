import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import { refundRate, spendRate, type Rate } from '../../../platform/access/rates';
import type { Role } from '../../../platform/access/roles';
import type { Services } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { Refusal, badField } from '../../../platform/refusals';
import { hashSecret } from '../../../platform/secrets';
import { DAY, MINUTE } from '../../../platform/time';
import { counterOf, isRecoveryCode, tidyCode } from './codes';

const WRONG_CODES_PER_DAY = 30;

export const GUARDED_ROLES: readonly Role[] = ['ROOT_ADMIN', 'ADMIN', 'ACCOUNTANT'];

/** Whether a row of `users`, beside the row of `school`, must have a second step and has none. */
export const SECOND_STEP_DUE = sql<boolean>`(
  school.second_step_required and users.roles && ${GUARDED_ROLES}::text[]
  and not exists (select from second_steps where second_steps.user_id = users.id and secret is not null)
)`;

/** The first step was right. `fields.code` tells a client to send the same request again, with a code. */
export class CodeNeeded extends Refusal {
  constructor(readonly userId: string) {
    const message = msg('Enter the code from your authenticator app, or a recovery code.');
    super('UNAUTHENTICATED', message, { fields: { code: message } });
  }
}

export const wrongCode = (): Refusal =>
  badField('code', msg('This code is wrong, or has been used. Try the next one that your app shows.'));

async function findSecret(db: Db, userId: string): Promise<string | undefined> {
  const step = await db
    .selectFrom('secondSteps')
    .select('secret')
    .where('userId', '=', userId)
    .executeTakeFirst();
  return step?.secret ?? undefined;
}

export async function hasSecondStep(db: Db, userId: string): Promise<boolean> {
  return (await findSecret(db, userId)) !== undefined;
}

/** Uses the code up. Call it outside a transaction, where a refusal would undo the count of wrong ones. */
export async function spendCode(services: Services, userId: string, typed: string): Promise<void> {
  const code = tidyCode(typed);
  // Recovery codes have no limit, so that whoever has stolen a password cannot lock its owner out.
  const isRight = isRecoveryCode(code)
    ? await spendRecoveryCode(services.database.db, userId, code)
    : await spendAppCode(services, userId, code);
  if (!isRight) throw wrongCode();
}

async function spendRecoveryCode(db: Db, userId: string, code: string): Promise<boolean> {
  const hash = hashSecret(code);
  const spent = await db
    .updateTable('secondSteps')
    .set({ recoveryHashes: sql`array_remove(recovery_hashes, ${hash})` })
    .where('userId', '=', userId)
    .where(sql<boolean>`${hash} = any(recovery_hashes)`)
    .returning('userId')
    .executeTakeFirst();
  return spent !== undefined;
}

async function spendAppCode(services: Services, userId: string, code: string): Promise<boolean> {
  const { db } = services.database;
  const now = services.clock().toISOString();
  const secret = await findSecret(db, userId);
  if (!secret) return false;

  // Counted before the check, so that guesses sent all at once cannot pass the limit together.
  const rates = guessRates(services, secret);
  for (const rate of rates) await spendRate(db, now, rate);
  const counter = counterOf(secret, code, now);
  if (counter === undefined) return false;
  for (const rate of rates) await refundRate(db, rate);

  const spent = await db
    .updateTable('secondSteps')
    .set({ lastCounter: counter })
    .where('userId', '=', userId)
    .where('lastCounter', '<', counter)
    .returning('userId')
    .executeTakeFirst();
  return spent !== undefined;
}

/** From all networks together: six digits do not last against many. A new secret starts afresh. */
function guessRates({ settings }: Services, secret: string): Rate[] {
  const rate = (limit: number, windowMs: number): Rate => ({
    key: `second-step:${windowMs}:${hashSecret(secret)}`,
    limit,
    windowMs,
    message: msg('Too many wrong codes. Use a recovery code, or try again later.'),
  });
  return [rate(settings.rates.failedSignInsPerAccount, 15 * MINUTE), rate(WRONG_CODES_PER_DAY, DAY)];
}
