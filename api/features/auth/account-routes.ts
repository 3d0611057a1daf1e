import { z } from 'zod';
import { msg, sayTo, translate } from '../../../languages/server';
import { route } from '../../platform/http/route';
import { problem } from '../../platform/problems';
import { REQUIRED, emailShape, messageShape } from '../../platform/shapes';
import { readCookies } from './cookies';
import { currentUserShape, signInBy } from './current-user';
import { acceptInvitation } from './invitations';
import { changePassword, checkOwnPassword, confirmEmail, requestEmailConfirmation } from './own-account';
import { MAX_PASSWORD_LENGTH, hashPassword, passwordShape } from './passwords';
import { codeShape } from './proof-of-owner';
import { requestRecovery, setPasswordByLink } from './recovery';
import { register, registrationShape } from './registration';
import { throttle } from './throttle';

const tokenShape = z.string().min(1, problem(REQUIRED));
const passwordChoiceShape = z.object({ token: tokenShape, password: passwordShape });
const currentPasswordShape = z.string().min(1, problem(REQUIRED)).max(MAX_PASSWORD_LENGTH);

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
    body: passwordChoiceShape.extend({ code: codeShape.nullish() }),
    output: currentUserShape,
    handle: async (call) => {
      await throttle(call, 'choose-password');
      const choice = { token: call.body.token, passwordHash: await hashPassword(call.body.password) };
      return signInBy({ ...call, code: call.body.code }, (tx) => acceptInvitation(tx, choice));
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
      return {
        message: sayTo(
          call,
          msg('If this address has an account, a link to reset its password is on its way.'),
        ),
      };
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
        message: sayTo(
          call,
          msg('Your password is changed, and you are signed out everywhere. Sign in with the new one.'),
        ),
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
    handle: async ({ body, request, language, identify, write }) => {
      await write(async (tx) => identify(await confirmEmail(tx, body.token, readCookies(request))));
      return { message: translate(msg('Your email address is confirmed.'), language) };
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
      return {
        message: sayTo(actor, msg('Your password is changed, and your other devices are signed out.')),
      };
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
      return {
        message: sayTo(
          actor,
          msg('A link is on its way to {email}. Open it to confirm the address.', { email: body.email }),
        ),
      };
    },
  }),
];
