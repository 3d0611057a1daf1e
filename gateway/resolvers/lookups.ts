import type { LookupName, Resolvers } from '../schema.generated';

const LOOKUP_PATHS = {
  MEETING_STATUSES: '/api/data/meeting-status',
  CATEGORIES: '/api/data/category',
  TEACHER_SUMMARY_STATUSES: '/api/data/teacher-Class-summary-status',
  COORDINATOR_SUMMARY_STATUSES: '/api/data/coordinator-Class-summary-status',
  STUDENT_STATUSES: '/api/data/student-status-list',
  COUNTRIES: '/api/data/countries',
  ROLES: '/api/data/roles',
  SUBJECTS: '/api/data/get-all-subjects-data-lookup',
} as const satisfies Record<LookupName, string>;

const REASON_PATHS = {
  STUDENT: '/api/data/student-reason',
  TEACHER: '/api/data/teacher-reason',
  SCHOOL: '/api/data/bustan-reason',
} as const;

export const lookupResolvers: Resolvers = {
  Query: {
    reasons: (_root, { party }, { rest }) => rest.get(party ? REASON_PATHS[party] : '/api/data/all-reason'),
    lookup: (_root, { name }, { rest }) => rest.get(LOOKUP_PATHS[name]),
  },
};
