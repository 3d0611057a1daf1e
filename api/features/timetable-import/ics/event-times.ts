import type ICAL from 'ical.js';
import { msg } from '../../../../languages/server';
import { DAY, MINUTE } from '../../../platform/time';
import { dayAt } from '../../classes';
import { LineFault, type LessonTime, type Setting } from '../entry';
import { byLibrary, textOf } from './blocks';
import type { CalendarZones } from './calendar-zones';
import type { Rule } from './rules';
import { stampsOf, type Stamp } from './stamps';

export interface CalendarEvent {
  line: number;
  name: string;
  component: ICAL.Component;
  start: Stamp;
  rule?: Rule;
  /** The instances that were moved, cancelled or otherwise edited on their own. */
  edits: CalendarEvent[];
}

/** The lessons of an event: its rule's dates and its extra ones, less those taken out, each as it was last edited. */
export function timesOf(event: CalendarEvent, zones: CalendarZones, { clock, until }: Setting): LessonTime[] {
  const { component, start, rule } = event;
  const zone = start.zoneId ? zones.zoneOf(start.zoneId) : clock;
  const instantOf = (stamp: Stamp): number => zones.instantOf(stamp, zone);
  /** A date stands for the lesson of that day. */
  const instanceAt = (stamp: Stamp): number =>
    stamp.isDate ? zone.instantOf(stamp.wallTime + (start.wallTime % DAY)) : instantOf(stamp);

  const end = rule?.until ?? { wallTime: Date.parse(until), isDate: true };
  const last = end.isDate ? zone.instantOf(end.wallTime + DAY) - 1 : instantOf(end);
  const isCounted = rule && !rule.isEndless && !rule.until;
  const wallTimes = rule?.repeats(
    start.wallTime,
    (wallTime) => isCounted || zone.instantOf(wallTime) <= last,
  );

  const first = ownTimeOf(event, instantOf);
  const keepsSlots = rule?.isWeekly && (!start.zoneId || zones.zoneOf(start.zoneId).name !== undefined);
  const times = new Map<number, LessonTime>();
  for (const extra of stampsOf(component, 'rdate').map(instanceAt)) {
    times.set(extra, { ...first, start: extra });
  }
  for (const wallTime of wallTimes ?? [start.wallTime]) {
    const due = { wallTime, start: zone.instantOf(wallTime), minutes: first.minutes };
    times.set(due.start, { ...first, start: due.start, due: keepsSlots ? due : undefined });
  }

  const edits = event.edits.flatMap((edit) =>
    stampsOf(edit.component, 'recurrence-id').map((stamp) => ({ edit, original: instanceAt(stamp) })),
  );
  for (const { edit, original } of edits.sort((one, other) => one.original - other.original)) {
    const edited = ownTimeOf(edit, instantOf);
    if (edit.start.isDate) edited.cancelled = true;
    if (reachesLaterOnes(edit)) {
      for (const key of times.keys()) {
        if (key >= original) times.set(key, { ...edited, start: key + edited.start - original });
      }
    } else if (times.has(original) || !rule?.isEndless || original <= last) {
      const kept = times.get(original);
      times.set(
        original,
        edited.cancelled && kept ? { ...kept, cancelled: true } : { ...edited, due: kept?.due },
      );
    }
  }

  for (const excluded of stampsOf(component, 'exdate').map(instanceAt)) {
    const time = times.get(excluded);
    // Some programs exclude the date of an instance that they have moved.
    if (time && !edits.some(({ original }) => original === excluded)) time.cancelled = true;
  }
  return [...times.values()].sort((one, other) => one.start - other.start);
}

function reachesLaterOnes({ component }: CalendarEvent): boolean {
  return /^THISANDFUTURE$/i.test(
    component.getFirstProperty('recurrence-id')?.getFirstParameter('range') ?? '',
  );
}

function ownTimeOf({ component, start }: CalendarEvent, instantOf: (stamp: Stamp) => number): LessonTime {
  const [end] = stampsOf(component, 'dtend');
  const length = end ? instantOf(end) - instantOf(start) : durationOf(component);
  if (length === undefined) throw new LineFault(msg('The event has no end.'));
  return { start: instantOf(start), minutes: Math.round(length / MINUTE), cancelled: isCancelled(component) };
}

function durationOf(component: ICAL.Component): number | undefined {
  const duration = byLibrary(() => component.getFirstPropertyValue('duration') as ICAL.Duration | null);
  return duration ? byLibrary(() => duration.toSeconds()) * 1000 : undefined;
}

export function isCancelled(component: ICAL.Component): boolean {
  return textOf(component, 'status').toUpperCase() === 'CANCELLED';
}

/** Outlook may write an all-day event as one from midnight to midnight. */
export function isAllDay({ component, start }: CalendarEvent): boolean {
  return start.isDate || textOf(component, 'x-microsoft-cdo-alldayevent').toUpperCase() === 'TRUE';
}

const YEARLY_HOLIDAYS_AHEAD = 2 * 366 * DAY;

/** The first and last day of an all-day event, or of each of a yearly one's in the coming two years. */
export function daysOf(
  { component, start, rule }: CalendarEvent,
  now: string,
): { from: string; until: string }[] {
  const [end] = stampsOf(component, 'dtend');
  const length = Math.max(DAY, end ? end.wallTime - start.wallTime : (durationOf(component) ?? 0));
  const last = Math.min(rule?.until?.wallTime ?? Infinity, Date.parse(now) + YEARLY_HOLIDAYS_AHEAD);
  const excluded = new Set(stampsOf(component, 'exdate').map(({ wallTime }) => dayAt(wallTime)));
  const starts = rule
    ?.repeats(start.wallTime, (wallTime) => wallTime <= last)
    .filter((wallTime) => wallTime + length > Date.parse(now) && !excluded.has(dayAt(wallTime)));
  return (starts ?? [start.wallTime]).map((first) => ({
    from: dayAt(first),
    until: dayAt(first + length - 1),
  }));
}
