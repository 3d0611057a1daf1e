import { z } from 'zod';
import { networkOf } from '../../platform/access/network';
import { spendRate } from '../../platform/access/rates';
import type { Services } from '../../platform/actions/transaction';
import { route } from '../../platform/http/route';
import { REQUIRED, emailShape, messageShape } from '../../platform/shapes';
import { MINUTE } from '../../platform/time';
import { readCookies } from './cookies';
import { currentUserShape, signInBy } from './current-user';
import { acceptInvitation } from './invitations';
import { changePassword, checkOwnPassword, confirmEmail, requestEmailConfirmation } from './own-account';
import { MAX_PASSWORD_LENGTH, hashPassword, passwordShape } from './passwords';
import { requestRecovery, setPasswordByLink } from './recovery';
import { register, registrationShape } from './registration';

const tokenShape = z.string().min(1, REQUIRED);
const passwordChoiceShape = z.object({ token: tokenShape, password: passwordShape });
const currentPasswordShape = z.string().min(1, REQUIRED).max(MAX_PASSWORD_LENGTH);

/** Bounds the hashing and the mail that a visitor can cause. Each kind has the allowance of a classroom's sign-ins. */
function throttle(
  { services, now, address }: { services: Services; now: string; address: string },
  kind: string,
): Promise<void> {
  const limit = services.settings.rates.failedSignInsPerAddress;
  return spendRate(services.database.db, now, {
    key: `${kind}:${networkOf(address)}`,
    limit,
    windowMs: 15 * MINUTE,
    message: `Too many requests from your network: the limit is ${limit} in 15 minutes. Try again later.`,
  });
}

/** Getting an account, and getting back into one. */
export const accountRoutes = [
  route({
    method: 'post',
    path: '/api/users/registration',
    summary: 'Register',
    permission: 'public',
    body: registrationShape,
    output: currentUserShape,
    handle: async (call) => {
      await throttle(call, 'register');
      const { password, ...person } = call.body;
      const passwordHash = await hashPassword(password);
      return signInBy(call, (tx) => register(tx, { ...person, passwordHash }));
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/accept-invitation',
    summary: 'Accept an invitation',
    permission: 'public',
    body: passwordChoiceShape,
    output: currentUserShape,
    handle: async (call) => {
      await throttle(call, 'choose-password');
      const choice = { token: call.body.token, passwordHash: await hashPassword(call.body.password) };
      return signInBy(call, (tx) => acceptInvitation(tx, choice));
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/password-recovery',
    summary: 'Ask for a password reset link',
    permission: 'public',
    body: z.object({ email: emailShape }),
    output: messageShape,
    handle: async (call) => {
      await throttle(call, 'recover');
      await call.write(async (tx) => {
        const userId = await requestRecovery(tx, call.body.email);
        if (userId) call.identify(userId);
      });
      return { message: 'If this address has an account, a link to reset its password is on its way.' };
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/reset-password',
    summary: 'Reset a password',
    permission: 'public',
    body: passwordChoiceShape,
    output: messageShape,
    handle: async (call) => {
      await throttle(call, 'choose-password');
      const choice = { token: call.body.token, passwordHash: await hashPassword(call.body.password) };
      await call.write(async (tx) => call.identify(await setPasswordByLink(tx, 'reset', choice)));
      return {
        message: 'Your password is changed, and you are signed out everywhere. Sign in with the new one.',
      };
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/confirm-email',
    summary: 'Confirm an email address',
    permission: 'public',
    body: z.object({ token: tokenShape }),
    output: messageShape,
    handle: async ({ body, request, identify, write }) => {
      await write(async (tx) => identify(await confirmEmail(tx, body.token, readCookies(request))));
      return { message: 'Your email address is confirmed.' };
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/change-password',
    summary: "Change one's password",
    permission: 'signedIn',
    loginOnly: true,
    body: z.object({ currentPassword: currentPasswordShape, newPassword: passwordShape }),
    output: messageShape,
    handle: async ({ services, actor, credential, body, write }) => {
      const checkedHash = await checkOwnPassword(services, actor, body.currentPassword);
      const passwordHash = await hashPassword(body.newPassword);
      await write((tx) => changePassword(tx, { actor, credential }, { checkedHash, passwordHash }));
      return { message: 'Your password is changed, and your other devices are signed out.' };
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/change-email',
    summary: "Ask to change or confirm one's email address",
    permission: 'signedIn',
    loginOnly: true,
    body: z.object({ currentPassword: currentPasswordShape, email: emailShape }),
    output: messageShape,
    handle: async ({ services, actor, body, write }) => {
      await checkOwnPassword(services, actor, body.currentPassword);
      await write((tx) => requestEmailConfirmation(tx, actor, body.email));
      return { message: `A link is on its way to ${body.email}. Open it to confirm the address.` };
    },
  }),
];
