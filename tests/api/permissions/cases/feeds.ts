import { ok } from '../../../support/client';
import { MEMBERS, permissionCase } from '../case';

const all = MEMBERS.filter((role) => role !== 'ACCOUNTANT');

export const cases = [
  permissionCase({
    route: 'GET /api/feeds/own',
    field: 'Query.calendarFeedCreatedAt',
    all,
    graphql: () => ['{ calendarFeedCreatedAt }'],
    prepareFor: async (owner, role, { strangers }) => {
      for (const member of [owner, strangers[role]]) await member.post('/api/feeds/own');
    },
  }),
  permissionCase({
    route: 'POST /api/feeds/own',
    field: 'Mutation.calendarFeedCreate',
    all,
    graphql: () => ['mutation { calendarFeedCreate }'],
  }),
  permissionCase({
    route: 'DELETE /api/feeds/own',
    field: 'Mutation.calendarFeedRevoke',
    all,
    graphql: () => ['mutation { calendarFeedRevoke }'],
  }),
  permissionCase({
    route: 'GET /api/feeds/{secret}/calendar.ics',
    when: 'with its secret',
    public: true,
    prepare: ({ owners }) => ok(owners.TEACHER.post('/api/feeds/own')),
    rest: ({ url }) => ({ path: new URL(url).pathname }),
  }),
];
