import type { FreeSlotsInput, Weekday } from '../../apollo/schema.generated';
import { addDays, type Format } from '../../ui/format';
import { DAY } from '../../ui/inputs/day-spelling';
import { isTimeZone } from '../../ui/timetable/time-zones';

const USUAL_MINUTES = 60;
const USUAL_DAYS = 12 * 7;

/** In the zone of the search. */
export interface WeeklyStart {
  weekday: Weekday;
  time: string;
}

/** What the form holds, and the address keeps. */
export interface Search {
  subjectId: string;
  teacherIds: string[];
  batchId: string;
  minutes: number;
  from: string;
  until: string;
  timeZone: string;
}

/** Whatever the address leaves out or misspells is an hour a week, for twelve weeks from tomorrow. */
export function searchOf(params: URLSearchParams, format: Format): Search {
  const { subject = '', batch = '', minutes, from = '', until = '', zone = '' } = Object.fromEntries(params);
  const first = dayIn(from) || addDays(format.isoDay(), 1);
  return {
    subjectId: subject,
    teacherIds: params.getAll('teacher'),
    batchId: batch,
    minutes: /^\d{1,4}$/.test(minutes ?? '') ? Number(minutes) : USUAL_MINUTES,
    from: first,
    until: dayIn(until) || addDays(first, USUAL_DAYS - 1),
    timeZone: isTimeZone(zone) ? zone : format.timeZone,
  };
}

function dayIn(text: string): string {
  const reading = DAY.read(text);
  return 'value' in reading ? reading.value : '';
}

export function paramsOf(search: Search): URLSearchParams {
  const { subjectId, teacherIds, batchId, minutes, from, until, timeZone } = search;
  const params = new URLSearchParams({ minutes: String(minutes), from, until, zone: timeZone });
  if (subjectId) params.set('subject', subjectId);
  if (batchId) params.set('batch', batchId);
  for (const id of teacherIds) params.append('teacher', id);
  return params;
}

export function inputOf({ subjectId, teacherIds, batchId, ...when }: Search): FreeSlotsInput {
  return {
    ...when,
    subjectId: subjectId || null,
    teacherIds: teacherIds.length > 0 ? teacherIds : null,
    batchId: batchId || null,
  };
}

/** The class form, filled in with a time that was found. */
export function bookingPath(search: Search, teacherId: string, { weekday, time }: WeeklyStart): string {
  const params = paramsOf({ ...search, teacherIds: [teacherId] });
  params.set('weekday', weekday);
  params.set('time', time);
  return `/classes/new?${params.toString()}`;
}
