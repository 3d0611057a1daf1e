import type { Role } from '../../../../api/roles';
import { DAY, HOUR } from '../../../../api/time';
import { ok, type Json } from '../../../support/client';
import type { Member } from '../../../support/school';
import { addBatch, addClass, addMeeting, classInput, slot } from '../../../support/timetable';
import { ADMINS, permissionCase, TEACHERS, unique, type Case, type World } from '../case';

const SEEING = {
  all: [...ADMINS, 'ACADEMIC_HEAD', 'SUPER_TEACHER', 'COORDINATOR'],
  own: ['TEACHER', 'STUDENT'],
} satisfies Partial<Case>;
const MANAGING = { all: ADMINS, own: ['COORDINATOR'] } satisfies Partial<Case>;
const MOVING = { all: ADMINS, own: ['COORDINATOR', ...TEACHERS] } satisfies Partial<Case>;

const REASON = { reasonId: 'school-timetable' };

/** Years away from other features' fixtures, which have the same teachers. */
const freeTime = (year = 2050) => new Date(Date.UTC(year, 0, 1) + unique() * DAY + 10 * HOUR).toISOString();
const hourAfter = (instant: string) => new Date(Date.parse(instant) + HOUR).toISOString();

function ownBatch({ school, owners }: World) {
  const people = { coordinators: [owners.COORDINATOR], students: [owners.STUDENT] };
  return addBatch(school.root, { ...people, name: `Matrix batch ${unique()}.`, startDate: '2000-01-01' });
}

async function ownMeeting(world: World, teacher = world.owners.TEACHER, start = freeTime()) {
  return addMeeting(world.school.root, { batch: await ownBatch(world), teacher, start });
}

function meetingOf(owner: Member, role: Role, world: World) {
  return ownMeeting(world, TEACHERS.includes(role) ? owner : undefined);
}

async function cancelledMeeting(world: World) {
  return ok(world.school.root.post(`/api/meetings/${(await ownMeeting(world)).id}/cancel`, REASON));
}

async function ownEnrolment(world: World) {
  const batch = await ownBatch(world);
  return (await ok(world.school.root.get(`/api/batches/enrolments?ids=${batch.id}`)))[0];
}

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

async function holiday(world: World) {
  const { start, batch } = await ownMeeting(world);
  return { from: start.slice(0, 10), until: start.slice(0, 10), batchIds: [batch.id] };
}

/** A read by `?ids=`, which no root field mirrors. */
function byIds(path: string, idOf: (meeting: Json) => string) {
  return permissionCase({
    route: `GET ${path}`,
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: (meeting) => ({ path: `${path}?ids=${idOf(meeting)}` }),
    shows: idOf,
  });
}

function meetingAction(
  action: string,
  field: string,
  details: Partial<Case>,
  bodyOf: (meeting: Json) => Json,
) {
  const written = (body: Json) =>
    Object.entries(body).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return permissionCase<Json>({
    route: `POST /api/meetings/{id}/${action}`,
    field: `Mutation.${field}`,
    ...details,
    rest: (meeting) => ({ path: `/api/meetings/${meeting.id}/${action}`, body: bodyOf(meeting) }),
    graphql: (meeting) => [
      `mutation { ${field}(${written({ id: meeting.id, ...bodyOf(meeting) }).join(', ')}) { id } }`,
    ],
  });
}

