import { ADMINS, EVERYONE, permissionCase } from '../case';

export const cases = [
  permissionCase({ route: 'GET /api/school/public', public: true }),
  permissionCase({ route: 'GET /api/school', all: EVERYONE }),
  permissionCase({
    route: 'PUT /api/school',
    field: 'Mutation.schoolUpdate',
    all: ADMINS,
    rest: () => ({ body: { name: 'Sample school' } }),
    graphql: () => ['mutation { schoolUpdate(input: { name: "Sample school" }) { name } }'],
  }),
  permissionCase({
    route: 'GET /api/school/outbox',
    field: 'Query.outbox',
    all: ADMINS,
    graphql: () => ['{ outbox { queued } }'],
  }),
  permissionCase({
    route: 'POST /api/school/outbox/held',
    field: 'Mutation.heldMailSettle',
    all: ADMINS,
    rest: () => ({ body: { send: false } }),
    graphql: () => ['mutation { heldMailSettle(send: false) { held } }'],
  }),
  permissionCase({
    route: 'POST /api/school/outbox/retry',
    field: 'Mutation.failedMailRetry',
    all: ADMINS,
    graphql: () => ['mutation { failedMailRetry { queued } }'],
  }),
  permissionCase({
    route: 'POST /api/school/outbox/resume',
    field: 'Mutation.pausedMailResume',
    all: ADMINS,
    graphql: () => ['mutation { pausedMailResume { queued } }'],
  }),
  permissionCase({
    route: 'POST /api/school/outbox/test',
    field: 'Mutation.testMailSend',
    all: ADMINS,
    graphql: () => ['mutation { testMailSend { address } }'],
  }),
  permissionCase({
    route: 'GET /api/audit',
    field: 'Query.auditEntries',
    all: ADMINS,
    graphql: () => ['{ auditEntries { totalCount } }'],
  }),
];
