import { z } from 'zod';
import { flagShape } from '../../platform/shapes';
import { importQueryShape, importReportShape, lineReportShape } from '../../platform/sheets/import-shapes';
import { roleNamed } from './values';

export const rosterQueryShape = importQueryShape.extend({
  role: z
    .string()
    .max(100)
    .transform(roleNamed)
    .refine((role) => role !== undefined, 'This is not a role.')
    .optional()
    .describe('For the lines that name no role. Without it, new people become students.'),
  invite: flagShape
    .optional()
    .describe(
      'Mails an invitation to everyone in the file who has no password, and no invitation that still works.',
    ),
});
export type ImportOptions = z.infer<typeof rosterQueryShape>;

const rosterLineShape = lineReportShape.extend({
  email: z.string().nullable(),
  /** The earlier line for the same person, in a file that has one for each enrolment. */
  sameAsLine: z.int().optional(),
});
export type LineReport = z.infer<typeof rosterLineShape>;

export const rosterReportShape = importReportShape.extend({
  rows: z.array(rosterLineShape),
  invited: z.int(),
});
export type RosterReport = z.infer<typeof rosterReportShape>;
