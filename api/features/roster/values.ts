import { ROLES, type Role } from '../../platform/access/roles';
import type { Tables } from '../../platform/db/tables';
import { emailShape, nameShape, timeZoneShape } from '../../platform/shapes';
import { COUNTRIES } from '../lookups';
import { fold } from '../../platform/sheets/columns';

// Each of these reads one cell, and answers undefined for a text that it cannot use.

const OTHER_ROLE_NAMES: Partial<Record<Role, string>> = {
  ADMIN: 'administrator administrador administrateur',
  COORDINATOR: 'coordinador coordinadora coordinateur coordinatrice منسق منسقة',
  TEACHER: `editingteacher instructor tutor profesor profesora docente maestro maestra enseignant enseignante
    professeur lehrer lehrerin معلم معلمة مدرس`,
  STUDENT:
    'learner pupil estudiante alumno alumna élève étudiant étudiante schüler schülerin طالب طالبة تلميذ',
};

const GUARDIAN_NAMES = `parent guardian parentguardian parentorguardian legalguardian carer mother father
  padre madre tutorlegal apoderado père mère parentdélève responsablelégal eltern وليأمر وليالأمر أب أم`;

const singular = (text: string): string => fold(text).replace(/s$/, '');
const wordsOf = (list = ''): string[] => list.split(/\s+/).filter(Boolean).map(singular);

const ROLE_WORDS = new Map(
  ROLES.filter((role) => role !== 'GUARDIAN').flatMap((role) =>
    [fold(role), ...wordsOf(OTHER_ROLE_NAMES[role])].map((word) => [word, role] as const),
  ),
);
const GUARDIAN_WORDS = new Set(wordsOf(GUARDIAN_NAMES));

export function roleNamed(text: string): Role | undefined {
  return ROLE_WORDS.get(singular(text));
}

export function meansGuardian(text: string): boolean {
  return GUARDIAN_WORDS.has(singular(text));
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

/** Excel saves "?" for a letter that its encoding lacks, and "é" read in the wrong encoding becomes "Ã©". */
export function hasDamagedLetters(name: string): boolean {
  return /[\uFFFD?]|[ÂÃÄÅÐÑØÙ][¡-³µ-¿]/.test(name);
}

/** Beside a surname alone, "Name" is the given name; beside a given name alone, it is the surname. */
export function nameIn(whole = '', given = '', family = ''): string {
  if (given && family) return `${given} ${family}`;
  const words = ` ${whole.replaceAll(',', ' ')} `;
  if (whole && words.includes(` ${given || family} `)) return whole;
  return [given, whole, family].filter(Boolean).join(' ');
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
