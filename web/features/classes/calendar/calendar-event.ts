import { PLATFORMS } from '../../../ui/timetable/words';
import type { MeetingDetailsFragment } from '../meeting/meeting.generated';

export interface CalendarEvent {
  id: string;
  allDay: false;
  color: string;
  title: string;
  start: string;
  end: string;
  description: string;
  subject: string;
  teacher: string;
  meetingPlatform: string;
  reScheduledReason: string;
  meeting: MeetingDetailsFragment;
}

/** The same for the same name. Each theme sets how pale it is, so that its own text colour reads on any hue. */
export function hueOf(name: string): number {
  let hash = 0x811c9dc5;
  for (const letter of name) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  // Stirred once more, so that names which differ only in their last letter fall far apart.
  return Math.floor(((Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 0) / 2 ** 32) * 360);
}

export function toCalendarEvent(meeting: MeetingDetailsFragment): CalendarEvent {
  return {
    id: meeting.id,
    allDay: false,
    color: `hsl(${hueOf(meeting.name)} var(--event-tint))`,
    title: meeting.name,
    start: meeting.start,
    end: meeting.end,
    description: meeting.details ?? '',
    subject: meeting.subjects.map((subject) => subject.name).join(', '),
    teacher: meeting.teacher.name,
    meetingPlatform: PLATFORMS[meeting.platform],
    reScheduledReason: meeting.reason?.text ?? '',
    meeting,
  };
}
