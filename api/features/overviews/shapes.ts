import { z } from 'zod';
import { personShape } from '../accounts';
import { meetingShape } from '../classes';

export const wardOverviewShape = z
  .object({
    student: personShape,
    nextMeeting: meetingShape.nullable(),
    cancelledMeetings: z.array(meetingShape),
    lastSummaryId: z.string().nullable(),
    attendance: z.object({
      from: z.string(),
      until: z.string(),
      attended: z.int(),
      absent: z.int(),
      excused: z.int(),
    }),
  })
  .meta({ id: 'WardOverview' });
export type WardOverview = z.infer<typeof wardOverviewShape>;
