import { z } from 'zod';
import { may } from '../../../platform/access/permissions';
import { everyPage } from '../../../platform/db/paging';
import type { FileReply } from '../../../platform/http/route';
import { forbidden } from '../../../platform/refusals';
import { MAX_PAGE_SIZE, flagShape } from '../../../platform/shapes';
import { replyWithTable } from '../../../platform/sheets/reply';
import { tableOf, type Table } from '../../../platform/sheets/table';
import { dayOf } from '../../../platform/time';
import { streamMarks } from '../attendance';
import { readBatchAttendance, readStudentAttendance } from '../attendance-totals';
import { BOOKED_SHARE_COLUMNS, reportBookedShares } from '../booked-share';
import { readCancellations } from '../cancellations';
import { streamLoggedMeetings } from '../class-log';
import { readCoverage } from '../coverage';
import { readTeacherHours } from '../hours';
import { PERMISSION_TO_READ, periodOf, type Reader } from '../scope';
import {
  marksQueryShape,
  meetingsQueryShape,
  type ChapterCoverage,
  type Coverage,
  type Report,
} from '../shapes';
import {
  BATCH_ATTENDANCE_COLUMNS,
  BATCH_ID,
  CANCELLATION_COLUMNS,
  CHAPTER_IDS,
  COVERAGE_COLUMNS,
  HOURS_COLUMNS,
  MEETING_IDS,
  STUDENT_ATTENDANCE_COLUMNS,
  STUDENT_ID,
  SUMMARY_TEXT_COLUMNS,
  TEACHER_ID,
  markColumns,
  meetingColumns,
  periodColumns,
  STUDENT_CANCELLATION_COLUMNS,
} from './columns';
import { exportFileName } from './file-name';

/** Every table that can be exported, with the report that it belongs to. */
const REPORT_OF = {
  'class-log': 'class-log',
  'teacher-hours': 'teacher-hours',
  'teacher-meetings': 'teacher-hours',
  attendance: 'attendance',
  'batch-attendance': 'attendance',
  'attendance-marks': 'attendance',
  coverage: 'coverage',
  cancellations: 'cancellations',
  'booked-share': 'booked-share',
} satisfies Record<string, Report>;

export const exportQueryShape = z.object({
  table: z.enum(Object.keys(REPORT_OF) as (keyof typeof REPORT_OF)[]),
  format: z.enum(['csv', 'xlsx']).default('csv'),
  ...meetingsQueryShape.shape,
  ...marksQueryShape.shape,
  flaggedOnly: flagShape.optional(),
});
type ExportQuery = z.infer<typeof exportQueryShape>;

export async function exportReport(reader: Reader, query: ExportQuery): Promise<FileReply> {
  if (!may(reader.actor, PERMISSION_TO_READ[REPORT_OF[query.table]])) throw forbidden();
  // A bad period must be refused now: once the file has begun, it can only be broken off.
  periodOf(reader, query);

  const table = await readTable(reader, query);
  const fileName = exportFileName(query, dayOf(reader.now, reader.actor.timeZone));
  return replyWithTable(table, { fileName, sheetName: query.table, format: query.format });
}

async function readTable(reader: Reader, query: ExportQuery): Promise<Table> {
  const { timeZone } = reader.actor.school;
  const period = periodColumns(periodOf(reader, query), timeZone);
  switch (query.table) {
    case 'class-log':
      return tableOf(streamLoggedMeetings(reader, 'class-log', query), {
        ...meetingColumns(timeZone),
        ...SUMMARY_TEXT_COLUMNS,
        ...MEETING_IDS,
      });
    case 'teacher-hours':
      return tableOf([await readTeacherHours(reader, query)], {
        ...HOURS_COLUMNS,
        ...period,
        ...STUDENT_CANCELLATION_COLUMNS,
        ...TEACHER_ID,
      });
    case 'teacher-meetings':
      return tableOf(streamLoggedMeetings(reader, 'teacher-hours', { ...query, chapterId: undefined }), {
        ...meetingColumns(timeZone),
        ...MEETING_IDS,
      });
    case 'attendance':
      return tableOf(
        everyPage((page) => readStudentAttendance(reader, { ...query, ...page })),
        { ...STUDENT_ATTENDANCE_COLUMNS, ...period, ...BATCH_ID, ...STUDENT_ID },
      );
    case 'batch-attendance':
      return tableOf(
        everyPage((page) => readBatchAttendance(reader, { ...query, ...page })),
        { ...BATCH_ATTENDANCE_COLUMNS, ...period, ...BATCH_ID },
      );
    case 'attendance-marks':
      return tableOf(streamMarks(reader, query), markColumns(timeZone));
    case 'coverage':
      return tableOf(streamChapters(reader, query), { ...COVERAGE_COLUMNS, ...period, ...CHAPTER_IDS });
    case 'booked-share':
      return tableOf([await reportBookedShares(reader, query)], {
        ...BOOKED_SHARE_COLUMNS,
        ...period,
        ...TEACHER_ID,
      });
    case 'cancellations':
      return tableOf([await readCancellations(reader, query)], { ...CANCELLATION_COLUMNS, ...period });
  }
}

async function* streamChapters(
  reader: Reader,
  query: ExportQuery,
): AsyncGenerator<(Coverage & ChapterCoverage)[]> {
  for await (const rows of everyPage((page) =>
    readCoverage(reader, { ...query, ...page, first: MAX_PAGE_SIZE }),
  )) {
    yield rows.flatMap((row) => row.chapters.map((chapter) => ({ ...row, ...chapter })));
  }
}
