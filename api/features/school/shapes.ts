import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';
import { nameShape, timeZoneShape } from '../../platform/shapes';

const MAX_NOTICE_HOURS = 720;
const NOTICE = msg('Enter whole hours, from 0 to {limit}.', { limit: MAX_NOTICE_HOURS });

export const taxPercentShape = z
  .string()
  .trim()
  .regex(
    /^(100(\.0{1,3})?|\d{1,2}(\.\d{1,3})?)$/,
    problem(msg('Enter a percentage from 0 to 100, with at most 3 decimals.')),
  );

export const schoolShape = z
  .object({
    name: z.string(),
    timeZone: z.string(),
    registrationOpen: z.boolean(),
    secondStepRequired: z.boolean(),
    coordinatorsMayApprove: z.boolean(),
    studentDirectChat: z.boolean(),
    noticeHours: z.int(),
    homeworkBeforeApproval: z.boolean(),
    taxPercent: z.string(),
    lockedThrough: z.iso.date().nullable(),
  })
  .meta({ id: 'School' });
export type School = z.infer<typeof schoolShape>;

export const schoolChangeShape = z.object({
  name: nameShape.nullish(),
  timeZone: timeZoneShape.nullish(),
  registrationOpen: z.boolean().nullish(),
  secondStepRequired: z.boolean().nullish(),
  coordinatorsMayApprove: z.boolean().nullish(),
  studentDirectChat: z.boolean().nullish(),
  noticeHours: z
    .int(problem(NOTICE))
    .min(0, problem(NOTICE))
    .max(MAX_NOTICE_HOURS, problem(NOTICE))
    .nullish(),
  homeworkBeforeApproval: z.boolean().nullish(),
  taxPercent: taxPercentShape.nullish(),
});
export type SchoolChange = z.infer<typeof schoolChangeShape>;
