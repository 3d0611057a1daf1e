import { z } from 'zod';
import { msg } from '../../../languages/server';
import { fileIdsShape } from '../../platform/files/attached';
import { problem } from '../../platform/problems';
import {
  clearable,
  commaListShape,
  dateShape,
  flagShape,
  idShape,
  MAX_PAGE_SIZE,
  textShape,
} from '../../platform/shapes';
import { periodQueryShape } from '../school';
import { presenceShape, statusShape } from './shapes';

const MAX_MINUTES = 480;
const MAX_STUDENTS = 500;
const MAX_CHAPTERS = 50;

const MINUTES = msg('Enter whole minutes, from 0 to {limit}.', { limit: MAX_MINUTES });
const minutesShape = z.int(problem(MINUTES)).min(0, problem(MINUTES)).max(MAX_MINUTES, problem(MINUTES));

const isUnique = (ids: string[]): boolean => new Set(ids).size === ids.length;

const attendanceShape = z
  .array(z.object({ studentId: idShape, presence: presenceShape }))
  .max(MAX_STUDENTS, problem(msg('List at most {limit} students.', { limit: MAX_STUDENTS })))
  .refine(
    (entries) => isUnique(entries.map((entry) => entry.studentId)),
    problem(msg('List each student once.')),
  );
export type AttendanceInput = z.infer<typeof attendanceShape>;

const chaptersShape = z
  .array(z.object({ chapterId: idShape, finished: z.boolean() }))
  .max(MAX_CHAPTERS, problem(msg('Choose at most {limit} chapters.', { limit: MAX_CHAPTERS })))
  .refine(
    (entries) => isUnique(entries.map((entry) => entry.chapterId)),
    problem(msg('List each chapter once.')),
  );
export type ChaptersInput = z.infer<typeof chaptersShape>;

const commentsShape = z
  .array(z.object({ studentId: idShape, text: clearable(textShape) }))
  .max(MAX_STUDENTS, problem(msg('List at most {limit} students.', { limit: MAX_STUDENTS })))
  .refine(
    (entries) => isUnique(entries.map((entry) => entry.studentId)),
    problem(msg('List each student once.')),
  );
export type CommentsInput = z.infer<typeof commentsShape>;

/** A summary as the caller last saw it. */
export const summaryRefShape = z.object({ id: idShape, version: z.int32() });
export type SummaryRef = z.infer<typeof summaryRefShape>;

export const draftShape = summaryRefShape.extend({
  minutes: minutesShape.nullish(),
  covered: clearable(textShape),
  homework: clearable(textShape),
  homeworkDue: clearable(dateShape),
  worksheetIds: fileIdsShape.nullish(),
  studentComments: commentsShape.nullish(),
  staffNote: clearable(textShape),
  attendance: attendanceShape.nullish(),
  chapters: chaptersShape.nullish(),
});
export type Draft = z.infer<typeof draftShape>;

export const submissionShape = draftShape.extend({
  minutes: minutesShape,
  covered: textShape,
  attendance: attendanceShape,
});
export type Submission = z.infer<typeof submissionShape>;

export const objectionShape = summaryRefShape.extend({ comment: textShape });
export type Objection = z.infer<typeof objectionShape>;

export const bulkApprovalShape = z.object({
  summaries: z
    .array(summaryRefShape)
    .min(1, problem(msg('Choose at least one summary.')))
    .max(MAX_PAGE_SIZE, problem(msg('Approve at most {limit} summaries at once.', { limit: MAX_PAGE_SIZE })))
    .refine((refs) => isUnique(refs.map((ref) => ref.id)), problem(msg('List each summary once.'))),
});

export const summaryKeysShape = z
  .object({ ids: commaListShape(idShape).optional(), meetingIds: commaListShape(idShape).optional() })
  .refine(
    ({ ids, meetingIds }) => !ids !== !meetingIds,
    problem(msg('Ask by summary or by meeting: exactly one of the two.')),
  );
export type SummaryKeys = z.infer<typeof summaryKeysShape>;

export const summaryFilterShape = z.object({
  scope: z.enum(['TAUGHT', 'OVERSEEN', 'ATTENDED']).optional(),
  statuses: commaListShape(statusShape).optional(),
  batchId: idShape.optional(),
  teacherId: idShape.optional(),
  subjectId: idShape.optional(),
  studentId: idShape.optional(),
  flagged: flagShape.optional(),
  overdue: flagShape.optional(),
  locked: flagShape.optional(),
  withHomework: flagShape.optional(),
  ...periodQueryShape.shape,
});
export type SummaryFilter = z.infer<typeof summaryFilterShape>;

export const orderShape = z.enum(['NEWEST_FIRST', 'OLDEST_FIRST']).default('NEWEST_FIRST');
export type SummaryOrder = z.infer<typeof orderShape>;

/** The length of a short list that has no further pages. */
export function countShape(most: number, byDefault: number): z.ZodDefault<z.ZodCoercedNumber> {
  const message = msg('Ask for 1 to {most}.', { most });
  return z.coerce
    .number(problem(message))
    .int(problem(message))
    .min(1, problem(message))
    .max(most, problem(message))
    .default(byDefault);
}
