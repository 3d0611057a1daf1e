import { z } from 'zod';
import { pageQueryShape } from '../../../platform/db/paging';
import { clearable, flagShape, idShape, instantShape, textShape } from '../../../platform/shapes';
import { personShape } from '../../accounts';
import { reasonShape } from '../../lookups';

const leaveStatusShape = z.enum(['REQUESTED', 'APPROVED', 'DECLINED', 'WITHDRAWN']);
export type LeaveStatus = z.infer<typeof leaveStatusShape>;

export const leaveShape = z
  .object({
    id: z.string(),
    teacher: personShape,
    timeZone: z.string(),
    start: z.string(),
    end: z.string(),
    status: leaveStatusShape,
    reason: reasonShape.nullable(),
    note: z.string().nullable(),
    decidedBy: personShape.nullable(),
    decisionNote: z.string().nullable(),
    upcomingMeetingCount: z.int(),
    canDecide: z.boolean(),
    canWithdraw: z.boolean(),
  })
  .meta({ id: 'Leave' });
export type Leave = z.infer<typeof leaveShape>;

export const leaveQueryShape = pageQueryShape.extend({
  teacherId: idShape.optional(),
  status: leaveStatusShape.optional(),
  from: instantShape.optional(),
  to: instantShape.optional(),
  latestFirst: flagShape.optional(),
});
export type LeaveQuery = z.infer<typeof leaveQueryShape>;

export const leaveRequestShape = z.object({
  teacherId: idShape,
  start: instantShape,
  end: instantShape,
  reasonId: z.string().max(100),
  note: clearable(textShape),
});
export type LeaveRequest = z.infer<typeof leaveRequestShape>;

export const declineShape = z.object({ note: clearable(textShape) });
