import type {
  ClassCreateInput,
  ClassUpdateInput,
  Platform,
  SlotInput,
  Weekday,
} from '../../../apollo/schema.generated';
import type { Format } from '../../../ui/format';
import { WEEKDAYS } from '../../../ui/timetable/words';
import { minutesBetween } from '../local-time';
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

/** A link may name the batch and the teacher, and a time that was dragged out in the calendar. */
export function newClassValues(params: URLSearchParams, format: Format): ClassValues {
  const [start, end] = [params.get('start') ?? '', params.get('end') ?? ''];
  const minutes = minutesBetween(start, end);
  const dragged = minutes > 0;
  const from = format.isoDay(dragged ? start : undefined);
  return {
    name: '',
    batchId: params.get('batch') ?? '',
    teacherId: params.get('teacher') ?? '',
    subjectIds: [],
    repeats: !dragged,
    slots: [
      {
        weekday: weekdayOf(from),
        time: dragged ? format.time(start) : '16:00',
        minutes: dragged ? minutes : 60,
      },
    ],
    from,
    until: '',
    timeZone: dragged ? format.timeZone : '',
    effectiveFrom: '',
    platform: 'ZOOM',
    joinLink: '',
    details: '',
  };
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
