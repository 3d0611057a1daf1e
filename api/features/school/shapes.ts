import { z } from 'zod';
import { nameShape, timeZoneShape } from '../../platform/shapes';

const MAX_NOTICE_HOURS = 720;
const NOTICE = `Enter whole hours, from 0 to ${MAX_NOTICE_HOURS}.`;

export const schoolShape = z
  .object({
    name: z.string(),
    timeZone: z.string(),
    registrationOpen: z.boolean(),
    coordinatorsMayApprove: z.boolean(),
    studentDirectChat: z.boolean(),
    noticeHours: z.int(),
    homeworkBeforeApproval: z.boolean(),
    lockedThrough: z.iso.date().nullable(),
  })
  .meta({ id: 'School' });
export type School = z.infer<typeof schoolShape>;

export const schoolChangeShape = z.object({
  name: nameShape.nullish(),
  timeZone: timeZoneShape.nullish(),
  registrationOpen: z.boolean().nullish(),
  coordinatorsMayApprove: z.boolean().nullish(),
  studentDirectChat: z.boolean().nullish(),
  noticeHours: z.int(NOTICE).min(0, NOTICE).max(MAX_NOTICE_HOURS, NOTICE).nullish(),
  homeworkBeforeApproval: z.boolean().nullish(),
});
export type SchoolChange = z.infer<typeof schoolChangeShape>;
