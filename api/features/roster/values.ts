import { ROLES, type Role } from '../../platform/access/roles';
import type { Tables } from '../../platform/db/tables';
import { emailShape, nameShape, timeZoneShape } from '../../platform/shapes';
import { COUNTRIES } from '../lookups';
import { fold } from './columns';

// Each of these reads one cell, and answers undefined for a text that it cannot use.

const ROLE_WORDS = new Map<string, Role>([
  ...ROLES.map((role) => [fold(role), role] as const),
  ['administrator', 'ADMIN'],
  ['editingteacher', 'TEACHER'],
  ['instructor', 'TEACHER'],
  ['tutor', 'TEACHER'],
  ['learner', 'STUDENT'],
  ['pupil', 'STUDENT'],
]);

export function roleNamed(text: string): Role | undefined {
  return ROLE_WORDS.get(fold(text).replace(/s$/, ''));
}

const COUNTRY_CODES = new Map([
  ...COUNTRIES.flatMap(({ text, value }) =>
    [text, value].map((spelling) => [fold(spelling), value] as const),
  ),
  ['uae', 'AE'],
  ['uk', 'GB'],
  ['usa', 'US'],
  ['ksa', 'SA'],
]);

export function countryNamed(text: string): string | undefined {
  return COUNTRY_CODES.get(fold(text));
}

const STUDENT_STATUSES = ['TRIAL', 'ACTIVE', 'PAUSED', 'COMPLETED', 'LEFT'] as const;

export function statusNamed(text: string): Tables['users']['studentStatus'] | undefined {
  return STUDENT_STATUSES.find((status) => fold(status) === fold(text));
}

/** Also in full-width letters, or as a mail program copies it: `Name <address>`, or `mailto:address`. */
export function addressIn(text: string): string | undefined {
  const bare = /^[^<@]*<([^<>]*)>$/.exec(text)?.[1] ?? text;
  return emailShape.safeParse(bare.normalize('NFKC').replace(/^mailto:/i, '')).data;
}

export function lineOfText(text: string): string | undefined {
  return nameShape.safeParse(text).data;
}

/** A spreadsheet shortens a long number to 9.71501E+11, and the digits are then lost. */
export function digitsAsTyped(text: string): string | undefined {
  return /^\d([.,]\d+)?E\+\d+$/i.test(text) ? undefined : lineOfText(text.replace(/^'/, ''));
}

/** Checking a zone is slow, and a roster names few, so each is checked once for a file. */
export function timeZoneReader(): (text: string) => string | undefined {
  const checked = new Map<string, string | undefined>();
  return (text) => {
    if (!checked.has(text)) checked.set(text, timeZoneShape.safeParse(text).data);
    return checked.get(text);
  };
}
