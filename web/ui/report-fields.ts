/** The fields of `Query` that are computed from meetings and their summaries. */
export const REPORT_FIELDS = [
  'attention',
  'classLog',
  'classTotals',
  'teacherHours',
  'teacherHoursMeetings',
  'attendanceByStudent',
  'attendanceByBatch',
  'attendanceMarks',
  'coverage',
  'periodLockPreview',
  'cancellations',
  'bookedShares',
];
