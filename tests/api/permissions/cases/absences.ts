import { addDays, dayOf } from '../../../../api/platform/time';
import { reportAbsence, reportDays } from '../../../support/absences';
import { ok } from '../../../support/client';
import { ADMINS, EVERYONE, permissionCase, unique, type Case, type World } from '../case';
import { ownBatch, ownMeeting } from '../timetable-fixtures';

const REPORTING = { all: ADMINS, own: ['COORDINATOR', 'STUDENT'] } satisfies Partial<Case>;
const READING = {
  all: [...ADMINS, 'ACADEMIC_HEAD', 'SUPER_TEACHER'],
  own: ['COORDINATOR', 'TEACHER', 'STUDENT'],
} satisfies Partial<Case>;

async function toReport(world: World) {
  const meeting = await ownMeeting(world);
  return { meetingId: meeting.id, studentId: world.owners.STUDENT.id, reasonId: 'student-illness' };
}

async function absence(world: World) {
  return ok(reportAbsence(world.school.root, await ownMeeting(world), world.owners.STUDENT));
}

/** A student can have only so many ranges ahead, so each fixture clears the last. */
async function daysToReport(world: World) {
  const { root } = world.school;
  const studentId = world.owners.STUDENT.id;
  for (const { id } of await ok(root.get(`/api/absences/periods?studentId=${studentId}`))) {
    await ok(root.delete(`/api/absences/periods/${id}`));
  }
  await ownBatch(world);
  const day = addDays(dayOf(world.school.now().toISOString(), 'UTC'), 200 + (unique() % 100));
  return { studentId, from: day, until: day, reasonId: 'student-travel' };
}

async function period(world: World) {
  const { from } = await daysToReport(world);
  return ok(reportDays(world.owners.COORDINATOR, world.owners.STUDENT, from));
}

export const cases = [
  permissionCase({
    route: 'GET /api/absences',
    field: 'Query.absences',
    ...READING,
    prepare: absence,
    graphql: () => ['{ absences { nodes { id } } }'],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'GET /api/absences/of-meetings',
    ...READING,
    shownNothing: EVERYONE,
    prepare: absence,
    rest: ({ meetingId }) => ({ path: `/api/absences/of-meetings?ids=${meetingId}` }),
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'POST /api/absences',
    field: 'Mutation.absenceReport',
    ...REPORTING,
    prepare: toReport,
    rest: (body) => ({ body }),
    graphql: ({ meetingId, studentId, reasonId }) => [
      `mutation { absenceReport(meetingId: "${meetingId}", studentId: "${studentId}", reasonId: "${reasonId}") { id } }`,
    ],
  }),
  permissionCase({
    route: 'DELETE /api/absences/{id}',
    field: 'Mutation.absenceWithdraw',
    ...REPORTING,
    prepare: absence,
    rest: ({ id }) => ({ path: `/api/absences/${id}` }),
    graphql: ({ id }) => [`mutation { absenceWithdraw(id: "${id}") { deleted } }`],
  }),
  permissionCase({
    route: 'GET /api/absences/periods',
    field: 'Query.absencePeriods',
    ...REPORTING,
    prepare: period,
    graphql: () => ['{ absencePeriods { id } }'],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'POST /api/absences/periods',
    field: 'Mutation.absencePeriodReport',
    ...REPORTING,
    prepare: daysToReport,
    rest: (body) => ({ body }),
    graphql: (input) => [
      'mutation ($input: AbsencePeriodInput!) { absencePeriodReport(input: $input) { id } }',
      { input },
    ],
  }),
  permissionCase({
    route: 'DELETE /api/absences/periods/{id}',
    field: 'Mutation.absencePeriodWithdraw',
    ...REPORTING,
    prepare: period,
    rest: ({ id }) => ({ path: `/api/absences/periods/${id}` }),
    graphql: ({ id }) => [`mutation { absencePeriodWithdraw(id: "${id}") { deleted } }`],
  }),
];