const batchCases = [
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

const classCases = [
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

const calendarCases = [
  byIds('/api/meetings', (meeting) => meeting.id),
  byIds('/api/meetings/students', (meeting) => meeting.id),
  permissionCase({
    route: 'GET /api/meetings/{id}',
    field: 'Query.meeting',
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: ({ id }) => ({ path: `/api/meetings/${id}` }),
    graphql: ({ id }) => ['query ($id: ID!) { meeting(id: $id) { id } }', { id }],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'GET /api/meetings/calendar',
    field: 'Query.meetings',
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: ({ start, end }) => ({ path: `/api/meetings/calendar?from=${start}&to=${end}` }),
    graphql: ({ start, end }) => [`{ meetings(from: "${start}", to: "${end}") { id } }`],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'GET /api/batches/schedules/timeframe',
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: ({ start, end }) => ({
      path: `/api/batches/schedules/timeframe?startDateTime=${start}&endDateTime=${end}`,
    }),
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'GET /api/meetings/upcoming',
    field: 'Query.upcomingMeetings',
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: ({ batch }) => ({ path: `/api/meetings/upcoming?batchId=${batch.id}` }),
    graphql: ({ batch }) => [`{ upcomingMeetings(filter: { batchId: "${batch.id}" }) { nodes { id } } }`],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'GET /api/meetings/needing-cover',
    field: 'Query.meetingsNeedingCover',
    ...MANAGING,
    prepare: async (world) => {
      const leaver = await world.school.add('TEACHER');
      const meeting = await ownMeeting(world, leaver);
      await world.school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', {
        id: leaver.id,
      });
      return meeting;
    },
    rest: ({ batch }) => ({ path: `/api/meetings/needing-cover?batchId=${batch.id}` }),
    graphql: ({ batch }) => [`{ meetingsNeedingCover(filter: { batchId: "${batch.id}" }) { nodes { id } } }`],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'GET /api/services/cancelled-meetings',
    field: 'Query.cancelledMeetings',
    all: [...ADMINS, 'ACADEMIC_HEAD', 'SUPER_TEACHER'],
    own: ['COORDINATOR', 'TEACHER'],
    prepare: cancelledMeeting,
    rest: ({ batch }) => ({ path: `/api/services/cancelled-meetings?batchId=${batch.id}` }),
    graphql: ({ batch }) => [`{ cancelledMeetings(filter: { batchId: "${batch.id}" }) { nodes { id } } }`],
    shows: ({ id }) => id,
  }),
];

const meetingCases = [
  meetingAction('reschedule', 'meetingReschedule', { ...MOVING, prepareFor: meetingOf }, ({ start }) => ({
    ...REASON,
    start: hourAfter(start),
  })),
  meetingAction('cancel', 'meetingCancel', { ...MOVING, prepareFor: meetingOf }, () => REASON),
  meetingAction('restore', 'meetingRestore', { ...MANAGING, prepare: cancelledMeeting }, () => ({})),
  meetingAction('make-up', 'meetingBookMakeUp', { ...MANAGING, prepare: cancelledMeeting }, ({ start }) => ({
    start: hourAfter(start),
  })),
  meetingAction(
    'teacher-no-show',
    'meetingMarkTeacherNoShow',
    { ...MANAGING, prepare: (world) => ownMeeting(world, undefined, freeTime(2001)) },
    () => ({}),
  ),
  meetingAction(
    'cover',
    'meetingAssignTeacher',
    {
      ...MANAGING,
      prepare: async (world) => ({ ...(await ownMeeting(world)), coverId: world.owners.SUPER_TEACHER.id }),
    },
    ({ coverId }) => ({ teacherId: coverId }),
  ),
  permissionCase({
    route: 'GET /api/meetings/{id}/preview',
    field: 'Query.meetingPreview',
    ...MOVING,
    prepareFor: meetingOf,
    rest: ({ id, end }) => ({ path: `/api/meetings/${id}/preview?start=${end}` }),
    graphql: ({ id, end }) => [`{ meetingPreview(id: "${id}", start: "${end}") { start } }`],
  }),
  permissionCase({
    route: 'GET /api/meetings/{id}/free-teachers',
    field: 'Query.freeTeachers',
    ...MANAGING,
    prepare: (world) => ownMeeting(world),
    rest: ({ id }) => ({ path: `/api/meetings/${id}/free-teachers` }),
    graphql: ({ id }) => [`{ freeTeachers(meetingId: "${id}") { teacher { id } } }`],
  }),
  permissionCase({
    route: 'POST /api/meetings/holiday',
    field: 'Mutation.holidayCancel',
    ...MANAGING,
    prepare: holiday,
    rest: (body) => ({ body }),
    graphql: (input) => [
      'mutation ($input: HolidayInput!) { holidayCancel(input: $input) { meetings } }',
      { input },
    ],
  }),
  permissionCase({
    route: 'POST /api/meetings/holiday/preview',
    field: 'Query.holidayPreview',
    ...MANAGING,
    prepare: holiday,
    rest: (body) => ({ body }),
    graphql: (days) => [
      'query ($from: Date!, $until: Date!, $batchIds: [ID!]) { holidayPreview(from: $from, until: $until, batchIds: $batchIds) { meetings } }',
      days,
    ],
  }),
];

export const cases = [...batchCases, ...classCases, ...calendarCases, ...meetingCases];
