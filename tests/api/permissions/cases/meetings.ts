import type { Role } from '../../../../api/platform/access/roles';
import { HOUR } from '../../../../api/platform/time';
import { ok } from '../../../support/client';
import type { Rest } from '../../../support/replies';
import type { Member } from '../../../support/school';
import { ADMINS, permissionCase, TEACHERS, type Case, type World } from '../case';
import { byIds, freeTime, MANAGING, ownMeeting, SEEING } from '../timetable-fixtures';

const MOVING = { all: ADMINS, own: ['COORDINATOR', ...TEACHERS] } satisfies Partial<Case>;

const REASON = { reasonId: 'school-timetable' };

const hourAfter = (instant: string) => new Date(Date.parse(instant) + HOUR).toISOString();

function meetingOf(owner: Member, role: Role, world: World) {
  return ownMeeting(world, TEACHERS.includes(role) ? owner : undefined);
}

async function cancelledMeeting(world: World) {
  return ok(world.school.root.post(`/api/meetings/${(await ownMeeting(world)).id}/cancel`, REASON));
}

async function holiday(world: World) {
  const { start, batch } = await ownMeeting(world);
  return { from: start.slice(0, 10), until: start.slice(0, 10), batchIds: [batch.id] };
}

function meetingAction<Meeting extends Rest<'Meeting'>>(
  action: string,
  field: string,
  details: Partial<Case<Meeting>>,
  bodyOf: (meeting: Meeting) => object,
) {
  const written = (body: object) =>
    Object.entries(body).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return permissionCase({
    route: `POST /api/meetings/{id}/${action}`,
    field: `Mutation.${field}`,
    ...details,
    rest: (meeting) => ({ path: `/api/meetings/${meeting.id}/${action}`, body: bodyOf(meeting) }),
    graphql: (meeting) => [
      `mutation { ${field}(${written({ id: meeting.id, ...bodyOf(meeting) }).join(', ')}) { id } }`,
    ],
  });
}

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
    route: 'GET /api/meetings/{id}/restore/preview',
    field: 'Query.meetingRestorePreview',
    ...MANAGING,
    prepare: cancelledMeeting,
    rest: ({ id }) => ({ path: `/api/meetings/${id}/restore/preview` }),
    graphql: ({ id }) => [`{ meetingRestorePreview(meetingId: "${id}") { start } }`],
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
    route: 'POST /api/meetings/holiday/started',
    field: 'Query.holidayStartedMeetings',
    ...MANAGING,
    prepare: holiday,
    rest: (body) => ({ body }),
    graphql: (days) => [
      `query ($from: Date!, $until: Date!, $batchIds: [ID!]) {
        holidayStartedMeetings(from: $from, until: $until, batchIds: $batchIds) { id }
      }`,
      days,
    ],
  }),
  permissionCase({
    route: 'POST /api/meetings/holiday/preview',
    field: 'Query.holidayPreview',
    ...MANAGING,
    prepare: holiday,
    rest: (body) => ({ body }),
    graphql: (days) => [
      `query ($from: Date!, $until: Date!, $batchIds: [ID!]) {
        holidayPreview(from: $from, until: $until, batchIds: $batchIds) { meetings }
      }`,
      days,
    ],
  }),
];

export const cases = [...calendarCases, ...meetingCases];
