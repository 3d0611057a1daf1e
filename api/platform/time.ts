import { Temporal } from 'temporal-polyfill';

/** Tests and the sample school move this clock, so nothing in the api asks the system or SQL for the time. */
export type Clock = () => Date;

export const systemClock: Clock = () => new Date();

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Instants travel as ISO strings in UTC, which sort and compare as text. */
export function shift(instant: string, milliseconds: number): string {
  return new Date(Date.parse(instant) + milliseconds).toISOString();
}

/** Days travel as ISO strings, which sort and compare as text. */
export function dayOf(instant: string, timeZone: string): string {
  return Temporal.Instant.from(instant).toZonedDateTimeISO(timeZone).toPlainDate().toString();
}

export function addDays(day: string, days: number): string {
  return Temporal.PlainDate.from(day).add({ days }).toString();
}

/** As files' names spell a day: 31-01-2027. */
export function showDay(day: string): string {
  return day.split('-').reverse().join('-');
}
