import { z } from 'zod';
import { flagShape } from '../../platform/shapes';
import { roleNamed } from './values';

export const importQueryShape = z.object({
  role: z
    .string()
    .max(100)
    .transform(roleNamed)
    .refine((role) => role !== undefined, 'This is not a role.')
    .optional()
    .describe('For the lines that name no role. Without it, new people become students.'),
  dryRun: flagShape.optional().describe('Reports the outcomes, and stores nothing.'),
  invite: flagShape
    .optional()
    .describe(
      'Mails an invitation to everyone in the file who has no password, and no invitation that still works.',
    ),
});
export type ImportOptions = z.infer<typeof importQueryShape>;

const lineReportShape = z.object({
  line: z.int(),
  outcome: z.enum(['created', 'updated', 'unchanged', 'refused']),
  name: z.string(),
  email: z.string().nullable(),
  message: z.string(),
  /** The line is imported, but its message tells of something to check. */
  warning: z.boolean(),
  /** The earlier line for the same person, in a file that has one for each enrolment. */
  sameAsLine: z.int().optional(),
});
export type LineReport = z.infer<typeof lineReportShape>;

export const importReportShape = z.object({
  rows: z.array(lineReportShape),
  notes: z.array(z.string()),
  invited: z.int(),
});
export type ImportReport = z.infer<typeof importReportShape>;
