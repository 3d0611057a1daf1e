import { z } from 'zod';
import { pageQueryShape } from '../../platform/db/paging';
import { idShape } from '../../platform/shapes';
import { personShape } from '../accounts';

export const kindShape = z.enum([
  'COVER',
  'ABSENCE',
  'MAKE_UP',
  'OVERDUE_SUMMARY',
  'ABSENT_TWICE',
  'TRIAL_HELD',
  'CLASS_ENDING',
]);
export type AttentionKind = z.infer<typeof kindShape>;

const itemShape = z
  .object({
    meetingId: z.string(),
    start: z.string(),
    classId: z.string(),
    className: z.string(),
    batchName: z.string(),
    teacher: personShape,
    student: personShape.nullable(),
    summaryId: z.string().nullable(),
    detail: z.string().nullable(),
  })
  .meta({ id: 'AttentionItem' });
export type AttentionItem = z.infer<typeof itemShape>;

export const groupShape = z
  .object({ kind: kindShape, totalCount: z.int(), items: z.array(itemShape) })
  .meta({ id: 'AttentionGroup' });
export type AttentionGroup = z.infer<typeof groupShape>;

export const attentionQueryShape = z.object({
  kind: kindShape.optional(),
  studentId: idShape.optional(),
  perKind: pageQueryShape.shape.first,
});
export type AttentionQuery = z.infer<typeof attentionQueryShape>;
