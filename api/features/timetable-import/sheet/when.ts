import { dayText } from '../../../../languages/dates';
import { msg } from '../../../../languages/server';
import { mapYielding } from '../../../platform/map-yielding';
import { withPlainDigits } from '../../../platform/sheets/cells';
import { dateReader } from '../../../platform/sheets/dates';
import type { Questions } from '../../../platform/sheets/questions';
import type { Line } from '../../../platform/sheets/read-import';
import { quote } from '../../../platform/sheets/report';
import { DAY, MINUTE, addDays } from '../../../platform/time';
import { WEEKDAYS } from '../../../platform/wall-clock';
import { weekdayOf, type Slot } from '../../classes';
import { LineFault, type Entry, type LessonTime, type Setting } from '../entry';
import type { Field } from './format';
import { MINUTES_PER_DAY, readLength, splitMoment, timeReader, type Moment } from './times';
import { readWeekdays } from './weekdays';

type Cells = Line<Field>['cells'];
type When = Pick<Entry, 'times' | 'needsFirstDay' | 'needsLastDay'>;

const USUAL_LENGTHS = [30, 40, 45, 50, 60, 90, 120];
const LONGEST_CELL = 100;
/** Far more than a class may run, which is checked once the days before its batch began are left out. */
const MOST_DAYS = 10 * 366;

/** Dates and times are read by the habits of the whole file, so the reader is shown every line first. */
export async function whenReader(
  lines: readonly Line<Field>[],
  questions: Questions,
): Promise<(cells: Cells) => When> {
  const all = await mapYielding(lines, ({ cells }) => textsOf(cells));
  const filled = (texts: (string | undefined)[]): string[] => texts.filter((text) => text !== undefined);
  const readDate = dateReader(filled(all.flatMap(({ first, last }) => [first, last])), questions);
  const readTimes = timeReader(filled(all.flatMap(({ time, endTime }) => [time, endTime])), questions);

  function dayIn(text: string | undefined): string | undefined {
    const day = text && readDate(text);
    if (text && !day) {
      throw new LineFault(msg('{text} is not a date. Write it as 2027-01-31.', { text: quote(text) }));
    }
    return day;
  }

  return (cells) => {
    const texts = textsOf(cells);
    const [first, last] = [dayIn(texts.first), dayIn(texts.last)];
    const weekdays = texts.weekdays === undefined ? [] : readWeekdays(texts.weekdays, questions);
    if (!texts.time) throw new LineFault(msg('The line has no start time.'));
    const { start, end } = readTimes(texts.time, texts.endTime);
    const minutes = lengthOf(start, end, cells.minutes?.[0], questions);
    const cancelled = /^(cancel|called off|abgesagt|annul|ملغ)/i.test(cells.status?.[0] ?? '');
    if (first && last && last < first) {
      throw new LineFault(msg('The last day is before the first, {day}.', { day: dayText(first) }));
    }

    const timeOn = (midnight: number, { clock }: Setting): Required<LessonTime> => {
      const wallTime = midnight + start * MINUTE;
      const instant =
        texts.offset === undefined ? clock.instantOf(wallTime) : wallTime - texts.offset * MINUTE;
      const due = { wallTime: clock.wallTimeOf(instant), start: instant, minutes };
      return {
        start: instant,
        minutes,
        cancelled,
        due: texts.offset === undefined ? { ...due, wallTime } : due,
      };
    };

    const endsThatNight =
      first && last && Date.parse(last) - Date.parse(first) <= (weekdays.length > 0 ? 0 : DAY);
    const weeks = readWeeks(cells.weeks?.[0]);
    if (first && (endsThatNight || (!last && !weeks && (texts.isDated || weekdays.length === 0)))) {
      assertFallsOn(first, weekdays);
      return { times: (setting) => [{ ...timeOn(Date.parse(first), setting), due: undefined }] };
    }
    if (weekdays.length === 0) {
      throw new LineFault(msg('The line has neither a weekday nor the date of one lesson.'));
    }
    return {
      needsFirstDay: !first,
      needsLastDay: !last && !weeks,
      times(setting) {
        const from = first ?? setting.from;
        const until = last ?? (weeks ? addDays(from, 7 * weeks - 1) : setting.until);
        return midnightsOf(weekdays, from, until).map((midnight) => timeOn(midnight, setting));
      },
    };
  };
}

