import { localeOf } from '../../../languages/list';
import { msg, type Text } from '../../../languages/server';
import { dateShape } from '../shapes';
import { withPlainDigits } from './cells';
import { fold } from './columns';
import type { Questions } from './questions';
import { quote } from './report';

type Order = 'dmy' | 'mdy';

/** What a text means with the day first, and with the month first. */
type Meanings = Record<Order, string | undefined>;

const LONGEST_DATE = 60;
const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'ar'];
const TIME_OF_DAY = /(?<=\d)(t|,? )\d\d?:\d\d.*$/;

/** Excel counts days from here, and shows the bare count in a cell that is not formatted as a date. */
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

const MONTHS = new Map([
  ...LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((month) => {
      const names = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
      return Array.from(
        { length: 12 },
        (_, index) => [fold(names.format(Date.UTC(2000, index))), index + 1] as const,
      );
    }),
  ),
  ['sept', 9],
]);

/**
 * Reads the dates of one file as 2027-01-31, and answers undefined for a text that is none. One date such as
 * 31/01/2027 settles the order of day and month for all. Where none does, or they disagree, the person is asked.
 */
export function dateReader(
  cells: Iterable<string>,
  questions: Questions,
): (text: string) => string | undefined {
  const meanings = new Map([...new Set(cells)].map((text) => [text, meaningsOf(text)]));
  const order = orderOf(meanings, questions);
  return (text) => {
    const { dmy, mdy } = meanings.get(text) ?? meaningsOf(text);
    return order === 'mdy' ? (mdy ?? dmy) : (dmy ?? mdy);
  };
}

function orderOf(meanings: Map<string, Meanings>, questions: Questions): string | undefined {
  const all = [...meanings.values()];
  const showsDayFirst = all.some(({ dmy, mdy }) => dmy && !mdy);
  const showsMonthFirst = all.some(({ dmy, mdy }) => mdy && !dmy);
  if (showsDayFirst !== showsMonthFirst) return showsDayFirst ? 'dmy' : 'mdy';

  for (const [text, { dmy, mdy }] of meanings) {
    if (!dmy || !mdy || dmy === mdy) continue;
    return questions.ask({
      id: 'dateOrder',
      text: msg("Which day is {text}? The file's other dates are read in the same order.", {
        text: quote(text),
      }),
      options: [
        { value: 'dmy', label: inWords(dmy) },
        { value: 'mdy', label: inWords(mdy) },
      ],
    });
  }
  return undefined;
}

function inWords(day: string): Text {
  return (language) =>
    new Date(day).toLocaleDateString(localeOf(language === 'en' ? 'en-GB' : language), {
      dateStyle: 'long',
      timeZone: 'UTC',
    });
}

function meaningsOf(cell: string): Meanings {
  const either = (date?: string): Meanings => ({ dmy: date, mdy: date });
  if (cell.length > LONGEST_DATE) return either();
  const text = withPlainDigits(cell).toLowerCase().replace(TIME_OF_DAY, '');

  if (/^[3-7]\d{4}$/.test(text)) {
    return either(new Date(EXCEL_EPOCH + Number(text) * DAY_MS).toISOString().slice(0, 10));
  }
  const numbers = /^(20\d\d)(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [first = '', second = '', third = ''] = numbers;
  const yearFirst = first.length === 4;

  if (numbers.length === 3) {
    if (yearFirst) return either(dateOf(first, second, third));
    return { dmy: dateOf(third, second, first), mdy: dateOf(third, first, second) };
  }
  // The last name counts: before it may stand a weekday, and "mar" is Tuesday as well as March.
  const month = text
    .match(/[\p{Letter}\p{Mark}]+/gu)
    ?.flatMap((word) => MONTHS.get(fold(word)) ?? [])
    .at(-1);
  if (numbers.length !== 2 || !month) return either();
  return either(yearFirst ? dateOf(first, String(month), second) : dateOf(second, String(month), first));
}

function dateOf(year: string, month: string, day: string): string | undefined {
  const fullYear = year.length === 2 ? `20${year}` : year;
  return dateShape.safeParse(`${fullYear}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`).data;
}
