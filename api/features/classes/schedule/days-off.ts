import { holidayAt, type BatchHoliday } from '../../availability';
import type { MeetingRow } from '../tables';
import { occurrencesOf, type Occurrence } from './occurrences';
import type { Series } from './series';

/** Names the holiday for which a series leaves an occurrence out, if it does. */
export type DaysOff = (occurrence: Occurrence) => string | undefined;

export type LeftOut = Occurrence & { holidayName: string };

/** A day whose meeting goes ahead in spite of a holiday is no day off for that class. */
export function daysOffFor(holidays: readonly BatchHoliday[], meetings: readonly MeetingRow[]): DaysOff {
  const held = new Set(meetings.filter(({ status }) => status !== 'CANCELLED').map(({ slotDay }) => slotDay));
  return ({ startsAt, slotDay }) => (held.has(slotDay) ? undefined : holidayAt(holidays, startsAt)?.name);
}

export function leftOutOf({ periods, fromDate, untilDate }: Series, daysOff: DaysOff): LeftOut[] {
  return occurrencesOf(periods, fromDate, untilDate).flatMap((occurrence) => {
    const holidayName = daysOff(occurrence);
    return holidayName === undefined ? [] : { ...occurrence, holidayName };
  });
}
