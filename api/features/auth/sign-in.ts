import { msg } from '../../../languages/server';
import { networkOf } from '../../platform/access/network';
import { assertRateLeft, refundRate, spendRate, type Rate } from '../../platform/access/rates';
import type { Services, Transaction } from '../../platform/actions/transaction';
import { unauthenticated, type Refusal } from '../../platform/refusals';
import { hashSecret } from '../../platform/secrets';
import type { Rates } from '../../platform/settings';
import { MINUTE } from '../../platform/time';
import { startLogin, type SignedIn } from './logins';
import { isPassword } from './passwords';

const WINDOW_MINUTES = 15;
const RUNNING_PER_ALLOWED_FAILURE = 5;

interface Attempt {
  email: string;
  password: string;
  address: string;
}

interface Account {
  id: string;
  passwordHash: string | null;
}

const wrongPassword = (): Refusal => unauthenticated(msg('The email address or the password is wrong.'));
export const deactivated = (): Refusal =>
  unauthenticated(msg('This account is deactivated. Ask an admin of your school.'));

export async function checkPassword(
  services: Services,
  attempt: Attempt,
  identify: (userId: string) => void,
): Promise<Account> {
  const { settings, clock } = services;
  const { db } = services.database;
  const account = await db
    .selectFrom('users')
    .select(['id', 'passwordHash'])
    .where('email', '=', attempt.email)
    .executeTakeFirst();
  if (account) identify(account.id);

  const rates = failureRates(settings.rates, attempt);
  for (const rate of rates) await assertRateLeft(db, clock().toISOString(), rate);
  const isRight = await countedWhileRunning(services, attempt.address, () =>
    isPassword(attempt.password, account?.passwordHash),
  );

  if (!account || !isRight) {
    for (const rate of rates) await spendRate(db, clock().toISOString(), rate);
    throw wrongPassword();
  }
  // Guesses sent all at once pass the first check together, so a right one must pass it again.
  for (const rate of rates) await assertRateLeft(db, clock().toISOString(), rate);
  return account;
}

/** Bounds the hashing that one address can queue up before any of its attempts has failed. */
async function countedWhileRunning(
  { database: { db }, settings, clock }: Services,
  address: string,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const limit = settings.rates.failedSignInsPerAddress * RUNNING_PER_ALLOWED_FAILURE;
  const message = msg(
    'Too many sign-ins at once from your network: the limit is {limit, number}. Try again.',
    { limit },
  );
  const rate = { key: `signing-in:${networkOf(address)}`, limit, windowMs: MINUTE, message };
  try {
    await spendRate(db, clock().toISOString(), rate);
    return await check();
  } finally {
    await refundRate(db, rate);
  }
}

export async function signIn(tx: Transaction, checked: Account): Promise<SignedIn> {
  // A reset may have come while the password was being checked, and must not be outlived by this login.
  const account = await tx.db
    .selectFrom('users')
    .select(['passwordHash', 'active'])
    .where('id', '=', checked.id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (account?.passwordHash !== checked.passwordHash) throw wrongPassword();
  if (!account.active) throw deactivated();
  return startLogin(tx, checked.id);
}

/** The account's limit comes first: one person who keeps failing must not use up their classroom's. */
function failureRates(rates: Rates, { email, address }: Attempt): Rate[] {
  const rate = (key: string, limit: number): Rate => ({
    key,
    limit,
    windowMs: WINDOW_MINUTES * MINUTE,
    message: msg(
      'Too many failed sign-ins: the limit is {limit} in {windowMinutes} minutes. Try again later.',
      { limit, windowMinutes: WINDOW_MINUTES },
    ),
  });
  const network = networkOf(address);
  return [
    rate(`sign-in:${network}:${hashSecret(email)}`, rates.failedSignInsPerAccount),
    rate(`sign-in:${network}`, rates.failedSignInsPerAddress),
  ];
}
