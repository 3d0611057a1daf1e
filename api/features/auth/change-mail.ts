import { msg, paragraphs } from '../../../languages/server';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { queueMail } from '../accounts';
import { readSchool } from '../school';

const CHANGES = {
  secondStepOn: msg('A second step was set up. Signing in now takes a code from that authenticator app.'),
  secondStepOff: msg('The second step was turned off. Signing in no longer takes a code.'),
  recoveryCodes: msg('New recovery codes were made. The earlier ones no longer work.'),
  linked: msg('An account at the school’s sign-in provider was linked. It can now be used to sign in.'),
  unlinked: msg('The account at the school’s sign-in provider was unlinked.'),
};
const IF_UNEXPECTED = msg('If you did not expect this, reset your password and tell your school.');

/** The owner hears of every change to the ways into their account, in case it was not theirs. */
export async function tellOfChange(
  tx: Transaction,
  userId: string,
  change: keyof typeof CHANGES,
): Promise<void> {
  const school = await readSchool(tx.db);
  await queueMail(tx, [userId], () => ({
    subject: msg('How you sign in to {school} has changed', { school: school.name }),
    body: paragraphs(CHANGES[change], IF_UNEXPECTED),
  }));
  await announce(tx, 'PeopleChanged', { userIds: [userId] });
}