interface Texts extends Omit<Moment, 'date'> {
  first?: string;
  last?: string;
  weekdays?: string;
  /** The first day is that of a lesson, and not of a term. */
  isDated: boolean;
}

function textsOf(cells: Cells): Texts {
  const momentsIn = (...fields: Field[]): Moment[] =>
    fields
      .flatMap((field) => cells[field] ?? [])
      .map((cell) => splitMoment(withPlainDigits(cell.slice(0, LONGEST_CELL))));
  const dayHoldsDate = /\d{4}|\d\d?[./]\d\d?[./]\d/.test(cells.weekday?.[0] ?? '');
  const ofLesson = dayHoldsDate ? momentsIn('start', 'date', 'weekday') : momentsIn('start', 'date');
  const starts = [...ofLesson, ...momentsIn('from')];
  const ends = momentsIn('until', 'end');
  const clock = starts.find(({ time }) => time);
  return {
    first: starts.find(({ date }) => date)?.date,
    last: ends.find(({ date }) => date)?.date,
    weekdays: dayHoldsDate ? undefined : cells.weekday?.join(),
    isDated: ofLesson.some(({ date }) => date),
    time: clock?.time,
    endTime: clock?.endTime ?? ends.findLast(({ time }) => time)?.time,
    offset: clock?.offset,
  };
}

function lengthOf(
  start: number,
  end: number | undefined,
  cell: string | undefined,
  questions: Questions,
): number {
  const stated = cell === undefined ? undefined : readLength(withPlainDigits(cell));
  const spanned = end === undefined ? undefined : (end - start + MINUTES_PER_DAY) % MINUTES_PER_DAY;
  if (stated !== undefined && spanned !== undefined && stated !== spanned) {
    throw new LineFault(
      msg('The times are {spanned} minutes apart, but the length is {stated} minutes.', { spanned, stated }),
    );
  }
  return stated ?? spanned ?? askLength(questions);
}

function readWeeks(cell: string | undefined): number | undefined {
  if (cell === undefined) return undefined;
  if (!/^[1-9]\d{0,2}$/.test(withPlainDigits(cell))) {
    throw new LineFault(msg('{text} is not a number of weeks.', { text: quote(cell) }));
  }
  return Number(withPlainDigits(cell));
}

function askLength(questions: Questions): number {
  const answer = questions.ask({
    id: 'minutes',
    text: msg('Some lessons have neither an end nor a length. How long are they?'),
    options: USUAL_LENGTHS.map((minutes) => ({
      value: String(minutes),
      label: msg('{minutes, plural, one {# minute} other {# minutes}}', { minutes }),
    })),
    assumed: '60',
  });
  return Number(answer);
}

/** A weekday that disagrees with its date shows a mistake in one of them. */
function assertFallsOn(day: string, weekdays: readonly Slot['weekday'][]): void {
  if (weekdays.length === 0 || weekdays.includes(weekdayOf(day))) return;
  throw new LineFault(msg('{day} does not fall on the weekday that the line names.', { day: dayText(day) }));
}

function midnightsOf(weekdays: readonly Slot['weekday'][], from: string, until: string): number[] {
  if (Date.parse(until) - Date.parse(from) > MOST_DAYS * DAY) {
    throw new LineFault(
      msg('It runs from {from} to {until}. Check the years.', { from: dayText(from), until: dayText(until) }),
    );
  }
  const midnights: number[] = [];
  const firstWeekday = WEEKDAYS.indexOf(weekdayOf(from));
  const [first, last] = [Date.parse(from), Date.parse(until)];
  for (let index = 0; first + index * DAY <= last; index++) {
    if (weekdays.some((weekday) => weekday === WEEKDAYS[(firstWeekday + index) % 7])) {
      midnights.push(first + index * DAY);
    }
  }
  return midnights;
}
