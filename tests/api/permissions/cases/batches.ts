import { ok } from '../../../support/client';
import { addBatch } from '../../../support/timetable';
import { permissionCase, type World } from '../case';
import { byIds, MANAGING, ownBatch, ownMeeting, SEEING } from '../timetable-fixtures';

async function ownEnrolment(world: World) {
  const batch = await ownBatch(world);
  return (await ok(world.school.root.get(`/api/batches/enrolments?ids=${batch.id}`)))[0];
}

export const cases = [
  permissionCase({
    route: 'GET /api/batches',
    field: 'Query.batches',
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: ({ batch }) => ({ path: `/api/batches?search=${encodeURIComponent(batch.name)}` }),
    graphql: ({ batch }) => [
      'query ($name: String) { batches(filter: { search: $name }) { nodes { id } } }',
      batch,
    ],
    shows: ({ batch }) => batch.id,
  }),
  permissionCase({
    route: 'GET /api/batches/get',
    field: 'Query.batch',
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: ({ batch }) => ({ path: `/api/batches/get?id=${batch.id}` }),
    graphql: ({ batch }) => ['query ($id: ID!) { batch(id: $id) { id } }', batch],
    shows: ({ batch }) => batch.id,
  }),
  byIds('/api/batches/rosters', (meeting) => meeting.batch.id),
  byIds('/api/batches/enrolments', (meeting) => meeting.batch.id),
  byIds('/api/batches/classes', (meeting) => meeting.batch.id),
  permissionCase({
    route: 'POST /api/batches/add',
    field: 'Mutation.batchCreate',
    ...MANAGING,
    prepare: ({ owners }) => ({
      name: 'Sample',
      coordinatorIds: [owners.COORDINATOR.id],
      studentIds: [],
      timeZone: 'UTC',
      startDate: '2027-01-01',
    }),
    rest: (body) => ({ body }),
    graphql: (input) => [
      'mutation ($input: BatchCreateInput!) { batchCreate(input: $input) { id } }',
      { input },
    ],
  }),
  permissionCase({
    route: 'PUT /api/batches/update',
    field: 'Mutation.batchUpdate',
    ...MANAGING,
    prepare: ownBatch,
    rest: ({ id }) => ({ body: { id, name: 'Renamed' } }),
    graphql: ({ id }) => [
      'mutation ($id: ID!) { batchUpdate(id: $id, input: { name: "Renamed" }) { id } }',
      { id },
    ],
  }),
  permissionCase({
    route: 'DELETE /api/batches/delete',
    field: 'Mutation.batchDelete',
    ...MANAGING,
    prepare: ownBatch,
    rest: ({ id }) => ({ path: `/api/batches/delete?id=${id}` }),
    graphql: ({ id }) => ['mutation ($id: ID!) { batchDelete(id: $id) { id } }', { id }],
  }),
  permissionCase({
    route: 'POST /api/batches/{id}/enrolments',
    field: 'Mutation.batchEnrol',
    ...MANAGING,
    prepare: async ({ school, owners }) => ({
      id: (await addBatch(school.root, { coordinators: [owners.COORDINATOR] })).id,
      input: { studentIds: [owners.STUDENT.id] },
    }),
    rest: ({ id, input }) => ({ path: `/api/batches/${id}/enrolments`, body: input }),
    graphql: (variables) => [
      'mutation ($id: ID!, $input: EnrolInput!) { batchEnrol(id: $id, input: $input) { id } }',
      variables,
    ],
  }),
  permissionCase({
    route: 'PUT /api/enrolments/{id}',
    field: 'Mutation.enrolmentUpdate',
    ...MANAGING,
    prepare: ownEnrolment,
    rest: ({ id }) => ({ path: `/api/enrolments/${id}`, body: { until: '2090-01-01' } }),
    graphql: ({ id }) => [
      'mutation ($id: ID!) { enrolmentUpdate(id: $id, input: { until: "2090-01-01" }) { id } }',
      { id },
    ],
  }),
  permissionCase({
    route: 'DELETE /api/enrolments/{id}',
    field: 'Mutation.enrolmentDelete',
    ...MANAGING,
    prepare: ownEnrolment,
    rest: ({ id }) => ({ path: `/api/enrolments/${id}` }),
    graphql: ({ id }) => ['mutation ($id: ID!) { enrolmentDelete(id: $id) { id } }', { id }],
  }),
];
