import { z } from 'zod';
import { msg, translate } from '../../../languages/server';
import { STAFF_ROLES, hasRole } from '../../platform/access/roles';
import { route } from '../../platform/http/route';
import { problem } from '../../platform/problems';
import { REQUIRED, byIdShape, messageShape } from '../../platform/shapes';
import { needsSetup } from '../school';
import { clearCookies, readCookies } from './cookies';
import { currentUserShape, readCurrentUser, signInBy, welcome } from './current-user';
import { alreadySetUp, setUpSchool, setupShape } from './first-admin';
import { LOGIN_STATES, endLogin, readLoginState, refreshLogin } from './logins';
import { MAX_PASSWORD_LENGTH, hashPassword } from './passwords';
import { codeShape } from './proof-of-owner';
import { secondStepRoutes } from './second-step/routes';
import { checkPassword, signIn } from './sign-in';
import { readSignInMethods, signInMethodsShape } from './sign-in-methods';
import { signOnRoutes } from './sign-on/routes';

export const authRoutes = [
  route({
    method: 'post',
    path: '/api/authentication/setup',
    summary: 'Set up the school',
    permission: 'public',
    body: setupShape,
    output: currentUserShape,
    handle: async (call) => {
      // Before the hashing, or any visitor could keep the server busy with it.
      if (!(await needsSetup(call.db))) throw alreadySetUp();
      const { password, ...setup } = call.body;
      const passwordHash = await hashPassword(password);
      return signInBy(call, (tx) => setUpSchool(tx, { ...setup, passwordHash }));
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/login',
    summary: 'Sign in',
    permission: 'public',
    body: z.object({
      email: z.string().trim().toLowerCase().min(1, problem(REQUIRED)),
      password: z.string().min(1, problem(REQUIRED)).max(MAX_PASSWORD_LENGTH),
      code: codeShape.nullish(),
    }),
    output: currentUserShape,
    handle: async (call) => {
      const account = await checkPassword(
        call.services,
        { ...call.body, address: call.address },
        call.identify,
      );
      return signInBy({ ...call, code: call.body.code }, (tx) => signIn(tx, account));
    },
  }),
  route({
    method: 'get',
    path: '/api/authentication/refresh-token',
    summary: 'Renew the access cookie',
    permission: 'public',
    ownSiteOnly: true,
    output: currentUserShape,
    handle: async (call) =>
      welcome(call, await call.write((tx) => refreshLogin(tx, readCookies(call.request)))),
  }),
  route({
    method: 'get',
    path: '/api/authentication/logout',
    summary: 'Sign out',
    permission: 'public',
    writes: true,
    output: messageShape,
    handle: async ({ request, response, services, language, identify, write }) => {
      await write(async (tx) => {
        const userId = await endLogin(tx, readCookies(request));
        if (userId) identify(userId);
      });
      clearCookies(response, services.settings);
      return { message: translate(msg('You are signed out.'), language) };
    },
  }),
  route({
    method: 'get',
    path: '/api/authentication/current-user',
    summary: 'Read who is signed in',
    permission: 'signedIn',
    output: currentUserShape,
    handle: (call) => readCurrentUser(call.db, call),
  }),
  route({
    method: 'get',
    path: '/api/authentication/has-cookies',
    summary: 'Read whether the browser holds login cookies, and the state of their login',
    permission: 'public',
    output: z.object({ hasCookies: z.boolean(), login: z.enum(LOGIN_STATES) }),
    handle: async ({ request, db, now }) => {
      const keys = readCookies(request);
      return {
        hasCookies: Boolean(keys.accessKey ?? keys.refreshKey),
        login: await readLoginState(db, now, keys),
      };
    },
  }),
  route({
    method: 'get',
    path: '/api/authentication/access',
    summary: 'Read which login or token is in use, and when it ends',
    permission: 'signedIn',
    ownSiteOnly: true,
    output: z
      .object({
        userId: z.string(),
        credentialId: z.string(),
        expiresAt: z.string().nullable(),
        logPosition: z.int(),
        staff: z.boolean(),
      })
      .meta({ id: 'Access' }),
    handle: ({ actor, credential }) => ({
      userId: actor.id,
      credentialId: credential.id,
      expiresAt: credential.expiresAt,
      logPosition: credential.checkedAt,
      staff: hasRole(actor, ...STAFF_ROLES),
    }),
  }),
  route({
    method: 'get',
    path: '/api/users/{id}/sign-in-methods',
    summary: 'Read how a person signs in',
    permission: 'signedIn',
    params: byIdShape,
    output: signInMethodsShape,
    handle: ({ services, actor, params }) => readSignInMethods(services, actor, params.id),
  }),
  ...secondStepRoutes,
  ...signOnRoutes,
];
