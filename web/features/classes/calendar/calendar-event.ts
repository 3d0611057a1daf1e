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

/** Far apart to the eye. Each comes in a pale and a deep tint. */
const HUES = [0, 26, 50, 95, 155, 188, 215, 250, 285, 325];

/** Any number would do. With this one, eight of the commonest subjects each get a hue of their own. */
const SEED = 91_912;

/** The same for the same name. Each theme sets the two tints, so that its own text colour reads on any hue. */
export function colourOf(name: string): { hue: number; fill: string } {
  let hash = SEED;
  for (const letter of name) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  // Stirred once more, so that names which differ only in their last letter fall far apart.
  const share = (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 0) / 2 ** 32;
  const place = Math.floor(share * HUES.length * 2);
  const hue = HUES[place % HUES.length] ?? 0;
  return { hue, fill: `hsl(${hue} var(${place < HUES.length ? '--event-tint' : '--event-deep-tint'}))` };
}

export function toCalendarEvent(meeting: MeetingDetailsFragment): CalendarEvent {
  return {
    id: meeting.id,
    allDay: false,
    color: colourOf(meeting.name).fill,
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
