import type { Response } from 'express';
import { z } from 'zod';
import { PERMISSIONS, may, type Actor } from '../../platform/access/permissions';
import type { Services, Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { unauthenticated } from '../../platform/refusals';
import { readUser, userShape } from '../accounts';
import { findActor } from './callers';
import { setCookies } from './cookies';
import type { SignedIn } from './logins';

export const currentUserShape = userShape
  .extend({ permissions: z.array(z.enum(PERMISSIONS)) })
  .meta({ id: 'CurrentUser' });
type CurrentUser = z.infer<typeof currentUserShape>;

export async function readCurrentUser(db: Db, actor: Actor): Promise<CurrentUser> {
  const permissions = PERMISSIONS.filter((permission) => may(actor, permission));
  return { ...(await readUser(db, actor, actor.id)), permissions };
}

/** The answer of every route that signs someone in: their cookies, and who they are. */
export async function welcome(
  { services, response }: { services: Services; response: Response },
  { userId, keys }: SignedIn,
): Promise<CurrentUser> {
  const actor = await findActor(services.database.db, userId);
  if (!actor) throw unauthenticated();
  setCookies(response, services.settings, keys);
  return readCurrentUser(services.database.db, actor);
}

interface PublicCall {
  services: Services;
  response: Response;
  write: (action: (tx: Transaction) => Promise<SignedIn>) => Promise<SignedIn>;
  identify: (userId: string) => void;
}

/** Runs an action that starts a login. Its audit entry commits with it, so the person is named before it ends. */
export async function signInBy(
  call: PublicCall,
  action: (tx: Transaction) => Promise<SignedIn>,
): Promise<CurrentUser> {
  const signedIn = await call.write(async (tx) => {
    const login = await action(tx);
    call.identify(login.userId);
    return login;
  });
  return welcome(call, signedIn);
}
