import { z } from 'zod';
import { msg } from '../../../../languages/server';
import { problem } from '../../../platform/problems';
import { clearable, idShape, instantShape, textShape } from '../../../platform/shapes';
import { freeTeacherShape } from '../planning/free-teachers';
import { meetingShape } from '../shapes/meeting';

export const MAX_STEPS = 100;

export const leaveMeetingsShape = z.object({ id: z.string(), meetings: z.array(meetingShape) });
export type LeaveMeetings = z.infer<typeof leaveMeetingsShape>;

export const coverOptionsShape = z
  .object({ meeting: meetingShape, substitutes: z.array(freeTeacherShape) })
  .meta({ id: 'CoverOptions' });
export type CoverOptions = z.infer<typeof coverOptionsShape>;

const stepShape = z.object({
  meetingId: idShape,
  action: z.enum(['COVER', 'MOVE', 'CANCEL'], 'Choose to cover, move or cancel it.'),
  teacherId: idShape.nullish(),
  start: instantShape.nullish(),
});
export type Step = z.infer<typeof stepShape>;

export const settlementShape = z.object({
  steps: z
    .array(stepShape)
    .min(1, problem(msg('Choose what happens to at least one meeting.')))
    .max(MAX_STEPS, problem(msg('Settle at most {limit} meetings at a time.', { limit: MAX_STEPS })))
    .refine(
      (steps) => new Set(steps.map((step) => step.meetingId)).size === steps.length,
      problem(msg('List each meeting once.')),
    ),
  note: clearable(textShape),
});
export type Settlement = z.infer<typeof settlementShape>;
