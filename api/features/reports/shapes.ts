import { z } from 'zod';
import { idShape } from '../../platform/shapes';
import { personShape } from '../accounts';
import { meetingStatusShape } from '../classes';
import { partyShape, reasonShape, SUMMARY_STATUSES } from '../lookups';
import { periodQueryShape } from '../school';

export const reportShape = z.enum([
  'class-log',
  'teacher-hours',
  'attendance',
  'coverage',
  'cancellations',
  'booked-share',
]);
export type Report = z.infer<typeof reportShape>;

export const reportQueryShape = periodQueryShape.extend({
  batchId: idShape.optional(),
  teacherId: idShape.optional(),
  subjectId: idShape.optional(),
  studentId: idShape.optional(),
});
export type ReportQuery = z.infer<typeof reportQueryShape>;

const figureShape = z.enum([
  'APPROVED',
  'UNAPPROVED',
  'STUDENT_NO_SHOW',
  'TEACHER_NO_SHOW',
  'CANCELLED',
  'LATE_CANCELLATION',
  'LATE_STUDENT_CANCELLATION',
]);
export type Figure = z.infer<typeof figureShape>;

/** Each narrows a list of meetings to those behind one total. */
export const meetingsQueryShape = reportQueryShape.extend({
  figure: figureShape.optional(),
  party: partyShape.optional(),
  reasonId: z.string().max(100).optional(),
  chapterId: idShape.optional(),
});
export type MeetingsQuery = z.infer<typeof meetingsQueryShape>;

const presenceShape = z.enum(['PRESENT', 'LATE', 'ABSENT', 'EXCUSED']);

export const marksQueryShape = reportQueryShape.extend({ presence: presenceShape.optional() });
export type MarksQuery = z.infer<typeof marksQueryShape>;

/** All that a report tells of a batch or a subject, which its reader may not be allowed to open. */
export const namedShape = z.object({ id: z.string(), name: z.string() }).meta({ id: 'Named' });
export type Named = z.infer<typeof namedShape>;

export const loggedMeetingShape = z
  .object({
    id: z.string(),
    name: z.string(),
    start: z.string(),
    batch: namedShape,
    teacher: personShape,
    subjects: z.array(z.string()),
    status: meetingStatusShape,
    reason: reasonShape.nullable(),
    cancelledAt: z.string().nullable(),
    summaryId: z.string().nullable(),
    summaryStatus: z.enum(SUMMARY_STATUSES).nullable(),
    scheduledMinutes: z.int(),
    approvedMinutes: z.int().nullable(),
    unapprovedMinutes: z.int().nullable(),
    attended: z.int().nullable(),
    expected: z.int().nullable(),
    covered: z.string().nullable(),
    homework: z.string().nullable(),
  })
  .meta({ id: 'LoggedMeeting' });
export type LoggedMeeting = z.infer<typeof loggedMeetingShape>;

export const classTotalsShape = z
  .object({
    meetings: z.int(),
    approved: z.int(),
    approvedMinutes: z.int(),
    unapproved: z.int(),
    cancelled: z.int(),
    teacherNoShows: z.int(),
  })
  .meta({ id: 'ClassTotals' });
export type ClassTotals = z.infer<typeof classTotalsShape>;

export const teacherHoursShape = z
  .object({
    teacher: personShape,
    approvedMeetings: z.int(),
    approvedMinutes: z.int(),
    unapprovedMeetings: z.int(),
    unapprovedMinutes: z.int(),
    studentNoShows: z.int(),
    studentNoShowMinutes: z.int(),
    lateCancellations: z.int(),
    lateCancellationMinutes: z.int(),
    lateStudentCancellations: z.int(),
    lateStudentCancellationMinutes: z.int(),
  })
  .meta({ id: 'TeacherHours' });
export type TeacherHours = z.infer<typeof teacherHoursShape>;

const tallyShape = z.object({
  batch: namedShape,
  present: z.int(),
  late: z.int(),
  absent: z.int(),
  excused: z.int(),
  total: z.int(),
  rate: z.number().nullable(),
});

export const batchAttendanceShape = tallyShape.meta({ id: 'BatchAttendance' });
export type BatchAttendance = z.infer<typeof batchAttendanceShape>;

export const studentAttendanceShape = tallyShape
  .extend({ student: personShape, longestAbsence: z.int(), repeatedAbsence: z.boolean() })
  .meta({ id: 'StudentAttendance' });
export type StudentAttendance = z.infer<typeof studentAttendanceShape>;

export const attendanceMarkShape = z
  .object({
    meetingId: z.string(),
    name: z.string(),
    start: z.string(),
    batch: namedShape,
    teacher: personShape,
    student: personShape,
    presence: presenceShape,
  })
  .meta({ id: 'AttendanceMark' });
export type AttendanceMark = z.infer<typeof attendanceMarkShape>;

const chapterCoverageShape = z
  .object({
    chapterId: z.string(),
    title: z.string(),
    started: z.boolean(),
    finishedOn: z.iso.date().nullable(),
    meetings: z.int(),
  })
  .meta({ id: 'ChapterCoverage' });
export type ChapterCoverage = z.infer<typeof chapterCoverageShape>;

export const coverageShape = z
  .object({
    batch: namedShape,
    subject: namedShape,
    metInPeriod: z.boolean(),
    lastMetOn: z.iso.date().nullable(),
    chapters: z.array(chapterCoverageShape),
  })
  .meta({ id: 'Coverage' });
export type Coverage = z.infer<typeof coverageShape>;

export const cancellationsShape = z
  .object({ reason: reasonShape, meetings: z.int(), late: z.int(), minutes: z.int() })
  .meta({ id: 'Cancellations' });
export type Cancellations = z.infer<typeof cancellationsShape>;

export const lockPreviewShape = z
  .object({ unapprovedCount: z.int(), unapprovedMinutes: z.int(), unapproved: z.array(loggedMeetingShape) })
  .meta({ id: 'PeriodLockPreview' });
export type LockPreview = z.infer<typeof lockPreviewShape>;
