import ical, { ICalEventStatus, ICalEventTransparency, type ICalEventData } from 'ical-generator';
import type { ApiSettings } from '../../platform/settings';
import { addDays } from '../../platform/time';
import type { Holiday } from '../availability';
import { findReason } from '../lookups';
import type { FeedMeeting } from './queries';

const REFRESH_SECONDS = 3600;

interface Feed {
  name: string;
  now: string;
  meetings: readonly FeedMeeting[];
  holidays: readonly Holiday[];
}

/** Every time is written in UTC, which each calendar app shows in its own zone. */
export function writeCalendar(settings: ApiSettings, { name, now, meetings, holidays }: Feed): string {
  const calendar = ical({
    name: escapeText(name),
    prodId: '//Classwire//Timetable//EN',
    ttl: REFRESH_SECONDS,
  });
  for (const meeting of meetings) {
    calendar.createEvent({ ...toEvent(settings, meeting), stamp: new Date(now) });
  }
  for (const holiday of holidays) calendar.createEvent({ ...toAllDayEvent(holiday), stamp: new Date(now) });
  return `${calendar.toString()}\r\n`;
}

/** RFC 5545, section 3.3.11. ical-generator escapes an event's texts, but not the calendar's name. */
function escapeText(text: string): string {
  return text.replaceAll(/[\\;,]/g, '\\$&').replaceAll(/\p{Control}+/gu, ' ');
}

function toEvent(settings: ApiSettings, meeting: FeedMeeting): ICalEventData {
  const isCancelled = meeting.status === 'CANCELLED';
  const wards = meeting.wards.map((ward) => ward.name).join(', ');
  const title = wards ? `${wards}: ${meeting.name}` : meeting.name;
  return {
    id: meeting.id,
    sequence: meeting.version,
    start: new Date(meeting.startsAt),
    end: new Date(meeting.endsAt),
    status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    // Some calendar apps show a cancelled event like any other.
    summary: isCancelled ? `Cancelled: ${title}` : title,
    description: describe(meeting),
    location: isCancelled ? null : meeting.joinLink,
    url: `${settings.publicUrl}/meetings/${meeting.id}`,
  };
}

function toAllDayEvent({ id, name, from, until, batches }: Holiday): ICalEventData {
  return {
    id,
    allDay: true,
    start: new Date(from),
    // The format names the first day after an event.
    end: new Date(addDays(until, 1)),
    summary: `Holiday: ${name}`,
    description:
      batches.length > 0 ? `No classes for ${batches.map((batch) => batch.name).join(', ')}.` : 'No classes.',
    transparency: ICalEventTransparency.TRANSPARENT,
  };
}

/** A feed is fetched and kept by other companies' servers, so it holds no classmate's name and no note. */
function describe(meeting: FeedMeeting): string {
  const facts = {
    Batch: meeting.batchName,
    Teacher: meeting.teacherName,
    Subjects: meeting.subjects.map((subject) => subject.name).join(', '),
    Reason: findReason(meeting.reasonId)?.text,
    Join: meeting.status === 'CANCELLED' ? null : meeting.joinLink,
    Details: meeting.details?.replaceAll(/\r\n?/g, '\n').replaceAll(/[^\P{Control}\n]/gu, ' '),
  };
  return Object.entries(facts)
    .flatMap(([label, fact]) => (fact ? `${label}: ${fact}` : []))
    .join('\n');
}
