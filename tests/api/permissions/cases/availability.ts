import type { Role } from '../../../../api/platform/access/roles';
import { HOUR, addDays, shift } from '../../../../api/platform/time';
import { addHoliday, addLeave, setHours } from '../../../support/availability';
import { ok } from '../../../support/client';
import type { Member } from '../../../support/school';
import { slot } from '../../../support/timetable';
import { ADMINS, permissionCase, TEACHERS, type Case, type World } from '../case';
import { freeTime, MANAGING, ownBatch, ownMeeting, SEEING } from '../timetable-fixtures';

const PLANNERS: Role[] = [...ADMINS, 'COORDINATOR'];
const WATCHING = { all: SEEING.all, own: ['TEACHER'] } satisfies Partial<Case>;
const EDITING = { all: PLANNERS, own: TEACHERS } satisfies Partial<Case>;

const SLOTS = [slot('MONDAY', '09:00')];
const WEEK = { from: '2027-01-04T00:00:00Z', to: '2027-01-11T00:00:00Z' };

function teacherOf(owner: Member, role: Role, { owners }: World) {
  return TEACHERS.includes(role) ? owner : owners.TEACHER;
}

function anHour() {
  const start = freeTime(2060);
  return { start, end: shift(start, HOUR) };
}

const approvedLeave = ({ school, owners }: World) => addLeave(school.root, owners.TEACHER, anHour());
const requestedLeave = ({ owners }: World) => addLeave(owners.TEACHER, owners.TEACHER, anHour());

async function leaveOverMeeting(world: World) {
  const { id: meetingId, start, end } = await ownMeeting(world);
  const { id } = await addLeave(world.school.root, world.owners.TEACHER, { start, end });
  return { id, meetingId };
}

async function holidayInput(world: World) {
  const day = freeTime(2070).slice(0, 10);
  return { name: 'Matrix holiday', from: day, until: day, batchIds: [(await ownBatch(world)).id] };
}

const ownHoliday = async (world: World) => addHoliday(world.school.root, await holidayInput(world));

function leaveAction(action: string, field: string, details: Partial<Case<{ id: string }>>) {
  return permissionCase({
    route: `POST /api/leaves/{id}/${action}`,
    field: `Mutation.${field}`,
    ...details,
    rest: ({ id }) => ({ path: `/api/leaves/${id}/${action}`, body: {} }),
    graphql: ({ id }) => [`mutation { ${field}(id: "${id}") { id } }`],
  });
}

const hoursCases = [
  permissionCase({
    route: 'GET /api/availability/teachers/{id}',
    field: 'Query.availability',
    ...WATCHING,
    prepare: ({ owners }) => owners.TEACHER,
    rest: ({ id }) => ({ path: `/api/availability/teachers/${id}` }),
    graphql: ({ id }) => [`{ availability(teacherId: "${id}") { timeZone } }`],
  }),
  permissionCase({
    route: 'GET /api/availability/hours',
    field: 'Query.statedHours',
    ...WATCHING,
    prepare: ({ owners }) => ok(setHours(owners.TEACHER, owners.TEACHER, SLOTS)),
    rest: () => ({ path: `/api/availability/hours?from=${WEEK.from}&to=${WEEK.to}` }),
    graphql: () => [`{ statedHours(from: "${WEEK.from}", to: "${WEEK.to}") { teacher { id } } }`],
    shows: ({ teacher }) => teacher.id,
  }),
  permissionCase({
    route: 'PUT /api/availability/teachers/{id}/hours',
    field: 'Mutation.availabilitySet',
    ...EDITING,
    prepareFor: teacherOf,
    rest: ({ id }) => ({ path: `/api/availability/teachers/${id}/hours`, body: { slots: SLOTS } }),
    graphql: ({ id }) => [
      'mutation ($id: ID!, $slots: [SlotInput!]!) { availabilitySet(teacherId: $id, slots: $slots) { time } }',
      { id, slots: SLOTS },
    ],
  }),
  permissionCase({
    route: 'PUT /api/availability/teachers/{id}/subjects',
    field: 'Mutation.teacherSubjectsSet',
    ...EDITING,
    prepareFor: teacherOf,
    rest: ({ id }) => ({ path: `/api/availability/teachers/${id}/subjects`, body: { subjectIds: [] } }),
    graphql: ({ id }) => [`mutation { teacherSubjectsSet(teacherId: "${id}", subjectIds: []) { timeZone } }`],
  }),
];

