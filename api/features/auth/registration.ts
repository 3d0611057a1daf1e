import { z } from 'zod';
import type { Transaction } from '../../platform/actions/transaction';
import { conflict, forbidden } from '../../platform/refusals';
import { emailShape, nameShape, timeZoneShape } from '../../platform/shapes';
import { needsSetup, readSchool } from '../school/queries';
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
});

type Registration = Omit<z.infer<typeof registrationShape>, 'password'> & { passwordHash: string };

export async function register(tx: Transaction, input: Registration): Promise<SignedIn> {
  const school = await readSchool(tx.db);
  if (await needsSetup(tx.db)) throw conflict('This school is not set up yet.');
  if (!school.registrationOpen) throw forbidden('Registration is closed. Ask the school for an invitation.');

  const timeZone = timeZoneShape.safeParse(input.timeZone).data ?? school.timeZone;
  const guest = await tx.db
    .insertInto('users')
    .values({ ...input, timeZone, roles: ['GUEST'], selfRegistered: true, createdAt: tx.now })
    .onConflict((existing) => existing.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!guest) {
    throw conflict('This address already has an account. Sign in, or recover the password.', 'email');
  }

  await mailSecretLinks(tx, 'confirmation', [{ ...input, id: guest.id }]);
  return startLogin(tx, guest.id);
}
