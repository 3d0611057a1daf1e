import { sql } from 'kysely';
import { z } from 'zod';
import { msg } from '../../../languages/server';
import { may, type Actor } from '../../platform/access/permissions';
import type { Facts } from '../../platform/actions/facts';
import type { Services, Transaction } from '../../platform/actions/transaction';
import { forbidden, notFound } from '../../platform/refusals';
import { assertMayManage } from '../accounts';
import { isSecondStepRequired } from './second-step/actions';
import { findLinkOf } from './sign-on/links';

export const signInMethodsShape = z
  .object({
    id: z.string(),
    hasPassword: z.boolean(),
    secondStep: z.boolean(),
    secondStepRequired: z.boolean(),
    recoveryCodesLeft: z.int(),
    signOnName: z.string().nullable(),
    signOnLinked: z.boolean(),
    signOnEmail: z.string().nullable(),
  })
  .meta({ id: 'SignInMethods' });

/** One's own, or those of someone whom one manages. */
export async function readSignInMethods(
  { database: { db }, settings }: Services,
  actor: Actor,
  id: string,
): Promise<z.infer<typeof signInMethodsShape>> {
  if (id !== actor.id && !may(actor, 'USERS_MANAGE')) throw forbidden();
  const account = await db
    .selectFrom('users')
    .leftJoin('secondSteps', 'secondSteps.userId', 'users.id')
    .select(['id', 'roles'])
    .select(sql<boolean>`password_hash is not null`.as('hasPassword'))
    .select(sql<boolean>`secret is not null`.as('secondStep'))
    .select(sql<number>`coalesce(cardinality(recovery_hashes), 0)`.as('recoveryCodesLeft'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('person')));
  if (id !== actor.id) assertMayManage(actor, account);

  const link = await findLinkOf(db, settings, id);
  return {
    ...account,
    secondStepRequired: isSecondStepRequired(actor.school, account),
    signOnName: settings.signOn?.name ?? null,
    signOnLinked: link !== undefined,
    signOnEmail: link?.email ?? null,
  };
}

export async function eraseSignInMethods(tx: Transaction, { id }: Facts['PersonErased']): Promise<void> {
  await tx.db.deleteFrom('secondSteps').where('userId', '=', id).execute();
  await tx.db.deleteFrom('signOnLinks').where('userId', '=', id).execute();
}
