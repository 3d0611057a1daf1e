import { EVERYONE, MEMBERS, permissionCase } from '../case';

const FIXED_LOOKUPS = [
  'meeting-status',
  'category',
  'student-reason',
  'teacher-reason',
  'bustan-reason',
  'all-reason',
  'teacher-Class-summary-status',
  'coordinator-Class-summary-status',
  'student-status-list',
  'roles',
];

export const cases = [
  permissionCase({ route: 'GET /api/data/countries', all: EVERYONE }),
  ...FIXED_LOOKUPS.map((name) => permissionCase({ route: `GET /api/data/${name}`, all: MEMBERS })),
  permissionCase({ field: 'Query.reasons', all: MEMBERS, graphql: () => ['{ reasons { id } }'] }),
  permissionCase({
    route: 'GET /api/data/get-all-subjects-data-lookup',
    field: 'Query.lookup',
    all: MEMBERS,
    graphql: () => ['{ lookup(name: SUBJECTS) { value } }'],
  }),
];
