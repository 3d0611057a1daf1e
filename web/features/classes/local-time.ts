import { Temporal } from 'temporal-polyfill';

/** The instant at which a zone's clocks show a day and a time. */
export function instantOf(day: string, time: string, timeZone: string): string {
  const { epochMilliseconds } = Temporal.PlainDate.from(day).toZonedDateTime({ timeZone, plainTime: time });
  return new Date(epochMilliseconds).toISOString();
}

/** For a day that came from the address bar. */
export function isDay(text: string): boolean {
  return /^20\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
}

export function minutesBetween(start: string, end: string): number {
  return (Date.parse(end) - Date.parse(start)) / 60_000;
}