const leaveCases = [
  permissionCase({
    route: 'GET /api/leaves',
    field: 'Query.leaves',
    ...WATCHING,
    prepare: approvedLeave,
    rest: ({ start }) => ({ path: `/api/leaves?from=${start}` }),
    graphql: ({ start }) => [`{ leaves(from: "${start}") { nodes { id } } }`],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'GET /api/leaves/{id}',
    field: 'Query.leave',
    ...WATCHING,
    prepare: approvedLeave,
    rest: ({ id }) => ({ path: `/api/leaves/${id}` }),
    graphql: ({ id }) => [`{ leave(id: "${id}") { id } }`],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'POST /api/leaves',
    field: 'Mutation.leaveRequest',
    ...EDITING,
    prepareFor: teacherOf,
    rest: ({ id }) => ({ body: { teacherId: id, reasonId: 'teacher-leave', ...anHour() } }),
    graphql: ({ id }) => [
      `mutation ($start: DateTime!, $end: DateTime!) {
        leaveRequest(teacherId: "${id}", start: $start, end: $end, reasonId: "teacher-leave") { id }
      }`,
      anHour(),
    ],
  }),
  leaveAction('approve', 'leaveApprove', { all: PLANNERS, prepare: requestedLeave }),
  leaveAction('decline', 'leaveDecline', { all: PLANNERS, prepare: requestedLeave }),
  leaveAction('withdraw', 'leaveWithdraw', {
    ...EDITING,
    prepareFor: (owner, role, world) => addLeave(world.school.root, teacherOf(owner, role, world), anHour()),
  }),
  permissionCase({
    route: 'GET /api/availability/leave-meetings',
    ...WATCHING,
    prepare: leaveOverMeeting,
    rest: ({ id }) => ({ path: `/api/availability/leave-meetings?ids=${id}` }),
    shows: ({ meetingId }) => meetingId,
  }),
  permissionCase({
    route: 'GET /api/leaves/{id}/cover',
    field: 'Query.leaveCoverOptions',
    ...MANAGING,
    prepare: leaveOverMeeting,
    rest: ({ id }) => ({ path: `/api/leaves/${id}/cover` }),
    graphql: ({ id }) => [`{ leaveCoverOptions(id: "${id}") { meeting { id } } }`],
    shows: ({ meetingId }) => meetingId,
  }),
  permissionCase({
    route: 'POST /api/leaves/{id}/settle',
    field: 'Mutation.leaveSettle',
    ...MANAGING,
    prepare: leaveOverMeeting,
    rest: ({ id, meetingId }) => ({
      path: `/api/leaves/${id}/settle`,
      body: { steps: [{ meetingId, action: 'CANCEL' }] },
    }),
    graphql: ({ id, meetingId }) => [
      `mutation { leaveSettle(id: "${id}", steps: [{ meetingId: "${meetingId}", action: CANCEL }]) { id } }`,
    ],
  }),
];

const holidayCases = [
  permissionCase({
    route: 'GET /api/holidays',
    field: 'Query.holidays',
    ...SEEING,
    prepare: async (world) => {
      const { batch, start } = await ownMeeting(world);
      const day = addDays(start.slice(0, 10), 1);
      return addHoliday(world.school.root, { from: day, until: day, batchIds: [batch.id] });
    },
    rest: ({ from }) => ({ path: `/api/holidays?from=${from}&until=${from}` }),
    graphql: ({ from }) => [`{ holidays(from: "${from}", until: "${from}") { id } }`],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'POST /api/holidays',
    field: 'Mutation.holidayCreate',
    ...MANAGING,
    prepare: holidayInput,
    rest: (body) => ({ body }),
    graphql: (input) => [
      `mutation ($name: String!, $from: Date!, $until: Date!, $batchIds: [ID!]) {
        holidayCreate(name: $name, from: $from, until: $until, batchIds: $batchIds) { id }
      }`,
      input,
    ],
  }),
  permissionCase({
    route: 'DELETE /api/holidays/{id}',
    field: 'Mutation.holidayDelete',
    ...MANAGING,
    prepare: ownHoliday,
    rest: ({ id }) => ({ path: `/api/holidays/${id}` }),
    graphql: ({ id }) => [`mutation { holidayDelete(id: "${id}") { id } }`],
  }),
];

export const cases = [...hoursCases, ...leaveCases, ...holidayCases];
