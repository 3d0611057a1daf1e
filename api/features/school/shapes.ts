import { z } from 'zod';

export const schoolShape = z
  .object({
    name: z.string(),
    timeZone: z.string(),
    registrationOpen: z.boolean(),
    coordinatorsMayApprove: z.boolean(),
    studentDirectChat: z.boolean(),
    lockedThrough: z.iso.date().nullable(),
  })
  .meta({ id: 'School' });
export type School = z.infer<typeof schoolShape>;
