import type { Slot } from '../shapes/class';
import { carrySlotEdit, sameSlots } from './slots';

/** Who teaches a class, and when. */
export interface Terms {
  teacherId: string;
  slots: Slot[];
  timeZone: string;
}

/** A class's terms from a day on, until its next period begins. A class keeps its periods in order. */
export interface Period extends Terms {
  from: string;
}

/** The first period also answers for the days before it, to which a meeting can be moved. */
export function periodOn(periods: readonly Period[], day: string): Period {
  const period = periods.findLast(({ from }) => from <= day) ?? periods[0];
  if (!period) throw new Error('A class has at least one period.');
  return period;
}

export function lastPeriod(periods: readonly Period[]): Period {
  return periodOn(periods, '9999-12-31');
}

export function teacherOn({ periods }: { periods: readonly Period[] }, day: string): string {
  return periodOn(periods, day).teacherId;
}

export function sameTimes(one: Terms, other: Terms): boolean {
  return one.timeZone === other.timeZone && sameSlots(one.slots, other.slots);
}

/** Sets some terms from a day to the end, in place of whatever was planned for them. */
export function replaceFrom(periods: readonly Period[], day: string, terms: Partial<Terms>): Period[] {
  return joinAlike(
    splitAt(periods, day).map((period) => (period.from < day ? period : { ...period, ...terms })),
  );
}

/** Changes some terms from a day on. A teacher, zone or slot that a later period changes keeps that change. */
export function reviseFrom(periods: readonly Period[], day: string, terms: Partial<Terms>): Period[] {
  const was = periodOn(periods, day);
  return carryEdit(periods, day, was, { ...was, ...terms });
}

/** Makes the change that began a period from `day` instead, with these terms in it. */
export function correctPeriod(
  periods: readonly Period[],
  { previous, period }: { previous: Period; period: Period },
  day: string,
  terms: Partial<Terms>,
): Period[] {
  const next = periods.find(({ from }) => from > period.from);
  // Between its neighbours it keeps its end, so a handover for some weeks is still handed back.
  if (previous.from <= day && (!next || day < next.from)) {
    const moved = periods
      .filter((other) => other === period || other.from !== day)
      .map((other) => (other === period ? { ...period, from: day } : other));
    return reviseFrom(moved, day, terms);
  }

  const undone = carryEdit(periods, period.from, period, previous);
  return carryEdit(undone, day, previous, { ...period, ...terms });
}

/** Applies the difference between `was` and `wanted` to the periods from a day on. */
function carryEdit(periods: readonly Period[], day: string, was: Terms, wanted: Terms): Period[] {
  const split = splitAt(periods, day);
  const first = periodOn(split, day);

  function carried(term: 'teacherId' | 'timeZone', period: Period): string {
    const nextChange = split.find((later) => later.from > day && later[term] !== first[term]);
    const reached = !nextChange || period.from < nextChange.from;
    return reached && wanted[term] !== was[term] ? wanted[term] : period[term];
  }

  const edited = split.map((period) => {
    if (period.from < day) return period;
    return {
      from: period.from,
      teacherId: carried('teacherId', period),
      timeZone: carried('timeZone', period),
      slots: carrySlotEdit(period.slots, was.slots, wanted.slots),
    };
  });
  return joinAlike(edited);
}

function splitAt(periods: readonly Period[], day: string): Period[] {
  return [
    ...periods.filter(({ from }) => from < day),
    { ...periodOn(periods, day), from: day },
    ...periods.filter(({ from }) => from > day),
  ];
}

function joinAlike(periods: readonly Period[]): Period[] {
  return periods.filter((period, index) => {
    const previous = periods[index - 1];
    return previous?.teacherId !== period.teacherId || !sameTimes(previous, period);
  });
}
