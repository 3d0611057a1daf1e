import ical, { ICalEventStatus, ICalEventTransparency, type ICalEventData } from 'ical-generator';
import type { Language } from '../../../languages/list';
import { joined, msg, translate, type Text } from '../../../languages/server';
import type { ApiSettings } from '../../platform/settings';
import { addDays } from '../../platform/time';
import type { Holiday } from '../availability';
import { reasonName } from '../lookups';
import type { FeedMeeting } from './queries';

const REFRESH_SECONDS = 3600;

interface Feed {
  name: string;
  language: Language;
  now: string;
  meetings: readonly FeedMeeting[];
  holidays: readonly Holiday[];
}

/** Every time is written in UTC, which each calendar app shows in its own zone. */
export function writeCalendar(
  settings: ApiSettings,
  { name, language, now, meetings, holidays }: Feed,
): string {
  const calendar = ical({
    name: escapeText(name),
    prodId: '//Classwire//Timetable//EN',
    ttl: REFRESH_SECONDS,
  });
  for (const meeting of meetings) {
    calendar.createEvent({ ...toEvent(settings, meeting, language), stamp: new Date(now) });
  }
  for (const holiday of holidays) {
    calendar.createEvent({ ...toAllDayEvent(holiday, language), stamp: new Date(now) });
  }
  return `${calendar.toString()}\r\n`;
}

/** RFC 5545, section 3.3.11. ical-generator escapes an event's texts, but not the calendar's name. */
function escapeText(text: string): string {
  return text.replaceAll(/[\\;,]/g, '\\$&').replaceAll(/\p{Control}+/gu, ' ');
}

function toEvent(settings: ApiSettings, meeting: FeedMeeting, language: Language): ICalEventData {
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
    summary: isCancelled ? translate(msg('Cancelled: {title}', { title }), language) : title,
    description: translate(describe(meeting), language),
    location: isCancelled ? null : meeting.joinLink,
    url: `${settings.publicUrl}/meetings/${meeting.id}`,
  };
}

function toAllDayEvent({ id, name, from, until, batches }: Holiday, language: Language): ICalEventData {
  const names = batches.map((batch) => batch.name).join(', ');
  return {
    id,
    allDay: true,
    start: new Date(from),
    // The format names the first day after an event.
    end: new Date(addDays(until, 1)),
    summary: translate(msg('Holiday: {name}', { name }), language),
    description: translate(names ? msg('No classes for {names}.', { names }) : msg('No classes.'), language),
    transparency: ICalEventTransparency.TRANSPARENT,
  };
}

/** A feed is fetched and kept by other companies' servers, so it holds no classmate's name and no note. */
function describe(meeting: FeedMeeting): Text {
  const subjects = meeting.subjects.map((subject) => subject.name).join(', ');
  const link = meeting.status === 'CANCELLED' ? null : meeting.joinLink;
  const details = meeting.details?.replaceAll(/\r\n?/g, '\n').replaceAll(/[^\P{Control}\n]/gu, ' ');
  const lines = [
    msg('Batch: {batch}', { batch: meeting.batchName }),
    msg('Teacher: {teacher}', { teacher: meeting.teacherName }),
    subjects && msg('Subjects: {subjects}', { subjects }),
    meeting.reasonId && msg('Reason: {reason}', { reason: reasonName(meeting.reasonId) }),
    link && joined([msg('Join:'), link], ' '),
    details && msg('Details: {details}', { details }),
  ];
  return joined(lines, '\n');
}
