import type { CSSProperties } from 'react';
import { minutesBetween } from '../../local-time';

export const STEP_MINUTES = 15;

export interface TimeSpan {
  start: string;
  end: string;
}

/** Minutes since the day began. They are elapsed time, so a day on which the clocks change is 23 or 25 hours tall. */
export interface MinuteRange {
  first: number;
  last: number;
}

export function rangeWithin(day: TimeSpan, { start, end }: TimeSpan): MinuteRange {
  return {
    first: Math.max(0, minutesBetween(day.start, start)),
    last: minutesBetween(day.start, end < day.end ? end : day.end),
  };
}

export function instantAt(day: TimeSpan, minute: number): Date {
  return new Date(Date.parse(day.start) + minute * 60_000);
}

/** For an element of the class `day-block`. */
export function placeAt({ first, last }: MinuteRange): CSSProperties {
  return { '--first': first, '--last': last } as CSSProperties;
}

/** How many columns an arrow key moves on by, in the direction of the page. */
export function columnStepOf(key: string): number {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key] ?? 0;
  return document.dir === 'rtl' ? -step : step;
}
