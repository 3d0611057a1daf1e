import { z } from 'zod';
import { pageQueryShape, pageShape } from '../../platform/db/paging';
import { route } from '../../platform/http/route';
import { dateShape, flagShape } from '../../platform/shapes';
import { bookedShareShape } from '../free-time';
import { readMarks } from './attendance';
import { readBatchAttendance, readStudentAttendance } from './attendance-totals';
import { reportBookedShares } from './booked-share';
import { readCancellations } from './cancellations';
import { choicesQueryShape, readChoices } from './choices';
import { readClassTotals, readLoggedMeetings } from './class-log';
import { readCoverage } from './coverage';
import { exportQueryShape, exportReport } from './export/export-report';
import { readTeacherHours } from './hours';
import { previewLock } from './locking';
import {
  attendanceMarkShape,
  batchAttendanceShape,
  cancellationsShape,
  classTotalsShape,
  coverageShape,
  lockPreviewShape,
  loggedMeetingShape,
  marksQueryShape,
  meetingsQueryShape,
  namedShape,
  reportQueryShape,
  studentAttendanceShape,
  teacherHoursShape,
} from './shapes';

const ANY_REPORT = ['REPORT_CLASSES', 'REPORT_HOURS', 'REPORT_ATTENDANCE'] as const;
const PAGED = pageQueryShape.shape;

export const reportRoutes = [
  route({
    method: 'get',
    path: '/api/services/report',
    summary: 'Read the class log',
    permission: 'REPORT_CLASSES',
    query: meetingsQueryShape.extend(PAGED),
    output: pageShape(loggedMeetingShape),
    handle: (call) => readLoggedMeetings(call, 'class-log', call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/summary',
    summary: "Read the class log's totals",
    permission: 'REPORT_CLASSES',
    query: reportQueryShape,
    output: classTotalsShape,
    handle: (call) => readClassTotals(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/hours',
    summary: "Read teachers' hours",
    permission: 'REPORT_HOURS',
    query: reportQueryShape,
    output: z.array(teacherHoursShape),
    handle: (call) => readTeacherHours(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/hours/meetings',
    summary: "List the meetings behind teachers' hours",
    permission: 'REPORT_HOURS',
    query: meetingsQueryShape.omit({ chapterId: true }).extend(PAGED),
    output: pageShape(loggedMeetingShape),
    handle: (call) => readLoggedMeetings(call, 'teacher-hours', call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/attendance',
    summary: 'Read attendance by student',
    permission: 'REPORT_ATTENDANCE',
    query: reportQueryShape.extend({ flaggedOnly: flagShape.optional(), ...PAGED }),
    output: pageShape(studentAttendanceShape),
    handle: (call) => readStudentAttendance(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/attendance/batches',
    summary: 'Read attendance by batch',
    permission: 'REPORT_ATTENDANCE',
    query: reportQueryShape.extend(PAGED),
    output: pageShape(batchAttendanceShape),
    handle: (call) => readBatchAttendance(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/attendance/marks',
    summary: 'List the marks behind attendance',
    permission: 'REPORT_ATTENDANCE',
    query: marksQueryShape.extend(PAGED),
    output: pageShape(attendanceMarkShape),
    handle: (call) => readMarks(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/coverage',
    summary: 'Read chapter coverage by batch',
    permission: 'REPORT_CLASSES',
    query: reportQueryShape.extend(PAGED),
    output: pageShape(coverageShape),
    handle: (call) => readCoverage(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/cancellations',
    summary: 'Read cancellations by party and reason',
    permission: 'REPORT_CLASSES',
    query: reportQueryShape,
    output: z.array(cancellationsShape),
    handle: (call) => readCancellations(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/booked-share',
    summary: "Read how much of each teacher's hours is booked",
    permission: 'AVAILABILITY_SEE',
    query: reportQueryShape.omit({ batchId: true, studentId: true }),
    output: z.array(bookedShareShape),
    handle: (call) => reportBookedShares(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/choices',
    summary: 'List up to 50 names by which to filter a report',
    permission: ANY_REPORT,
    query: choicesQueryShape,
    output: z.array(namedShape),
    handle: (call) => readChoices(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/export',
    summary: 'Export a report',
    permission: ANY_REPORT,
    audit: true,
    query: exportQueryShape,
    output: 'file',
    handle: (call) => exportReport(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/services/report/lock',
    summary: 'List what locking a period would leave unapproved',
    permission: 'PERIOD_LOCK',
    query: z.object({ through: dateShape }),
    output: lockPreviewShape,
    handle: (call) => previewLock(call, call.query.through),
  }),
];
