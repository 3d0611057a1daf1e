import { format, isValid, parse } from 'date-fns';
import { monthName, weekdayName } from '../../language/formats';
import { t } from '../../language/t';
import { formatDay } from '../format';
import { tidyTyped, type Reading, type Spelling } from './spellings';

export const EARLIEST_DAY = new Date(2000, 0, 1);
export const LATEST_DAY = new Date(new Date().getFullYear() + 10, 11, 31);

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+/;

/** A numeric month never comes first, and a year has four digits: otherwise 01-02-03 could be three days. */
const LAYOUTS: [RegExp, string][] = [
  [/^\d\d? \d\d? \d{4}$/, 'd M yyyy'],
  [/^\d{4} \d\d? \d\d?$/, 'yyyy M d'],
  [/^\d{4}20\d\d$/, 'ddMMyyyy'],
  [/^20\d{6}$/, 'yyyyMMdd'],
  // eslint-disable-next-line languages/no-bare-text -- a pattern
  [/^\d\d? [a-z]+ \d{4}$/, 'd MMMM yyyy'],
  [/^[a-z]+ \d\d? \d{4}$/, 'MMMM d yyyy'],
];

/** The months in the page's language, in full and cut short, each with the English that the parser reads. */
const MONTHS = new Map(
  Array.from({ length: 12 }, (_, month) => month).flatMap((month) =>
    [monthName(month), monthName(month, 'short')].map((name): [string, string] => [
      tidyTyped(name).replace('.', ''),
      format(new Date(2024, month), 'MMM').toLowerCase(),
    ]),
  ),
);

/** The day, the month and the year, with one space between them. */
function partsOf(text: string): string {
  return text
    .replace(WEEKDAY, '')
    .replaceAll(' de ', ' ')
    .replace(/\p{L}+/gu, (word) => MONTHS.get(word) ?? word)
    .replace(/(\d)(st|nd|rd|th)\b( of\b)?/, '$1')
    .replace(/(\d)([a-z]+)(\d)/, '$1 $2 $3')
    .replace(/\bsept\b/, 'sep')
    .replace(/[\p{Pd}./,年月日 ]+/gu, ' ')
    .trim();
}

function readDay(typed: string): Reading<string> {
  const text = tidyTyped(typed);
  if (text === '') return { value: '' };

  const parts = partsOf(text);
  const layout = LAYOUTS.find(([shape]) => shape.test(parts))?.[1];
  const date = layout && parse(parts, layout, EARLIEST_DAY);
  if (!date || !isValid(date)) return { problem: t('Enter a date as dd-mm-yyyy.') };

  if (date < EARLIEST_DAY || date > LATEST_DAY) {
    return {
      problem: t('Enter a year from {first} to {last}.', {
        first: EARLIEST_DAY.getFullYear(),
        last: LATEST_DAY.getFullYear(),
      }),
    };
  }
  const weekday = WEEKDAY.exec(text)?.[1];
  if (weekday && weekday !== format(date, 'EEE').toLowerCase()) {
    return { problem: t('That date is a {weekday}.', { weekday: weekdayName(date.getDay()) }) };
  }
  return { value: format(date, 'yyyy-MM-dd') };
}

/** Takes 31-01-2027, 31/1/2027, 31012027, 2027-01-31, 31 Jan 2027 and January 31st, 2027, and holds 2027-01-31. */
export const DAY: Spelling<string> = {
  read: readDay,
  show: formatDay,
};
