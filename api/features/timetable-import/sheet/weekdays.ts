import { msg } from '../../../../languages/server';
import { fold } from '../../../platform/sheets/columns';
import type { Questions } from '../../../platform/sheets/questions';
import { quote } from '../../../platform/sheets/report';
import { DAY } from '../../../platform/time';
import { WEEKDAYS } from '../../../platform/wall-clock';
import type { Slot } from '../../classes';
import { LineFault } from '../entry';

const A_MONDAY = Date.UTC(2024, 0, 1);

/** Monday first, in each language. English comes first, and so decides what an abbreviation means. */
const NAMES = ['en', 'ar', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'tr', 'id', 'hi', 'ur'].map((language) => {
  const format = new Intl.DateTimeFormat(language, { weekday: 'long', timeZone: 'UTC' });
  return WEEKDAYS.map((_, index) => fold(format.format(A_MONDAY + index * DAY)));
});

/** Reads one day, a list such as "Mon, Wed", or a range such as "Sun-Thu". */
export function readWeekdays(cell: string, questions: Questions): Slot['weekday'][] {
  function indexOf(word: string): number {
    const index = /^[0-7]$/.test(word) ? numbered(Number(word), questions) : named(word);
    if (index === undefined) {
      throw new LineFault(
        msg('{text} is not a day of the week. Write it as Monday or Mon.', { text: quote(cell) }),
      );
    }
    return index;
  }

  const parts = cell
    .replace(/-feira|^every /gi, '')
    .replace(/ ?[-–—] ?| to /gi, '-')
    .split(/ and |[\s,;/&+|،]+/i);
  const indexes = parts.filter(Boolean).flatMap((part) => {
    const ends = part.split('-').map(indexOf);
    const [first = 0, last = 0] = ends;
    if (ends.length !== 2) return ends;
    return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7);
  });
  return WEEKDAYS.filter((_, index) => indexes.includes(index));
}

function named(word: string): number | undefined {
  const start = fold(word).replace(/(?<=day|wed)s$/, '');
  for (const names of NAMES) {
    const [only, other] = names.filter((name) => name.startsWith(start));
    if (only && !other) return names.indexOf(only);
    // "T" is Tuesday or Thursday, and must not be passed on to the next language.
    if (start.length < 2) break;
  }
  return undefined;
}

function numbered(number: number, questions: Questions): number {
  const first = questions.ask({
    id: 'dayOne',
    text: msg('The days of the week are numbered. Which is day 1?'),
    options: [
      { value: 'monday', label: msg('Monday') },
      { value: 'sunday', label: msg('Sunday') },
    ],
  });
  return (number + (first === 'sunday' ? 5 : 6)) % 7;
}
