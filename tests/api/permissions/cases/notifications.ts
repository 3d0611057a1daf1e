import { createHmac } from 'node:crypto';
import { MEMBERS, permissionCase, type World } from '../case';

const all = MEMBERS;

/** The link that a mail to the teacher would carry. */
async function unsubscribePath({ school, owners }: World) {
  const state = await school.db.selectFrom('notificationState').selectAll().executeTakeFirstOrThrow();
  const claim = `${owners.TEACHER.id}~CHAT_UNREAD`;
  const signature = createHmac('sha256', state.unsubscribeKey).update(claim).digest('base64url');
  return `/api/notifications/unsubscribe/${claim}~${signature}`;
}

export const cases = [
  permissionCase({
    route: 'GET /api/notifications',
    field: 'Query.notifications',
    all,
    graphql: () => ['{ notifications { totalCount } }'],
  }),
  permissionCase({
    route: 'POST /api/notifications/read',
    field: 'Mutation.notificationsRead',
    all,
    rest: () => ({ body: {} }),
    graphql: () => ['mutation { notificationsRead }'],
  }),
  permissionCase({
    route: 'GET /api/notifications/settings',
    field: 'Query.notificationSettings',
    all,
    graphql: () => ['{ notificationSettings { reminderMinutes } }'],
  }),
  permissionCase({
    route: 'PUT /api/notifications/settings',
    field: 'Mutation.notificationSettingsUpdate',
    all,
    rest: () => ({ body: { reminderMinutes: 30 } }),
    graphql: () => [
      'mutation { notificationSettingsUpdate(input: { reminderMinutes: 30 }) { reminderMinutes } }',
    ],
  }),
  permissionCase({
    route: 'POST /api/notifications/attention',
    field: 'Mutation.attentionSignal',
    all,
    rest: () => ({ body: { active: true } }),
    graphql: () => ['mutation { attentionSignal(active: true) }'],
  }),
  permissionCase({
    field: 'Subscription.notificationEvents',
    all,
    graphql: () => ['subscription { notificationEvents { __typename } }'],
  }),
  ...['GET', 'POST'].map((method) =>
    permissionCase({
      route: `${method} /api/notifications/unsubscribe/{token}`,
      when: 'with its token',
      public: true,
      prepare: unsubscribePath,
      rest: (path) => ({ path }),
    }),
  ),
];
