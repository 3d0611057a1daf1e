import { z } from 'zod';
import { msg } from '../../../languages/server';
import type { Transaction } from '../../platform/actions/transaction';
import { violatedConstraint } from '../../platform/db/errors';
import { conflict, forbidden } from '../../platform/refusals';
import { emailShape, languageShape, nameShape, timeZoneShape } from '../../platform/shapes';
import { insertUser } from '../accounts';
import { needsSetup, readSchool } from '../school';
import { mailSecretLinks } from './link-mail';
import { startLogin, type SignedIn } from './logins';
import { passwordShape } from './passwords';

/** Has no role: any that is sent is dropped. */
export const registrationShape = z.object({
  name: nameShape,
  email: emailShape,
  password: passwordShape,
  // A browser fills it in unseen, so an odd one must not stop the registration.
  timeZone: z.string().nullish(),
  language: languageShape.nullish(),
});

type Registration = Omit<z.infer<typeof registrationShape>, 'password'> & { passwordHash: string };

export async function register(tx: Transaction, input: Registration): Promise<SignedIn> {
  const id = await insertGuest(tx, input);
  await mailSecretLinks(tx, 'confirmation', [{ ...input, id }]);
  return startLogin(tx, id);
}

/** Returns the id. Someone who comes from the school's sign-in provider has no password, and a proven address. */
export async function insertGuest(
  tx: Transaction,
  input: Registration | (Omit<Registration, 'passwordHash'> & { emailProven: true }),
): Promise<string> {
  const school = await readSchool(tx.db);
  if (await needsSetup(tx.db)) throw conflict(msg('This school is not set up yet.'));
  if (!school.registrationOpen) {
    throw forbidden(msg('Registration is closed. Ask the school for an invitation.'));
  }

  const timeZone = timeZoneShape.safeParse(input.timeZone).data ?? school.timeZone;
  const values = { ...input, timeZone, selfRegistered: true };
  const guest = await insertUser(tx, { ...values, roles: ['GUEST'] }).catch(explainTakenAddress);
  return guest.id;
}

function explainTakenAddress(error: unknown): never {
  if (violatedConstraint(error) !== 'users_email_unique') throw error;
  throw conflict(msg('This address already has an account. Sign in, or recover the password.'), 'email');
}
