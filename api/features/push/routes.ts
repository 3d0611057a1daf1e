import { route } from '../../platform/http/route';
import { pushStateShape, subscriptionInputShape } from './shapes';
import { readPushState, subscribe, unsubscribe } from './subscriptions';

// A subscription belongs to a login, so none of these is for API tokens.
export const pushRoutes = [
  route({
    method: 'get',
    path: '/api/push/subscription',
    summary: "Read this login's push subscription",
    permission: 'SCHOOL_MEMBER',
    loginOnly: true,
    output: pushStateShape,
    handle: ({ db, credential }) => readPushState(db, credential.id),
  }),
  route({
    method: 'put',
    path: '/api/push/subscription',
    summary: 'Turn on push notifications in a browser',
    permission: 'SCHOOL_MEMBER',
    loginOnly: true,
    body: subscriptionInputShape,
    output: pushStateShape,
    handle: ({ actor, credential, body, write }) => write((tx) => subscribe(tx, { actor, credential }, body)),
  }),
  route({
    method: 'delete',
    path: '/api/push/subscription',
    summary: 'Turn off push notifications in a browser',
    permission: 'SCHOOL_MEMBER',
    loginOnly: true,
    output: pushStateShape,
    handle: ({ credential, write }) => write((tx) => unsubscribe(tx, credential.id)),
  }),
];
