import { DAY } from '../../../../api/platform/time';
import { addClass, classInput, slot } from '../../../support/timetable';
import { permissionCase, type World } from '../case';
import { byIds, freeTime, MANAGING, ownBatch, ownMeeting, SEEING } from '../timetable-fixtures';

async function newClass(world: World) {
  const day = freeTime().slice(0, 10);
  const slots = ['MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY'].map(
    (weekday) => slot(weekday, '10:00'),
  );
  return classInput({
    batch: await ownBatch(world),
    teacher: world.owners.TEACHER,
    slots,
    from: day,
    until: day,
  });
}

export const cases = [
  byIds('/api/classes', (meeting) => meeting.classId),
  byIds('/api/classes/meetings', (meeting) => meeting.classId),
  permissionCase({
    route: 'GET /api/classes/get',
    field: 'Query.class',
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: ({ classId }) => ({ path: `/api/classes/get?id=${classId}` }),
    graphql: ({ classId }) => ['query ($id: ID!) { class(id: $id) { id } }', { id: classId }],
    shows: ({ classId }) => classId,
  }),
  permissionCase({
    route: 'GET /api/classes/search',
    field: 'Query.classSearch',
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: ({ batch }) => ({ path: `/api/classes/search?search=${encodeURIComponent(batch.name)}` }),
    graphql: ({ batch }) => [
      'query ($search: String!) { classSearch(search: $search) { id } }',
      { search: batch.name },
    ],
    shows: ({ classId }) => classId,
  }),
  permissionCase({
    route: 'POST /api/classes/add',
    field: 'Mutation.classCreate',
    ...MANAGING,
    prepare: newClass,
    rest: (body) => ({ body }),
    graphql: (input) => [
      'mutation ($input: ClassCreateInput!) { classCreate(input: $input) { id } }',
      { input },
    ],
  }),
  permissionCase({
    route: 'POST /api/classes/add/preview',
    field: 'Query.classCreatePreview',
    ...MANAGING,
    prepare: newClass,
    rest: (body) => ({ body }),
    graphql: (input) => [
      'query ($input: ClassCreateInput!) { classCreatePreview(input: $input) { start } }',
      { input },
    ],
  }),
  permissionCase({
    route: 'PUT /api/classes/update',
    field: 'Mutation.classUpdate',
    ...MANAGING,
    prepare: (world) => ownMeeting(world),
    rest: ({ classId }) => ({ body: { id: classId, name: 'Renamed' } }),
    graphql: ({ classId }) => [
      'mutation ($id: ID!) { classUpdate(id: $id, input: { name: "Renamed" }) { id } }',
      { id: classId },
    ],
  }),
  permissionCase({
    route: 'POST /api/classes/update/preview',
    field: 'Query.classUpdatePreview',
    ...MANAGING,
    prepare: (world) => ownMeeting(world),
    rest: ({ classId }) => ({ body: { id: classId } }),
    graphql: ({ classId }) => [
      'query ($id: ID!) { classUpdatePreview(id: $id, input: {}) { start } }',
      { id: classId },
    ],
  }),
  permissionCase({
    route: 'DELETE /api/classes/delete',
    field: 'Mutation.classDelete',
    ...MANAGING,
    prepare: (world) => ownMeeting(world),
    rest: ({ classId }) => ({ path: `/api/classes/delete?id=${classId}` }),
    graphql: ({ classId }) => ['mutation ($id: ID!) { classDelete(id: $id) { id } }', { id: classId }],
  }),
  permissionCase({
    route: 'GET /api/classes/clock-changes',
    field: 'Query.clockChanges',
    ...MANAGING,
    prepare: async (world) => {
      const dayIn = (days: number) =>
        new Date(world.school.now().getTime() + days * DAY).toISOString().slice(0, 10);
      const teacher = await world.school.add('TEACHER');
      const year = { timeZone: 'Europe/Berlin', from: dayIn(-7), until: dayIn(300) };
      return addClass(world.school.root, { batch: await ownBatch(world), teacher, ...year });
    },
    graphql: () => ['{ clockChanges { meeting { batch { id } } } }'],
    shows: ({ batch }) => batch.id,
  }),
];
