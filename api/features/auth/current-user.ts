import type { Response } from 'express';
import { z } from 'zod';
import type { Caller } from '../../platform/access/caller';
import { PERMISSIONS, may } from '../../platform/access/permissions';
import type { Services, Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { unauthenticated } from '../../platform/refusals';
import { readUser, userShape } from '../accounts';
import { findCaller } from './callers';
import { setCookies } from './cookies';
import type { SignedIn } from './logins';
import { CodeNeeded, hasSecondStep, spendCode } from './second-step/check';

export const currentUserShape = userShape
  .extend({ permissions: z.array(z.enum(PERMISSIONS)), secondStepDue: z.boolean() })
  .meta({ id: 'CurrentUser' });
type CurrentUser = z.infer<typeof currentUserShape>;

export async function readCurrentUser(db: Db, { actor, credential }: Caller): Promise<CurrentUser> {
  const permissions = PERMISSIONS.filter((permission) => may(actor, permission));
  return { ...(await readUser(db, actor, actor.id)), permissions, secondStepDue: credential.secondStepDue };
}

/** The answer of every route that signs someone in: their cookies, and who they are. */
export async function welcome(
  { services, response }: { services: Services; response: Response },
  { keys }: SignedIn,
): Promise<CurrentUser> {
  const { db } = services.database;
  const caller = await findCaller(db, services.clock().toISOString(), { accessKey: keys.accessKey });
  if (!caller) throw unauthenticated();
  setCookies(response, services.settings, keys);
  return readCurrentUser(db, caller);
}

interface PublicCall {
  services: Services;
  response: Response;
  write: (action: (tx: Transaction) => Promise<SignedIn>) => Promise<SignedIn>;
  identify: (userId: string) => void;
  /** For the second step. */
  code?: string | null;
}

/**
 * Runs an action that starts a login. Every way in comes through here, so none can miss the second step: the action
 * is undone for an account that has one, and runs again once the code is found right.
 */
export async function signInBy(
  call: PublicCall,
  action: (tx: Transaction) => Promise<SignedIn>,
): Promise<CurrentUser> {
  const attempt = (codeGivenBy?: string): Promise<SignedIn> =>
    call.write(async (tx) => {
      const login = await action(tx);
      // The audit entry commits with the action, so the person is named before it ends.
      call.identify(login.userId);
      if (login.userId !== codeGivenBy && (await hasSecondStep(tx.db, login.userId))) {
        throw new CodeNeeded(login.userId);
      }
      return login;
    });

  const signedIn = await attempt().catch(async (error: unknown) => {
    if (!(error instanceof CodeNeeded) || !call.code) throw error;
    await spendCode(call.services, error.userId, call.code);
    return attempt(error.userId);
  });
  return welcome(call, signedIn);
}
