import { z } from 'zod';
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
    .min(1, 'Choose what happens to at least one meeting.')
    .max(MAX_STEPS, `Settle at most ${MAX_STEPS} meetings at a time.`)
    .refine(
      (steps) => new Set(steps.map((step) => step.meetingId)).size === steps.length,
      'List each meeting once.',
    ),
  note: clearable(textShape),
});
export type Settlement = z.infer<typeof settlementShape>;
