import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';
import { flagShape } from '../../platform/shapes';
import { importQueryShape, importReportShape, lineReportShape } from '../../platform/sheets/import-shapes';
import type { Unworded } from '../../platform/sheets/report';
import { meansGuardian, roleNamed } from './values';

export const rosterQueryShape = importQueryShape.extend({
  role: z
    .string()
    .max(100)
    .transform((text) => (meansGuardian(text) ? 'GUARDIAN' : roleNamed(text)))
    .refine((role) => role !== undefined, problem(msg('This is not a role.')))
    .optional()
    .describe('For the lines that name no role. Without it, new people become students.'),
  invite: flagShape
    .optional()
    .describe(
      'Mails an invitation to everyone in the file who has no password, and no invitation that still works.',
    ),
  inviteGuardians: flagShape
    .optional()
    .describe('Does the same for the guardians, whom `invite` leaves out.'),
});
export type ImportOptions = z.infer<typeof rosterQueryShape>;

const rosterLineShape = lineReportShape.extend({
  email: z.string().nullable(),
  /** The earlier line for the same person, in a file that has one for each enrolment. */
  sameAsLine: z.int().optional(),
  /** A guardian's own line, whose person is counted under `guardians`. */
  isGuardian: z.boolean().optional(),
});
export type LineReport = Unworded<z.infer<typeof rosterLineShape>>;

export const rosterReportShape = importReportShape.extend({
  rows: z.array(rosterLineShape),
  invited: z.int(),
  /** Wherever in the file they stand. `linked` counts each guardian of each student. */
  guardians: z.object({ added: z.int(), updated: z.int(), linked: z.int(), invited: z.int() }),
  newBatches: z.array(z.string()),
});
export type RosterReport = z.infer<typeof rosterReportShape>;
