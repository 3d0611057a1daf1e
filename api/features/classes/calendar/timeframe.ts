import { z } from 'zod';
import { instantShape } from '../../../platform/shapes';
import { PLATFORM_NAMES } from '../shapes/class';
import { meetingFilterShape, meetingShape, type Meeting } from '../shapes/meeting';

const itemShape = z.object({ id: z.string(), text: z.string() });

export const timeframeQueryShape = meetingFilterShape.extend({
  startDateTime: instantShape,
  endDateTime: instantShape,
});

/** A meeting in the spelling that existing calendar clients read. */
export const timeframeEventShape = z.object({
  id: z.string(),
  name: z.string(),
  meetingDetails: z.string(),
  startDateTime: z.string(),
  endDateTime: z.string(),
  subjects: z.array(itemShape),
  teacher: itemShape,
  batch: itemShape,
  meetingPlatform: itemShape,
  reason: z.object({ id: z.string(), reason: z.string(), note: z.string().nullable() }).nullable(),
  status: meetingShape.shape.status,
  joinLink: z.string().nullable(),
});

export function toTimeframeEvent(meeting: Meeting): z.infer<typeof timeframeEventShape> {
  const { reason, note, platform } = meeting;
  return {
    ...meeting,
    meetingDetails: meeting.details ?? '',
    startDateTime: meeting.start,
    endDateTime: meeting.end,
    subjects: meeting.subjects.map(toItem),
    teacher: toItem(meeting.teacher),
    batch: toItem(meeting.batch),
    meetingPlatform: { id: platform, text: PLATFORM_NAMES[platform] },
    reason: reason && { id: reason.id, reason: reason.text, note },
  };
}

function toItem({ id, name }: { id: string; name: string }): z.infer<typeof itemShape> {
  return { id, text: name };
}
