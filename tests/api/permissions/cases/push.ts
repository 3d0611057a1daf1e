import { Device } from '../../../support/push';
import { MEMBERS, permissionCase, unique } from '../case';

// A name that leads to loopback, which the guard would refuse to connect to.
const newSubscription = () => new Device(`https://localhost/${unique()}`).subscription;

export const cases = [
  permissionCase({
    route: 'GET /api/push/subscription',
    field: 'Query.pushState',
    all: MEMBERS,
    graphql: () => ['{ pushState { publicKey } }'],
  }),
  permissionCase({
    route: 'PUT /api/push/subscription',
    field: 'Mutation.pushSubscribe',
    all: MEMBERS,
    rest: () => ({ body: newSubscription() }),
    graphql: () => [
      'mutation ($input: PushSubscriptionInput!) { pushSubscribe(input: $input) { endpoint } }',
      { input: newSubscription() },
    ],
  }),
  permissionCase({
    route: 'DELETE /api/push/subscription',
    field: 'Mutation.pushUnsubscribe',
    all: MEMBERS,
    graphql: () => ['mutation { pushUnsubscribe { endpoint } }'],
  }),
];
