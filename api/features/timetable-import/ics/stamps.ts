import ICAL from 'ical.js';
import { msg } from '../../../../languages/server';
import { quote } from '../../../platform/sheets/report';
import { LineFault } from '../entry';

/** A date or a time as the file writes it. */
export interface Stamp {
  wallTime: number;
  isDate: boolean;
  /** Without one, it is the time wherever the calendar is used. */
  zoneId?: string;
}

export function stampsOf(event: ICAL.Component, name: string): Stamp[] {
  return event.getAllProperties(name).flatMap((property) => {
    const zoneId = property.getFirstParameter('tzid') as string | undefined;
    // A period is a pair, of which the first is its start.
    return (property.jCal.slice(3) as unknown[]).map((value) => readStamp(String([value].flat()[0]), zoneId));
  });
}

/** Read from the text, since ical.js would turn 30 February into 2 March. */
export function readStamp(text: string, zoneId?: string): Stamp {
  const [, day, time, utc] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d):\d{0,2}(Z)?|T::)?$/.exec(text) ?? [];
  const wallTime = Date.parse(`${day}T${time ?? '00:00'}Z`);
  if (!day || Number.isNaN(wallTime) || !new Date(wallTime).toISOString().startsWith(day)) {
    throw new LineFault(msg('{text} is not a date.', { text: quote(text) }));
  }
  return { wallTime, isDate: !time, zoneId: utc ? 'UTC' : zoneId };
}

export function floatingTimeOf(wallTime: number): ICAL.Time {
  return ICAL.Time.fromDateTimeString(new Date(wallTime).toISOString().slice(0, 19));
}
