import { Temporal } from 'temporal-polyfill';

/** Days travel as ISO strings, which sort and compare as text. */
export function dayOf(instant: string, timeZone: string): string {
  return Temporal.Instant.from(instant).toZonedDateTimeISO(timeZone).toPlainDate().toString();
}

export function addDays(day: string, days: number): string {
  return Temporal.PlainDate.from(day).add({ days }).toString();
}

/** As the product shows a day: 31-01-2027. */
export function showDay(day: string): string {
  return day.split('-').reverse().join('-');
}
