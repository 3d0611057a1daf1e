import { z } from 'zod';
import { translate } from '../../../languages/server';
import { pageQueryShape, pageShape } from '../../platform/db/paging';
import { route } from '../../platform/http/route';
import { MAX_PAGE_SIZE, flagShape, idShape } from '../../platform/shapes';
import { listNotifications, markOwnRead } from './entries';
import { unsubscribe, unsubscribePage } from './mail/unsubscribe';
import { noteAttention, readSettings, saveSettings } from './settings';
import { notificationShape, settingsEditShape, settingsShape } from './shapes';

const byTokenShape = z.object({ token: z.string().max(300) });

export const notificationRoutes = [
  route({
    method: 'get',
    path: '/api/notifications',
    summary: "List one's notifications, newest first",
    permission: 'SCHOOL_MEMBER',
    query: pageQueryShape.extend({ unread: flagShape.optional() }),
    output: pageShape(notificationShape),
    handle: ({ db, actor, query }) => listNotifications(db, actor, query),
  }),
  route({
    method: 'post',
    path: '/api/notifications/read',
    summary: 'Mark notifications as read',
    permission: 'SCHOOL_MEMBER',
    audit: false,
    body: z.object({ ids: z.array(idShape).max(MAX_PAGE_SIZE).nullish() }),
    output: z.object({ unread: z.int() }),
    handle: ({ actor, body, write }) => write((tx) => markOwnRead(tx, actor, body.ids)),
  }),
  route({
    method: 'get',
    path: '/api/notifications/settings',
    summary: "Read one's notification settings",
    permission: 'SCHOOL_MEMBER',
    output: settingsShape,
    handle: ({ db, actor }) => readSettings(db, actor),
  }),
  route({
    method: 'put',
    path: '/api/notifications/settings',
    summary: "Change one's notification settings",
    permission: 'SCHOOL_MEMBER',
    body: settingsEditShape,
    output: settingsShape,
    handle: ({ actor, body, write }) =>
      write(async (tx) => {
        await saveSettings(tx, actor.id, body);
        return readSettings(tx.db, actor);
      }),
  }),
  route({
    method: 'post',
    path: '/api/notifications/attention',
    summary: 'Say whether one is using the app',
    permission: 'SCHOOL_MEMBER',
    audit: false,
    body: z.object({ active: z.boolean() }),
    output: z.object({ active: z.boolean() }),
    handle: async ({ actor, body, write }) => {
      await write((tx) => noteAttention(tx, actor, body.active));
      return body;
    },
  }),
  route({
    method: 'post',
    path: '/api/notifications/unsubscribe/{token}',
    summary: 'Unsubscribe from a kind of mail',
    permission: 'public',
    params: byTokenShape,
    output: z.object({ label: z.string() }),
    handle: async ({ params, identify, language, write }) => ({
      label: translate(await write((tx) => unsubscribe(tx, params.token, identify)), language),
    }),
  }),
  route({
    method: 'get',
    path: '/api/notifications/unsubscribe/{token}',
    summary: 'Go to the page that asks before unsubscribing',
    permission: 'public',
    params: byTokenShape,
    output: 'file',
    // Mail scanners open links, so a GET changes nothing.
    handle: ({ params, services, response }) => {
      response.status(303).location(unsubscribePage(services.settings, params.token));
      return { contentType: 'text/plain', body: '' };
    },
  }),
];
