import { z } from 'zod';

export const choiceShape = z.object({ text: z.string(), value: z.string() });
export const lookupItemShape = z.object({ id: z.string(), ...choiceShape.shape });
export type LookupItem = z.infer<typeof lookupItemShape>;

/** A value is spelled as in the GraphQL enum, and serves as the id. */
function itemsOf(texts: Record<string, string>): LookupItem[] {
  return Object.entries(texts).map(([value, text]) => ({ id: value, text, value }));
}

export const MEETING_STATUSES = itemsOf({
  SCHEDULED: 'Scheduled',
  RESCHEDULED: 'Rescheduled',
  COMPLETED: 'Completed',
  CANCELLED: 'Cancelled',
  STUDENT_NO_SHOW: 'Student no-show',
  TEACHER_NO_SHOW: 'Teacher no-show',
});

export const CATEGORIES = itemsOf({ ONE_TO_ONE: 'One-to-one', GROUP: 'Group', TRIAL: 'Trial' });

export const TEACHER_SUMMARY_STATUSES = itemsOf({
  PENDING: 'Pending',
  DRAFT: 'Draft',
  SUBMITTED: 'Submitted',
  REJECTED: 'Rejected',
  APPROVED: 'Approved',
});

export const COORDINATOR_SUMMARY_STATUSES = itemsOf({
  MISSING: 'Missing',
  TO_REVIEW: 'To review',
  REVIEWED: 'Reviewed',
  REJECTED: 'Rejected',
  APPROVED: 'Approved',
});

export const STUDENT_STATUSES = itemsOf({
  TRIAL: 'Trial',
  ACTIVE: 'Active',
  PAUSED: 'Paused',
  COMPLETED: 'Completed',
  LEFT: 'Left',
});
