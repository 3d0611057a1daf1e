import type { Columns, Moment } from '../../../platform/sheets/table';
import { dayOf, shift } from '../../../platform/time';
import { WallClock } from '../../../platform/wall-clock';
import type { Period } from '../../school';
import type {
  AttendanceMark,
  BatchAttendance,
  Cancellations,
  ChapterCoverage,
  Coverage,
  LoggedMeeting,
  Named,
  StudentAttendance,
  TeacherHours,
} from '../shapes';

/** STUDENT_NO_SHOW as "Student no-show". */
function inWords(value: string): string {
  return value.charAt(0) + value.slice(1).toLowerCase().replace('no_show', 'no-show').replaceAll('_', ' ');
}

function yesOrNo(answer: boolean): string {
  return answer ? 'Yes' : 'No';
}

function momentOn(clock: WallClock, instant: string): Moment {
  const wallTime = new Date(clock.wallTimeOf(Date.parse(instant)));
  return { local: wallTime.toISOString().slice(0, 'YYYY-MM-DDTHH:MM'.length) };
}

// Names are not unique, so each table ends with ids. New columns go last: people's sheets count on positions.
export const BATCH_ID: Columns<{ batch: Named }> = { 'Batch id': (row) => row.batch.id };
export const TEACHER_ID: Columns<{ teacher: Named }> = { 'Teacher id': (row) => row.teacher.id };
export const STUDENT_ID: Columns<{ student: Named }> = { 'Student id': (row) => row.student.id };
export const MEETING_IDS: Columns<LoggedMeeting> = {
  'Meeting id': (row) => row.id,
  ...BATCH_ID,
  ...TEACHER_ID,
};
export const CHAPTER_IDS: Columns<Coverage & ChapterCoverage> = {
  ...BATCH_ID,
  'Subject id': (row) => row.subject.id,
  'Chapter id': (row) => row.chapterId,
};

/** For tables of totals, whose rows have no date of their own. */
export function periodColumns({ start, end }: Period, timeZone: string): Columns<unknown> {
  const from = { local: dayOf(start, timeZone) };
  const until = { local: dayOf(shift(end, -1), timeZone) };
  return { 'Period from': () => from, 'Period until': () => until };
}

export function meetingColumns(timeZone: string): Columns<LoggedMeeting> {
  const clock = new WallClock(timeZone);
  return {
    [`Start (${timeZone})`]: (row) => momentOn(clock, row.start),
    Class: (row) => row.name,
    Batch: (row) => row.batch.name,
    Subjects: (row) => row.subjects.join(', '),
    Teacher: (row) => row.teacher.name,
    Status: (row) => inWords(row.status),
    Summary: (row) => row.summaryStatus && inWords(row.summaryStatus),
    'Scheduled minutes': (row) => row.scheduledMinutes,
    'Approved minutes': (row) => row.approvedMinutes,
    'Unapproved minutes': (row) => row.unapprovedMinutes,
    Attended: (row) => row.attended,
    Expected: (row) => row.expected,
    Reason: ({ reason }) => reason && `${inWords(reason.party)}: ${reason.text}`,
    'Cancelled at': ({ cancelledAt }) => (cancelledAt ? momentOn(clock, cancelledAt) : null),
  };
}

export const SUMMARY_TEXT_COLUMNS: Columns<LoggedMeeting> = {
  Covered: (row) => row.covered,
  Homework: (row) => row.homework,
};

export const HOURS_COLUMNS: Columns<TeacherHours> = {
  Teacher: (row) => row.teacher.name,
  'Approved meetings': (row) => row.approvedMeetings,
  'Approved minutes': (row) => row.approvedMinutes,
  'Approved hours': (row) => Math.round((row.approvedMinutes * 100) / 60) / 100,
  'Of which student no-shows': (row) => row.studentNoShows,
  'Of which no-show minutes': (row) => row.studentNoShowMinutes,
  'Unapproved meetings': (row) => row.unapprovedMeetings,
  'Unapproved minutes': (row) => row.unapprovedMinutes,
  'Cancelled under 24 hours': (row) => row.lateCancellations,
  'Minutes cancelled late': (row) => row.lateCancellationMinutes,
};

export const BATCH_ATTENDANCE_COLUMNS: Columns<BatchAttendance> = {
  Batch: (row) => row.batch.name,
  Present: (row) => row.present,
  Late: (row) => row.late,
  Absent: (row) => row.absent,
  Excused: (row) => row.excused,
  Total: (row) => row.total,
  'Attendance (%)': ({ rate }) => (rate === null ? null : Math.round(rate * 100)),
};

export const STUDENT_ATTENDANCE_COLUMNS: Columns<StudentAttendance> = {
  Student: (row) => row.student.name,
  ...BATCH_ATTENDANCE_COLUMNS,
  'Most absences in a row': (row) => row.longestAbsence,
  'Repeated absence': (row) => yesOrNo(row.repeatedAbsence),
};

export function markColumns(timeZone: string): Columns<AttendanceMark> {
  const clock = new WallClock(timeZone);
  return {
    [`Start (${timeZone})`]: (row) => momentOn(clock, row.start),
    Class: (row) => row.name,
    Batch: (row) => row.batch.name,
    Teacher: (row) => row.teacher.name,
    Student: (row) => row.student.name,
    Attendance: (row) => inWords(row.presence),
    'Meeting id': (row) => row.meetingId,
    ...BATCH_ID,
    ...TEACHER_ID,
    ...STUDENT_ID,
  };
}

export const COVERAGE_COLUMNS: Columns<Coverage & ChapterCoverage> = {
  Batch: (row) => row.batch.name,
  Subject: (row) => row.subject.name,
  Chapter: (row) => row.title,
  Started: (row) => yesOrNo(row.started),
  'Finished on': ({ finishedOn }) => (finishedOn ? { local: finishedOn } : null),
  'Meetings in the period': (row) => row.meetings,
  'Batch last met on': ({ lastMetOn }) => (lastMetOn ? { local: lastMetOn } : null),
};

export const CANCELLATION_COLUMNS: Columns<Cancellations> = {
  Party: (row) => inWords(row.reason.party),
  Reason: (row) => row.reason.text,
  Meetings: (row) => row.meetings,
  'Under 24 hours': (row) => row.late,
  'Scheduled minutes': (row) => row.minutes,
};

export const STUDENT_CANCELLATION_COLUMNS: Columns<TeacherHours> = {
  'Cancelled late by students': (row) => row.lateStudentCancellations,
  'Minutes cancelled late by students': (row) => row.lateStudentCancellationMinutes,
};
