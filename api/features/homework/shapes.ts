import { z } from 'zod';
import { msg } from '../../../languages/server';
import { pageQueryShape } from '../../platform/db/paging';
import { attachedFileShape, fileIdsShape } from '../../platform/files/attached';
import { problem } from '../../platform/problems';
import { clearable, commaListShape, flagShape, idShape, nameShape, textShape } from '../../platform/shapes';
import { personShape } from '../accounts';

const MAX_MARK_LENGTH = 20;

const stateShape = z.enum(['TO_DO', 'HANDED_IN', 'RETURNED']);
export type HomeworkState = z.infer<typeof stateShape>;

export const handInShape = z
  .object({
    id: z.string(),
    summaryId: z.string(),
    version: z.int(),
    student: personShape,
    text: z.string().nullable(),
    files: z.array(attachedFileShape),
    late: z.boolean(),
    handedInAt: z.string(),
    handedInBy: personShape.nullable(),
    feedback: z.string().nullable(),
    mark: z.string().nullable(),
    returnedAt: z.string().nullable(),
    returnedBy: personShape.nullable(),
  })
  .meta({ id: 'HandIn' });
export type HandIn = z.infer<typeof handInShape>;

export const homeworkItemShape = z
  .object({
    id: z.string(),
    summaryId: z.string(),
    meetingId: z.string(),
    className: z.string(),
    classStart: z.string(),
    teacher: personShape,
    student: personShape,
    text: z.string().nullable(),
    due: z.string().nullable(),
    worksheets: z.array(attachedFileShape),
    comment: z.string().nullable(),
    state: stateShape,
    late: z.boolean(),
    pastDue: z.boolean(),
    handIn: handInShape.nullable(),
    canHandIn: z.boolean(),
    canReturn: z.boolean(),
  })
  .meta({ id: 'HomeworkItem' });
export type HomeworkItem = z.infer<typeof homeworkItemShape>;

export const homeworkQueryShape = pageQueryShape.extend({
  scope: z.enum(['FAMILY', 'TAUGHT']).optional(),
  studentId: idShape.optional(),
  summaryIds: commaListShape(idShape).optional(),
  meetingId: idShape.optional(),
  batchId: idShape.optional(),
  states: commaListShape(stateShape).optional(),
  late: flagShape.optional(),
  current: flagShape.optional(),
  order: z.enum(['DUE_FIRST', 'NEWEST_FIRST']).default('DUE_FIRST'),
});
export type HomeworkQuery = z.infer<typeof homeworkQueryShape>;

/** Names one student's homework. */
export const homeworkKeyShape = z.object({ summaryId: idShape, studentId: idShape });
export type HomeworkKey = z.infer<typeof homeworkKeyShape>;

export const workShape = homeworkKeyShape.extend({
  text: clearable(textShape),
  fileIds: fileIdsShape.nullish(),
});
export type Work = z.infer<typeof workShape>;

const markShape = nameShape.refine(
  (mark) => [...mark].length <= MAX_MARK_LENGTH,
  problem(msg('Use at most {limit} characters, such as 8/10 or B+.', { limit: MAX_MARK_LENGTH })),
);

export const feedbackShape = z.object({
  feedback: textShape,
  mark: clearable(markShape),
  version: z.int32().nullish(),
});
export type Feedback = z.infer<typeof feedbackShape>;
