import { countUse } from '../../platform/access/rates';
import { transact, type Services, type Transaction } from '../../platform/actions/transaction';
import { HOUR } from '../../platform/time';
import { resetPassword } from '../accounts';
import { mailSecretLinks } from './link-mail';
import { removeSecondStep } from './second-step/actions';
import { deadLink, issueSecretLink, redeemSecretLink } from './secret-links';

const RECOVERY_MAILS_PER_HOUR = 5;

export interface PasswordChoice {
  token: string;
  passwordHash: string;
}

/** Returns whose address it is, for the audit log only: the caller answers the same either way. */
export async function requestRecovery(tx: Transaction, email: string): Promise<string | undefined> {
  const account = await findActiveAccount(tx, email);
  if (!account) return undefined;
  // Past the limit nothing is said, and the links already sent still work, so a stranger can neither flood nor block.
  const { count } = await countUse(tx.db, tx.now, { key: `recovery:${account.id}`, windowMs: HOUR });
  if (count <= RECOVERY_MAILS_PER_HOUR) await mailSecretLinks(tx, 'reset', [{ ...account, email }]);
  return account.id;
}

/** For whoever runs the server. Undefined where no active account has the address. */
export function issueResetLink(services: Services, email: string): Promise<string | undefined> {
  return transact(services, async (tx) => {
    const account = await findActiveAccount(tx, email.trim().toLowerCase());
    return account && issueSecretLink(tx, 'reset', account.id);
  });
}

/** Sets the password and signs the person out everywhere. Returns their id. */
export async function setPasswordByLink(
  tx: Transaction,
  purpose: 'reset' | 'invitation',
  { token, passwordHash }: PasswordChoice,
): Promise<string> {
  const { userId, sentTo } = await redeemSecretLink(tx, purpose, token);
  const wasCopied = purpose === 'invitation' && sentTo === null;
  const id = userId && (await resetPassword(tx, userId, { passwordHash, sentTo, wasCopied }));
  if (!id) throw deadLink();
  // Only whoever runs the server can make a reset link that is not mailed. A mailbox alone gets nobody past the step.
  if (purpose === 'reset' && sentTo === null) await removeSecondStep(tx, id);
  return id;
}

function findActiveAccount(
  tx: Transaction,
  email: string,
): Promise<{ id: string; name: string } | undefined> {
  return tx.db
    .selectFrom('users')
    .select(['id', 'name'])
    .where('email', '=', email)
    .where('active', '=', true)
    .executeTakeFirst();
}
