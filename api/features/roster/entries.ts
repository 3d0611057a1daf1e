import type { Selectable } from 'kysely';
import type { Role } from '../../platform/access/roles';
import type { Tables } from '../../platform/db/tables';
import { mapYielding } from '../../platform/map-yielding';
import { fold } from '../../platform/sheets/columns';
import { quote } from '../../platform/sheets/report';
import type { Field } from './fields';
import type { RosterLine } from './read-roster';
import {
  addressIn,
  countryNamed,
  digitsAsTyped,
  lineOfText,
  meansGuardian,
  roleNamed,
  statusNamed,
  timeZoneReader,
} from './values';

/** What an import can set, with the words for it. */
export const DETAILS = {
  name: 'name',
  email: 'email address',
  externalId: 'external id',
  phone: 'phone number',
  country: 'country',
  timeZone: 'time zone',
  studentStatus: 'status',
  guardianName: "guardian's name",
  guardianEmail: "guardian's address",
};
export type Details = Partial<Pick<Selectable<Tables['users']>, keyof typeof DETAILS>>;

/** What may differ between the lines of one person. */
export interface LineDetails {
  line: number;
  batchCells: string[];
  warnings: string[];
}

/** What one line says of a person. An empty cell says nothing, and so never clears anything. */
export interface Entry extends LineDetails {
  /** For the report, even where they cannot be used. */
  shown: { name: string; email: string | null };
  details: Details;
  /** Of a name in two columns, only one is filled in. */
  hasHalfName: boolean;
  roles: Role[];
  /** Further lines for the same person, in a file that has one for each enrolment. */
  laterLines: LineDetails[];
  fault?: string;
  /** The account's id in the preview, by which the import's saved enrolments refer to it. */
  plannedId?: string;
}

const MAX_SHOWN = 260;

/** How other systems mark people whom they no longer serve. */
const WITHDRAWN = ['deleted', 'tobedeleted', 'suspended', 'inactive', 'archived'];
const YES = ['1', 'true', 'yes'];

/** Excel saves "?" for a letter that its encoding lacks, and "é" read in the wrong encoding becomes "Ã©". */
const DAMAGED_LETTERS = /[\uFFFD?]|[ÂÃÄÅÐÑØÙ][¡-³µ-¿]/;

const GUARDIAN_LEFT_OUT =
  'A guardian needs a child, so this line is left out. ' +
  "Put them under Guardian name and Guardian email on their child's line.";

/** Recognises a student who has neither an address nor an id. */
export function guardianKeyOf({ name, guardianEmail }: Details): string | undefined {
  return name && guardianEmail ? `${guardianEmail} ${fold(name)}` : undefined;
}

export function readEntries(lines: RosterLine[]): Promise<Entry[]> {
  const timeZoneNamed = timeZoneReader();
  return mapYielding(lines, (line) => readEntry(line, timeZoneNamed));
}

function readEntry(
  { line, cells, unread, fault }: RosterLine,
  timeZoneNamed: ReturnType<typeof timeZoneReader>,
): Entry {
  const faults = fault ? [fault] : [];
  const warnings: string[] = [];
  const cell = (field: Field): string | undefined => cells[field]?.[0];

  function optional<Value>(
    detail: keyof Details,
    text: string | undefined,
    read: (text: string) => Value | undefined,
  ): Value | undefined {
    const value = text ? read(text) : undefined;
    if (text && value === undefined) {
      warnings.push(`${quote(text)} is not a usable ${DETAILS[detail]}, so it is left out.`);
    }
    return value;
  }

  const familyName = [cell('familyName'), cell('secondFamilyName')].filter(Boolean).join(' ');
  const name = nameIn(cell('name'), cell('givenName'), familyName);
  const hasHalfName = !cell('name') && !(cell('givenName') && familyName);
  const email = cell('email') ?? cells.username?.find((username) => username.includes('@'));
  const details: Details = {
    name: lineOfText(name),
    email: email && addressIn(email),
    externalId: optional('externalId', cell('externalId'), digitsAsTyped),
    phone: optional('phone', cell('phone'), digitsAsTyped),
    country: optional('country', cell('country'), countryNamed),
    // Moodle writes 99 for "the site's own".
    timeZone: cell('timeZone') === '99' ? undefined : optional('timeZone', cell('timeZone'), timeZoneNamed),
    studentStatus: optional('studentStatus', cell('status'), statusNamed),
    guardianName: optional('guardianName', cell('guardianName'), lineOfText),
    guardianEmail: optional('guardianEmail', cell('guardianEmail'), addressIn),
  };

  if (email && !details.email) faults.push(`${quote(email)} is not an email address.`);
  if (name && !details.name) faults.push('The name is longer than 200 characters.');
  if (DAMAGED_LETTERS.test(name)) {
    faults.push('The name has damaged letters. Retype it, and save the file as .xlsx or “CSV UTF-8”.');
  }
  if (isWithdrawn(cells)) faults.push('The file marks this person as gone. An import never removes anyone.');

  const roleWords = (cells.role ?? []).flatMap((roleCell) => partsOf(roleCell, /[,;|،؛]/));
  const roles = roleWords.flatMap((word) => roleNamed(word) ?? []);
  const unknownRole = roleWords.find((word) => !roleNamed(word) && !meansGuardian(word));
  if (unknownRole) faults.push(`${quote(unknownRole)} is not a role here.`);
  if (roleWords.some(meansGuardian)) {
    if (roles.length === 0) faults.unshift(GUARDIAN_LEFT_OUT);
    else warnings.push("The role Guardian comes from being named on a child's line, so it is left out.");
  }

  const missed = unread.find(({ resembles, text }) =>
    resembles === 'name' ? hasHalfName : roles.length === 0 && roleNamed(text) !== 'STUDENT',
  );
  if (missed) {
    warnings.push(
      `${quote(missed.text)} is not read, since the heading ${quote(missed.heading)} is not known.`,
    );
  }

  return {
    line,
    shown: { name: name.slice(0, MAX_SHOWN), email: details.email ?? email?.slice(0, MAX_SHOWN) ?? null },
    details,
    hasHalfName,
    roles,
    batchCells: cells.batch ?? [],
    laterLines: [],
    warnings,
    fault: faults[0],
  };
}

/** The items of a cell that lists several. */
export function partsOf(cell: string, separator: RegExp): string[] {
  const parts = cell.split(separator, 50).map((part) => part.trim());
  return parts.filter(Boolean);
}

/** Beside a surname alone, "Name" is the given name; beside a given name alone, it is the surname. */
function nameIn(whole = '', given = '', family = ''): string {
  if (given && family) return `${given} ${family}`;
  const words = ` ${whole.replaceAll(',', ' ')} `;
  if (whole && words.includes(` ${given || family} `)) return whole;
  return [given, whole, family].filter(Boolean).join(' ');
}

function isWithdrawn({ status = [], withdrawn = [] }: RosterLine['cells']): boolean {
  return (
    status.some((text) => WITHDRAWN.includes(fold(text))) ||
    withdrawn.some((text) => YES.includes(fold(text)))
  );
}
