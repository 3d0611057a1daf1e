import { msg } from '../../../../languages/server';
import type { Questions } from '../../../platform/sheets/questions';
import { quote } from '../../../platform/sheets/report';
import { LineFault } from '../entry';

export const MINUTES_PER_DAY = 24 * 60;
const NOON = 12 * 60;

const CLOCK = /^(\d{1,2})(?:[:.h]?(\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:([ap])\.? ?m?\.?|h|uhr)?$/i;
const RANGE = / ?[-–—] ?| to /i;
const TIME_AFTER_DATE =
  /^(.*\d{4}.*?|\d\d?[./-]\d\d?[./-]\d\d)(?:T|,? (?:at )?)(\d{1,2}(?::\d\d| ?[ap]\.?m).*)$/i;
const OFFSET = /(?<=T\d\d:\d\d(?::\d\d(?:\.\d+)?)?)[+-]\d\d(?::?\d\d)?$|(?<=\d) ?(?:Z|UTC)$|\+\d\d:?\d\d$/;

/** The parts of a cell that holds a date, a time, a range of times, or a date with either. */
export interface Moment {
  date?: string;
  time?: string;
  endTime?: string;
  /** Minutes ahead of UTC, where the cell says. */
  offset?: number;
}

/** Goes by what a cell holds, since "Start" and "From" head dates in one school and times in the next. */
export function splitMoment(cell: string): Moment {
  const [zone] = OFFSET.exec(cell) ?? [];
  const text = (zone ? cell.slice(0, -zone.length) : cell).replace(/\bnoon\b/i, '12 pm');
  const [, date, clocks = text] = TIME_AFTER_DATE.exec(text) ?? [];
  const parts = clocks.split(RANGE);
  const isTime = parts.length <= 2 && parts.every((part) => CLOCK.test(part));
  const isDate = !date && !isTime && !text.includes(':') && /\d\D+\d|\d{5}/.test(text);
  if (isDate) return { date: text };
  const [time, endTime] = parts.length <= 2 ? parts : [clocks];
  return { date, time, endTime, offset: zone === undefined ? undefined : minutesAheadOfUtc(zone) };
}

function minutesAheadOfUtc(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

interface ClockTime {
  minutes: number;
  half?: string;
  /** Such as 3:30, which a school is more likely to mean as the afternoon. */
  isDoubtful: boolean;
}

function parseClock(text: string): ClockTime | undefined {
  const [, hourText, minuteText = '0', mark] = CLOCK.exec(text) ?? [];
  const [hour, minute, half] = [Number(hourText), Number(minuteText), mark?.toLowerCase()];
  if (!hourText || minute > 59 || hour * 60 + minute > MINUTES_PER_DAY || (half === 'a' && hour > 12)) {
    return undefined;
  }
  const hours = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour;
  return { minutes: hours * 60 + minute, half, isDoubtful: !half && /^[1-7]$/.test(hourText) };
}

export type TimeReader = (start: string, end?: string) => { start: number; end?: number };

/** Reads times as minutes after midnight. A file that never uses the 24-hour clock is asked once about its small hours. */
export function timeReader(allTimes: readonly string[], questions: Questions): TimeReader {
  const uses24Hours = [...new Set(allTimes)]
    .map(parseClock)
    .some((time) => time && !time.half && time.minutes >= 13 * 60);

  function read(text: string): ClockTime {
    const time = parseClock(text);
    if (!time) {
      throw new LineFault(msg('{text} is not a time. Write it as 17:30 or 5:30 pm.', { text: quote(text) }));
    }
    return time;
  }

  function meansAfternoon(example: string): boolean {
    const answer = questions.ask({
      id: 'smallHours',
      text: msg('Are times such as {example} in the afternoon, or in the early morning?', {
        example: quote(example),
      }),
      options: [
        { value: 'pm', label: msg('In the afternoon') },
        { value: 'am', label: msg('In the early morning') },
      ],
    });
    return answer !== 'am';
  }

  return (startText, endText) => {
    const from = read(startText);
    const to = endText === undefined ? undefined : read(endText);
    // In "5–6 pm" the end speaks for both, and in "12:30–1:30" the start does.
    const isAfternoon = to?.half
      ? !from.half && from.minutes < NOON && from.minutes + NOON < to.minutes
      : from.isDoubtful && !uses24Hours && meansAfternoon(startText);
    const start = from.minutes + (isAfternoon ? NOON : 0);
    if (!to) return { start };
    const isHalfADayOn =
      !to.half && (!uses24Hours || to.isDoubtful) && to.minutes < start && to.minutes + NOON > start;
    return { start, end: to.minutes + (isHalfADayOn ? NOON : 0) };
  };
}

/** No lesson is shorter than a quarter of an hour, so a small number on its own counts hours. */
const MOST_HOURS = 8;

export function readLength(text: string): number {
  const [, hours, minutes = 0] = /^(\d+) ?(?::|h(?:ours?|rs?)?) ?(\d\d?)(?::00| ?m\w*)?$/i.exec(text) ?? [];
  if (hours) return Number(hours) * 60 + Number(minutes);

  const [, number, unit] = /^(\d+(?:[.,]\d+)?) ?(?:([hm])\p{Letter}*\.?)?$/iu.exec(text) ?? [];
  if (!number) {
    throw new LineFault(
      msg('{text} is not a length. Write it in minutes, such as 45.', { text: quote(text) }),
    );
  }
  const amount = Number(number.replace(',', '.'));
  const isHours = unit ? unit.toLowerCase() === 'h' : amount <= MOST_HOURS;
  return Math.round(isHours ? amount * 60 : amount);
}
