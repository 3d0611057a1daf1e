import { z } from 'zod';
import { flagShape, idShape } from '../../platform/shapes';
import { importQueryShape, importReportShape, lineReportShape } from '../../platform/sheets/import-shapes';

export const MAX_ROWS = 20_000;
export const MAX_MEETINGS = 100_000;

const emptyShape = z.literal('').transform(() => undefined);

export const timetableQueryShape = importQueryShape.extend({
  dryRun: flagShape.or(emptyShape).optional().describe('Reports the outcomes, and stores nothing.'),
  batchId: idShape.or(emptyShape).optional().describe('For the lines that name no batch.'),
  teacherId: idShape.or(emptyShape).optional().describe('For the lines that name no teacher.'),
  notify: flagShape.optional().describe('Tells teachers and families of their new classes.'),
});
export type ImportOptions = z.infer<typeof timetableQueryShape>;

const timetableLineShape = lineReportShape.extend({
  batch: z.string(),
  teacher: z.string(),
  when: z.string(),
  /** Those that the line adds, and that go ahead. */
  meetings: z.int(),
});
export type LineReport = z.infer<typeof timetableLineShape>;

const addedShape = z.object({
  classes: z.int(),
  meetings: z.int(),
  batches: z.int(),
  enrolments: z.int(),
  holidays: z.int(),
});
export type Added = z.infer<typeof addedShape>;

export const timetableReportShape = importReportShape.extend({
  rows: z.array(timetableLineShape),
  added: addedShape,
});
export type TimetableReport = z.infer<typeof timetableReportShape>;
