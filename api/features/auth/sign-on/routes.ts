import { z } from 'zod';
import { msg, translate } from '../../../../languages/server';
import { refundRate } from '../../../platform/access/rates';
import { route } from '../../../platform/http/route';
import { byIdShape, messageShape } from '../../../platform/shapes';
import { readCookies, setCookies } from '../cookies';
import { currentUserShape, signInBy } from '../current-user';
import { checkOwner, codeShape, ownerProofShape } from '../proof-of-owner';
import { throttle, visitorRate } from '../throttle';
import { closeAttempt, identify, openAttempt } from './attempts';
import { linkOwnAccount, unlink } from './links';
import { authorisationRequest } from './provider';
import { signInAs } from './sign-in';

const departureShape = z.object({ url: z.string() });
/** The query string that the provider sent the browser back with. */
const answerShape = z.string().max(16_384);

export const signOnRoutes = [
  route({
    method: 'post',
    path: '/api/authentication/sign-on/start',
    summary: 'Start to sign in with the provider',
    permission: 'public',
    output: departureShape,
    handle: async (call) => {
      const { url, checks } = await authorisationRequest(call.services);
      await throttle(call, 'sign-on-start');
      const signOnKey = await call.write((tx) => openAttempt(tx, checks, null));
      setCookies(call.response, call.services.settings, { signOnKey });
      return { url };
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/sign-on/finish',
    summary: 'Sign in with the provider',
    permission: 'public',
    body: z.object({ answer: answerShape, code: codeShape.nullish(), timeZone: z.string().nullish() }),
    output: currentUserShape,
    handle: async (call) => {
      const { answer, code, timeZone } = call.body;
      await throttle(call, 'sign-on-finish');
      const attempt = { key: readCookies(call.request).signOnKey, loginId: null };
      const identity = await identify(call.services, attempt, answer);
      const user = await signInBy({ ...call, code }, async (tx) => {
        await closeAttempt(tx, attempt);
        return signInAs(tx, identity, timeZone);
      });
      // As with passwords, only failures count: a whole school may share one address.
      for (const kind of ['sign-on-start', 'sign-on-finish']) {
        await refundRate(call.db, visitorRate(call, kind));
      }
      return user;
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/sign-on/link/start',
    summary: "Start to link one's account at the provider",
    permission: 'signedIn',
    loginOnly: true,
    answersSecret: true,
    body: ownerProofShape,
    output: departureShape,
    handle: async (call) => {
      const { url, checks } = await authorisationRequest(call.services);
      await throttle(call, 'sign-on-link');
      await checkOwner(call, call.body);
      const signOnKey = await call.write((tx) => openAttempt(tx, checks, call.credential.id));
      setCookies(call.response, call.services.settings, { signOnKey });
      return { url };
    },
  }),
  route({
    method: 'post',
    path: '/api/authentication/sign-on/link/finish',
    summary: "Link one's account at the provider",
    permission: 'signedIn',
    loginOnly: true,
    body: z.object({ answer: answerShape }),
    output: messageShape,
    handle: async (call) => {
      const attempt = { key: readCookies(call.request).signOnKey, loginId: call.credential.id };
      const identity = await identify(call.services, attempt, call.body.answer);
      await call.write(async (tx) => {
        await linkOwnAccount(tx, call, identity);
        await closeAttempt(tx, attempt);
      });
      return { message: translate(msg('The account is linked.'), call.language) };
    },
  }),
  route({
    method: 'delete',
    path: '/api/users/{id}/sign-on',
    summary: "Unlink a person's account at the provider",
    permission: 'signedIn',
    loginOnly: true,
    params: byIdShape,
    output: messageShape,
    handle: async (call) => {
      await call.write((tx) => unlink(tx, call.actor, call.params.id));
      return { message: translate(msg('The account is unlinked.'), call.language) };
    },
  }),
];
