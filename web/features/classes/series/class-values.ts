import type {
  ClassCreateInput,
  ClassUpdateInput,
  Platform,
  SlotInput,
  Weekday,
} from '../../../apollo/schema.generated';
import type { Format } from '../../../ui/format';
import { isTimeZone } from '../../../ui/timetable/time-zones';
import { WEEKDAYS } from '../../../ui/timetable/words';
import { isDay, minutesBetween } from '../local-time';
import { periodOn, todayOf } from './periods';
import type { ClassDetailsFragment, ClassPeriodFragment } from './series.generated';

export interface ClassValues {
  name: string;
  batchId: string;
  teacherId: string;
  subjectIds: string[];
  repeats: boolean;
  slots: { weekday: Weekday; time: string; minutes: number | null }[];
  from: string;
  until: string;
  timeZone: string;
  effectiveFrom: string;
  platform: Platform;
  joinLink: string;
  details: string;
}

function weekdayOf(day: string): Weekday {
  return WEEKDAYS[(new Date(day).getUTCDay() + 6) % 7] ?? 'MONDAY';
}

type When = Pick<ClassValues, 'repeats' | 'slots' | 'from' | 'until' | 'timeZone'>;

/** A link may name the batch, the teacher and a subject, and a time from the calendar or from Find a time. */
export function newClassValues(params: URLSearchParams, format: Format): ClassValues {
  const today = format.isoDay();
  const usual: When = {
    repeats: true,
    slots: [{ weekday: weekdayOf(today), time: '16:00', minutes: 60 }],
    from: today,
    until: '',
    timeZone: '',
  };
  return {
    name: '',
    batchId: params.get('batch') ?? '',
    teacherId: params.get('teacher') ?? '',
    subjectIds: params.getAll('subject'),
    ...(draggedTime(params, format) ?? weeklyTime(params) ?? usual),
    effectiveFrom: '',
    platform: 'ZOOM',
    joinLink: '',
    details: '',
  };
}

/** `start` and `end`, as instants. */
function draggedTime(params: URLSearchParams, format: Format): When | undefined {
  const start = params.get('start') ?? '';
  const minutes = minutesBetween(start, params.get('end') ?? '');
  if (!(minutes > 0)) return undefined;
  const from = format.isoDay(start);
  const slot = { weekday: weekdayOf(from), time: format.isoTime(start), minutes };
  return { repeats: false, slots: [slot], from, until: '', timeZone: format.timeZone };
}

/** `weekday`, `time`, `minutes`, `from`, `until` and `zone`. */
function weeklyTime(params: URLSearchParams): When | undefined {
  const { time = '', from = '', until = '', zone = '', ...given } = Object.fromEntries(params);
  const weekday = WEEKDAYS.find((name) => name === given.weekday);
  const isTime = /^([01]\d|2[0-3]):[0-5]\d$/.test(time);
  if (!weekday || !isTime || !isDay(from) || !isDay(until) || !isTimeZone(zone)) return undefined;
  const slot = { weekday, time, minutes: Number(given.minutes) || 60 };
  return { repeats: from !== until, slots: [slot], from, until, timeZone: zone };
}

export type Terms = Pick<ClassValues, 'teacherId' | 'slots' | 'timeZone'>;

export function termsOf({
  teacher,
  slots,
  timeZone,
}: ClassPeriodFragment): Omit<Terms, 'slots'> & { slots: SlotInput[] } {
  return {
    teacherId: teacher.id,
    slots: slots.map(({ weekday, time, minutes }) => ({ weekday, time, minutes })),
    timeZone,
  };
}

/** The class as it is today, or on the first day of the planned change that is being corrected. */
export function valuesOf(series: ClassDetailsFragment, correctsPeriod?: string): ClassValues {
  const { name, from, until, platform } = series;
  const today = todayOf(series);
  const effectiveFrom = correctsPeriod ?? (today < from ? from : today);
  return {
    ...{ name, from, until, platform, effectiveFrom },
    ...termsOf(periodOn(series, effectiveFrom)),
    batchId: series.batch.id,
    subjectIds: series.subjects.map((subject) => subject.id),
    repeats: from !== until,
    joinLink: series.joinLink ?? '',
    details: series.details ?? '',
  };
}

function slotsOf({ slots }: ClassValues): SlotInput[] {
  return slots.map((slot) => ({ ...slot, minutes: slot.minutes ?? 0 }));
}

type Description = Pick<ClassCreateInput, 'name' | 'subjectIds' | 'platform' | 'joinLink' | 'details'>;
type Schedule = Omit<ClassCreateInput, keyof Description>;

export function scheduleOf(values: ClassValues): Schedule {
  const { batchId, teacherId, from, repeats } = values;
  const once = slotsOf(values)
    .slice(0, 1)
    .map((slot) => ({ ...slot, weekday: weekdayOf(from) }));
  const timeZone = values.timeZone || null;
  return {
    batchId,
    teacherId,
    from,
    timeZone,
    until: repeats ? values.until : from,
    slots: repeats ? slotsOf(values) : once,
  };
}

/** Only what was changed. `saved` holds the terms of the period that the form shows. */
export function scheduleChangeOf(
  values: ClassValues,
  saved: ClassValues,
  correctsPeriod?: string,
): ClassUpdateInput {
  const differs = (key: keyof ClassValues): boolean =>
    JSON.stringify(values[key]) !== JSON.stringify(saved[key]);
  const terms = {
    ...(differs('teacherId') && { teacherId: values.teacherId }),
    ...(differs('slots') && { slots: slotsOf(values) }),
    ...(differs('timeZone') && { timeZone: values.timeZone }),
  };
  const isDated = Object.keys(terms).length > 0 || (correctsPeriod !== undefined && differs('effectiveFrom'));
  const effectiveFrom = (values.repeats && values.effectiveFrom) || null;
  return {
    ...terms,
    ...(isDated && { effectiveFrom, correctsPeriod, keepLaterChanges: true, reassignMoved: true }),
    ...(differs('until') && values.until && { until: values.until }),
  };
}

export function descriptionOf({ name, subjectIds, platform, joinLink, details }: ClassValues): Description {
  return { name, subjectIds, platform, joinLink, details };
}
