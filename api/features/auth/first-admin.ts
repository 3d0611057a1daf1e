import { z } from 'zod';
import { msg } from '../../../languages/server';
import { transact, type Services, type Transaction } from '../../platform/actions/transaction';
import { conflict, type Refusal } from '../../platform/refusals';
import { emailShape, nameShape, timeZoneShape } from '../../platform/shapes';
import { insertUser } from '../accounts';
import { needsSetup, updateSchool, lockSchool } from '../school';
import { startLogin, type SignedIn } from './logins';
import { hashPassword, passwordShape } from './passwords';
import { issueSecretLink, redeemSecretLink } from './secret-links';

export const setupShape = z.object({
  token: z.string(),
  name: nameShape,
  email: emailShape,
  password: passwordShape,
  schoolName: nameShape,
  timeZone: timeZoneShape,
});

type Setup = Omit<z.infer<typeof setupShape>, 'password'> & { passwordHash: string };

export const alreadySetUp = (): Refusal => conflict(msg('This school is already set up. Sign in instead.'));

/** On a database with no users, makes the Root_admin from the settings, or else a link to the set-up page. */
export async function prepareFirstAdmin(
  services: Services,
  given: { email: string; password: string } | undefined,
): Promise<{ setupLink: string } | undefined> {
  if (!(await needsSetup(services.database.db))) return undefined;
  const admin = given && {
    name: 'Administrator',
    email: emailShape.parse(given.email),
    passwordHash: await hashPassword(passwordShape.parse(given.password)),
    timeZone: 'UTC',
  };
  return transact(services, async (tx) => {
    if (!(await lockEmptySchool(tx))) return undefined;
    if (!admin) return { setupLink: await issueSecretLink(tx, 'setup', null) };
    await insertRootAdmin(tx, admin);
    return undefined;
  });
}

export async function setUpSchool(
  tx: Transaction,
  { token, schoolName, ...admin }: Setup,
): Promise<SignedIn> {
  if (!(await lockEmptySchool(tx))) throw alreadySetUp();
  await redeemSecretLink(tx, 'setup', token);
  await updateSchool(tx, { name: schoolName, timeZone: admin.timeZone });
  return startLogin(tx, await insertRootAdmin(tx, admin));
}

/** Nodes that start together queue on this lock, so that only one finds the school empty. */
async function lockEmptySchool(tx: Transaction): Promise<boolean> {
  await lockSchool(tx);
  return needsSetup(tx.db);
}

async function insertRootAdmin(tx: Transaction, admin: Omit<Setup, 'token' | 'schoolName'>): Promise<string> {
  await tx.db.deleteFrom('secretLinks').where('purpose', '=', 'setup').execute();
  const { id } = await insertUser(tx, { ...admin, roles: ['ROOT_ADMIN'] });
  return id;
}
