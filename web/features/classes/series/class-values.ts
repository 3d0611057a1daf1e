import type {
  ClassCreateInput,
  ClassUpdateInput,
  Platform,
  SlotInput,
  Weekday,
} from '../../../apollo/schema.generated';
import { formatIn, type Format } from '../../../ui/format';
import { WEEKDAYS } from '../../../ui/timetable/words';
import { minutesBetween } from '../local-time';
import type { ClassDetailsFragment } from './series.generated';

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

export function valuesOf(series: ClassDetailsFragment): ClassValues {
  const { name, from, until, timeZone, platform } = series;
  const today = formatIn(timeZone).isoDay();
  return {
    ...{ name, from, until, timeZone, platform },
    batchId: series.batch.id,
    teacherId: series.teacher.id,
    subjectIds: series.subjects.map((subject) => subject.id),
    repeats: from !== until,
    slots: series.slots.map(({ weekday, time, minutes }) => ({ weekday, time, minutes })),
    effectiveFrom: today < from ? from : today,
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

/** Only what was changed: slots that were sent again would undo a change that is arranged for a later day. */
export function scheduleChangeOf(values: ClassValues, saved: ClassValues): ClassUpdateInput {
  const differs = (key: keyof ClassValues): boolean =>
    JSON.stringify(values[key]) !== JSON.stringify(saved[key]);
  const dated = {
    ...(differs('teacherId') && { teacherId: values.teacherId }),
    ...(differs('slots') && { slots: slotsOf(values) }),
    ...(differs('timeZone') && { timeZone: values.timeZone }),
  };
  return {
    ...dated,
    ...(Object.keys(dated).length > 0 && { effectiveFrom: values.effectiveFrom || null }),
    ...(differs('until') && values.until && { until: values.until }),
  };
}

export function descriptionOf({ name, subjectIds, platform, joinLink, details }: ClassValues): Description {
  return { name, subjectIds, platform, joinLink, details };
}
