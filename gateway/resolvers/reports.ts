import type { Resolvers } from '../schema.generated';

const REPORT_SLUGS = {
  CLASS_LOG: 'class-log',
  TEACHER_HOURS: 'teacher-hours',
  ATTENDANCE: 'attendance',
  COVERAGE: 'coverage',
  CANCELLATIONS: 'cancellations',
  BOOKED_SHARE: 'booked-share',
} as const;

/** REST takes the period, the filter and the other arguments side by side in its query string. */
function flat<Period, Filter, Others>({
  period,
  filter,
  ...others
}: { period: Period; filter?: Filter | null } & Others): { query: Period & Partial<Filter> & typeof others } {
  return { query: { ...period, ...(filter as Partial<Filter>), ...others } };
}

export const reportResolvers: Resolvers = {
  Query: {
    classLog: (_root, args, { rest }) => rest.get('/api/services/report', flat(args)),
    classTotals: (_root, args, { rest }) => rest.get('/api/services/report/summary', flat(args)),
    teacherHours: (_root, args, { rest }) => rest.get('/api/services/report/hours', flat(args)),
    teacherHoursMeetings: (_root, args, { rest }) =>
      rest.get('/api/services/report/hours/meetings', flat(args)),
    attendanceByStudent: (_root, args, { rest }) => rest.get('/api/services/report/attendance', flat(args)),
    attendanceByBatch: (_root, args, { rest }) =>
      rest.get('/api/services/report/attendance/batches', flat(args)),
    attendanceMarks: (_root, args, { rest }) => rest.get('/api/services/report/attendance/marks', flat(args)),
    coverage: (_root, args, { rest }) => rest.get('/api/services/report/coverage', flat(args)),
    cancellations: (_root, args, { rest }) => rest.get('/api/services/report/cancellations', flat(args)),
    reportChoices: (_root, args, { rest }) =>
      rest.get('/api/services/report/choices', { query: { ...args, report: REPORT_SLUGS[args.report] } }),
    periodLockPreview: (_root, args, { rest }) => rest.get('/api/services/report/lock', { query: args }),
  },
  Mutation: {
    periodLock: (_root, args, { rest }) => rest.post('/api/services/report/lock', { body: args }),
    periodUnlock: (_root, args, { rest }) => rest.post('/api/services/report/unlock', { body: args }),
  },
};
