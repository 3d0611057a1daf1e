import { PASSWORD } from '../../../support/school';
import { EVERYONE, MEMBERS, permissionCase, ADMINS, TEACHERS } from '../case';

export const cases = [
  permissionCase({
    route: 'POST /api/authentication/login',
    public: true,
    freshLogin: true,
    rest: (_fixture, caller) => ({ body: { email: caller.email, password: PASSWORD } }),
  }),
  permissionCase({
    route: 'POST /api/authentication/setup',
    when: 'once the school is set up',
    refusedWith: 'CONFLICT',
    rest: () => ({
      body: {
        token: 'any',
        name: 'Late',
        email: 'late@example.com',
        password: PASSWORD,
        schoolName: 'Taken over',
        timeZone: 'UTC',
      },
    }),
  }),
  permissionCase({ route: 'GET /api/authentication/logout', public: true, freshLogin: true }),
  permissionCase({ route: 'GET /api/authentication/refresh-token', all: EVERYONE }),
  permissionCase({ route: 'GET /api/authentication/access', all: EVERYONE }),
  permissionCase({
    route: 'GET /api/authentication/current-user',
    field: 'Query.viewer',
    all: EVERYONE,
    graphql: () => ['{ viewer { user { id } } }'],
  }),
  permissionCase({ route: 'GET /api/events/head', all: EVERYONE }),
  permissionCase({
    field: 'Subscription.chatEvents',
    all: MEMBERS,
    graphql: () => ['subscription { chatEvents { __typename } }'],
  }),
  permissionCase({
    field: 'Subscription.recordEvents',
    all: MEMBERS,
    graphql: () => ['subscription { recordEvents { __typename } }'],
  }),
  permissionCase({
    field: 'Subscription.summaryEvents',
    all: [...ADMINS, ...TEACHERS, 'COORDINATOR', 'ACADEMIC_HEAD'],
    graphql: () => ['subscription { summaryEvents { __typename } }'],
  }),
  permissionCase({
    field: 'Subscription.calendarEvents',
    all: [...ADMINS, ...TEACHERS, 'COORDINATOR', 'ACADEMIC_HEAD', 'STUDENT'],
    graphql: () => ['subscription { calendarEvents { __typename } }'],
  }),
];
