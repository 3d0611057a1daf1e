import type { Role } from '../../../../api/platform/access/roles';
import type { Rest } from '../../../support/replies';
import type { Member } from '../../../support/school';
import { approveSummary, seen, submitSummary, summaryInput, summaryOf } from '../../../support/summaries';
import { addBatch, addMeeting } from '../../../support/timetable';
import { ADMINS, TEACHERS, unique, type Case, type World } from '../case';

const OVERSEERS: Role[] = [...ADMINS, 'ACADEMIC_HEAD', 'SUPER_TEACHER'];
const LONG_AGO = Date.parse('2021-01-01T00:00:00Z');
const HOUR = 3_600_000;

/** A summary in a batch that the owning coordinator and student share, taught by `teacher`. */
type Summary = Rest<'Summary'>;

export async function summaryThatIs(
  status: 'PENDING' | 'SUBMITTED' | 'APPROVED',
  { school, owners }: World,
  teacher = owners.TEACHER,
) {
  const batch = await addBatch(school.root, {
    coordinators: [owners.COORDINATOR],
    students: [owners.STUDENT],
  });
  const name = `Summarised class ${unique()}`;
  const meeting = await addMeeting(school.root, { name, batch, teacher, start: LONG_AGO + unique() * HOUR });
  if (status === 'PENDING') return summaryOf(teacher, meeting);
  const submitted = await submitSummary(teacher, meeting);
  return status === 'APPROVED' ? approveSummary(school.root, submitted) : submitted;
}

const pendingOfOwner = (owner: Member, role: Role, world: World) =>
  summaryThatIs('PENDING', world, TEACHERS.includes(role) ? owner : undefined);

const reading: Case<Summary> = {
  all: OVERSEERS,
  own: ['COORDINATOR', 'TEACHER', 'STUDENT'],
  prepare: (world) => summaryThatIs('APPROVED', world),
  shows: ({ id }) => id,
};
const writing: Case<Summary> = { all: ADMINS, own: TEACHERS, prepareFor: pendingOfOwner };
const reviewing: Case<Summary> = {
  all: OVERSEERS,
  own: ['COORDINATOR'],
  prepare: (world) => summaryThatIs('SUBMITTED', world),
};
const approving: Case<Summary> = { all: ADMINS, prepare: (world) => summaryThatIs('SUBMITTED', world) };

const body =
  (more: object = {}) =>
  (summary: Summary) => ({ body: { ...seen(summary), ...more } });
const inBatch =
  (path: string) =>
  ({ batchId }: Summary) => ({ path: `${path}?batchId=${batchId}` });

const query =
  (selection: string) =>
  (summary: Summary): [string] => [
    `{ ${selection.replace('$id', `"${summary.id}"`).replace('$batch', `{ batchId: "${summary.batchId}" }`)} }`,
  ];

const move =
  (field: string, more = '') =>
  (summary: Summary): [string, Record<string, unknown>] => [
    `mutation ($id: ID!, $version: Int!) { ${field}(id: $id, version: $version ${more}) { id } }`,
    seen(summary),
  ];

