import { z } from 'zod';
import { LANGUAGE_CODES } from '../../languages/list';
import { msg } from '../../languages/server';
import { problem } from './problems';
import { looksEmpty, withoutHiddenCharacters } from './visible-text';

const MAX_NAME_LENGTH = 200;
const MAX_TEXT_LENGTH = 4000;
export const MAX_PAGE_SIZE = 200;

export const REQUIRED = msg('This is required.');

/** Counts as a person would: an emoji is one character, not two. */
function atMost(limit: number, shape = z.string()): z.ZodString {
  return shape
    .trim()
    .refine(
      (text) => [...text].length <= limit,
      problem(msg('Use at most {limit, plural, one {# character} other {# characters}}.', { limit })),
    )
    .meta({ maxLength: limit });
}

/** Blank becomes null, which clears the field. Left out, the field stays as it is. */
export function clearable<Value>(shape: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | null>> {
  const blankAsNull = (value: unknown): unknown =>
    typeof value === 'string' && looksEmpty(value) ? null : value;
  return z.preprocess(blankAsNull, shape.nullable()).optional();
}

export const idShape = z.guid(problem(msg('This is not a valid id.'))).toLowerCase();

const visibleTextShape = z
  .string()
  .overwrite((text) => (looksEmpty(text) ? '' : withoutHiddenCharacters(text)));

export const nameShape = atMost(MAX_NAME_LENGTH, visibleTextShape)
  .min(1, problem(REQUIRED))
  .refine((name) => !/[\p{Control}\u2028\u2029]/u.test(name), problem(msg('Use a single line of text.')));

export const textShape = atMost(MAX_TEXT_LENGTH).min(1, problem(REQUIRED));

export const searchShape = atMost(MAX_NAME_LENGTH);

export const emailShape = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, problem(msg('Use at most 254 characters.')))
  .regex(z.regexes.html5Email, problem(msg('Enter an email address, such as name@example.com.')));

const YEARS = msg('Use a year from 1970 to 2199.');
const isInUsableYears = (date: string): boolean => date >= '1970' && date < '2200';

export const dateShape = z.iso
  .date(problem(msg('Enter a date, such as 2027-01-31.')))
  .refine(isInUsableYears, problem(YEARS));

/** Accepts any offset, and gives UTC. */
export const instantShape = z.iso
  .datetime({
    offset: true,
    abort: true,
    ...problem(msg('Enter a time with its offset, such as 2027-01-31T17:30:00Z.')),
  })
  .refine(isInUsableYears, problem(YEARS))
  .overwrite((instant) => (Date.parse(instant) >= 0 ? new Date(instant).toISOString() : instant));

/** Node still knows these names, which the time zone database, and so PostgreSQL, has dropped. */
const WITHDRAWN_ZONE = /^(SystemV\/.*|US\/Pacific-New|Canada\/East-Saskatchewan)$/i;

/** PostgreSQL reads a bare offset or abbreviation differently from JavaScript, so only place names and UTC pass. */
function isTimeZone(name: string): boolean {
  if (!/^(UTC|[A-Z][A-Za-z]+(\/[A-Z][\w+-]*)+)$/.test(name)) return false;
  if (WITHDRAWN_ZONE.test(name)) return false;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const timeZoneShape = z
  .string()
  .trim()
  .refine(isTimeZone, problem(msg('Choose a time zone, such as Asia/Dubai.')));

/** A list in a query string: `a,b,c`. */
export function commaListShape<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[], string> {
  const items = z
    .array(item)
    .max(MAX_PAGE_SIZE, problem(msg('List at most {limit}.', { limit: MAX_PAGE_SIZE })));
  return z
    .string()
    .transform((list) => list.split(',').filter(Boolean))
    .pipe(items);
}

/** A switch in a query string. */
export const flagShape = z.enum(['true', 'false']).transform((flag) => flag === 'true');

export const byIdShape = z.object({ id: idShape });

export const messageShape = z.object({ message: z.string() });

export const byIdsShape = z.object({ ids: commaListShape(idShape) });

export const languageShape = z.string().trim().toLowerCase().pipe(z.enum(LANGUAGE_CODES));
