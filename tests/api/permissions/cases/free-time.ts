import { setHours } from '../../../support/availability';
import { ok } from '../../../support/client';
import { slot } from '../../../support/timetable';
import { ADMINS, permissionCase, type Case, type World } from '../case';
import { SEEING } from '../timetable-fixtures';

const DAY = '2031-01-06';
const SEARCH = { from: DAY, until: DAY, minutes: 60, timeZone: 'UTC' };

async function teacherWithHours({ owners: { TEACHER: teacher } }: World) {
  await ok(setHours(teacher, teacher, [slot('MONDAY', '09:00', 480)]));
  return teacher;
}

const ON_A_TEACHER = { prepare: teacherWithHours, shows: ({ name }: { name: string }) => name };
const PLANNING = { all: [...ADMINS, 'COORDINATOR'] } satisfies Partial<Case>;
const WATCHING = { all: SEEING.all, own: ['TEACHER'] } satisfies Partial<Case>;

export const cases = [
  permissionCase({
    route: 'POST /api/free-times',
    field: 'Query.freeSlots',
    ...PLANNING,
    ...ON_A_TEACHER,
    rest: () => ({ body: SEARCH }),
    graphql: () => [
      'query ($input: FreeSlotsInput!) { freeSlots(input: $input) { teacher { name } } }',
      { input: SEARCH },
    ],
  }),
  permissionCase({
    field: 'Query.freeTimes',
    ...PLANNING,
    ...ON_A_TEACHER,
    graphql: () => [
      'query ($input: FreeSlotsInput!) { freeTimes(input: $input) { teachers { teacher { name } } } }',
      { input: SEARCH },
    ],
  }),
  permissionCase({
    route: 'GET /api/services/report/booked-share',
    field: 'Query.bookedShares',
    ...WATCHING,
    ...ON_A_TEACHER,
    rest: () => ({ path: `/api/services/report/booked-share?from=${DAY}&until=${DAY}` }),
    graphql: () => [`{ bookedShares(period: { from: "${DAY}", until: "${DAY}" }) { teacher { name } } }`],
  }),
  permissionCase({
    route: 'GET /api/services/report/export',
    when: 'of booked-share',
    ...WATCHING,
    ...ON_A_TEACHER,
    rest: () => ({ path: `/api/services/report/export?table=booked-share&from=${DAY}&until=${DAY}` }),
  }),
];