export const cases: Case<Summary>[] = [
  {
    ...reading,
    route: 'GET /api/classes/summaries',
    field: 'Query.summaries',
    rest: inBatch('/api/classes/summaries'),
    graphql: query('summaries(filter: $batch) { nodes { id } }'),
  },
  {
    ...reading,
    route: 'GET /api/classes/summaries/get',
    field: 'Query.summary',
    rest: ({ id }) => ({ path: `/api/classes/summaries/get?ids=${id}` }),
    graphql: query('summary(id: $id) { id }'),
  },
  {
    ...reading,
    route: 'GET /api/classes/summaries/counts',
    field: 'Query.summaryCounts',
    rest: inBatch('/api/classes/summaries/counts'),
    graphql: query('summaryCounts(filter: $batch) { approved }'),
    shows: () => '"approved":1',
  },
  {
    ...reading,
    route: 'GET /api/classes/summaries/recent',
    rest: ({ batchId }) => ({ path: `/api/classes/summaries/recent?batchIds=${batchId}` }),
  },
  {
    ...reading,
    route: 'GET /api/classes/summaries/briefings',
    own: ['COORDINATOR', 'TEACHER'],
    shownNothing: ['STUDENT'],
    rest: ({ meetingId }) => ({ path: `/api/classes/summaries/briefings?meetingIds=${meetingId}` }),
    shows: ({ meetingId }) => meetingId,
  },
  {
    route: 'GET /api/classes/teacher/summary',
    own: TEACHERS,
    shownNothing: ADMINS,
    prepareFor: pendingOfOwner,
    rest: inBatch('/api/classes/teacher/summary'),
    shows: ({ id }) => id,
  },
  {
    ...reviewing,
    route: 'GET /api/classes/coordinator/summary',
    rest: inBatch('/api/classes/coordinator/summary'),
    shows: ({ id }) => id,
  },
  {
    ...approving,
    route: 'GET /api/classes/admin/summary',
    rest: inBatch('/api/classes/admin/summary'),
    shows: ({ id }) => id,
  },
  {
    ...reviewing,
    route: 'GET /api/classes/coordinator/activity',
    field: 'Query.summaryActivity',
    graphql: query('summaryActivity { summaryId }'),
    shows: ({ id }) => id,
  },
  {
    ...reviewing,
    route: 'GET /api/classes/coordinator/missing',
    field: 'Query.missingSummaries',
    prepare: (world) => summaryThatIs('PENDING', world),
    rest: inBatch('/api/classes/coordinator/missing'),
    graphql: query('missingSummaries(filter: $batch) { teacher { id } }'),
    shows: ({ meeting }) => meeting.teacher.id,
  },
  {
    ...writing,
    route: 'PUT /api/classes/teacher/update',
    field: 'Mutation.summarySaveDraft',
    rest: body(),
    graphql: move('summarySaveDraft', 'input: {}'),
  },
  {
    ...writing,
    route: 'POST /api/classes/teacher/submit',
    field: 'Mutation.summarySubmit',
    rest: (summary) => body(summaryInput(summary))(summary),
    graphql: (summary) => [
      'mutation ($id: ID!, $version: Int!, $input: SummaryInput!) { summarySubmit(id: $id, version: $version, input: $input) { id } }',
      { ...seen(summary), input: summaryInput(summary) },
    ],
  },
  {
    ...reviewing,
    route: 'POST /api/classes/coordinator/review',
    field: 'Mutation.summaryReview',
    rest: body(),
    graphql: move('summaryReview'),
  },
  {
    ...reviewing,
    route: 'POST /api/classes/coordinator/send-back',
    field: 'Mutation.summarySendBack',
    rest: body({ comment: 'Say more' }),
    graphql: move('summarySendBack', 'comment: "Say more"'),
  },
  {
    ...reviewing,
    route: 'POST /api/classes/coordinator/remind/{id}',
    field: 'Mutation.summaryRemind',
    async prepare(world) {
      await world.school.db.deleteFrom('summaryReminders').execute();
      return summaryThatIs('PENDING', world);
    },
    rest: ({ meeting }) => ({ path: `/api/classes/coordinator/remind/${meeting.teacher.id}` }),
    graphql: ({ meeting }) => [`mutation { summaryRemind(teacherId: "${meeting.teacher.id}") { count } }`],
  },
  {
    ...approving,
    route: 'POST /api/classes/admin/approve',
    field: 'Mutation.summaryApprove',
    rest: body(),
    graphql: move('summaryApprove'),
  },
  {
    ...approving,
    route: 'POST /api/classes/admin/approve-many',
    field: 'Mutation.summaryApproveMany',
    rest: (summary) => ({ body: { summaries: [seen(summary)] } }),
    graphql: (summary) => [
      'mutation ($summaries: [SummaryVersionInput!]!) { summaryApproveMany(summaries: $summaries) { id } }',
      { summaries: [seen(summary)] },
    ],
  },
  {
    ...approving,
    route: 'POST /api/classes/admin/reject',
    field: 'Mutation.summaryReject',
    rest: body({ comment: 'Wrong' }),
    graphql: move('summaryReject', 'comment: "Wrong"'),
  },
];
