import type { Selectable } from 'kysely';
import { msg, type Text } from '../../../languages/server';
import type { Role } from '../../platform/access/roles';
import type { Tables } from '../../platform/db/tables';
import { mapYielding } from '../../platform/map-yielding';
import { fold } from '../../platform/sheets/columns';
import { Questions } from '../../platform/sheets/questions';
import { quote } from '../../platform/sheets/report';
import { roleMeantBy } from './doubts';
import type { Field } from './fields';
import { readLineGuardians, type LineGuardian } from './line-guardians';
import type { RosterLine } from './read-roster';
import {
  addressIn,
  countryNamed,
  digitsAsTyped,
  lineOfText,
  hasDamagedLetters,
  nameIn,
  roleNamed,
  statusNamed,
  timeZoneReader,
} from './values';

/** What an import can set, with the words for it. */
export const DETAILS = {
  name: msg('name'),
  email: msg('email address'),
  externalId: msg('external id'),
  phone: msg('phone number'),
  country: msg('country'),
  timeZone: msg('time zone'),
  studentStatus: msg('status'),
  guardianName: msg("guardian's name"),
  guardianEmail: msg("guardian's address"),
};
export type Details = Partial<Pick<Selectable<Tables['users']>, keyof typeof DETAILS>>;

/** What may differ between the lines of one person. */
export interface LineDetails {
  line: number;
  batchCells: string[];
  /** Missing from the lines of an import that an earlier release saved. */
  guardians?: LineGuardian[];
  warnings: Text[];
}

/** What one line says of a person. An empty cell says nothing, and so never clears anything. */
export interface Entry extends LineDetails {
  /** For the report, even where they cannot be used. */
  shown: { name: string; email: string | null };
  details: Details;
  /** Of a name in two columns, only one is filled in. */
  hasHalfName: boolean;
  /** Never Guardian, which comes from having a child. */
  roles: Role[];
  isGuardian: boolean;
  /** On a guardian's line, their children. On a student's, the ids of their guardians' lines. */
  relatives: string[];
  /** It names a batch or a contact, and so may be one of several lines for the person. */
  addsToPerson: boolean;
  /** Further lines for the same person, in a file that has one for each enrolment or guardian. */
  laterLines: LineDetails[];
  fault?: Text;
  /** The account's id in the preview, by which the import's saved enrolments refer to it. */
  plannedId?: string;
}

const MAX_SHOWN = 260;

/** How other systems mark people whom they no longer serve. */
const WITHDRAWN = ['deleted', 'tobedeleted', 'suspended', 'inactive', 'archived'];
const YES = ['1', 'true', 'yes'];

/** Recognises a student who has neither an address nor an id. */
export function guardianKeyOf({ name, guardianEmail }: Details): string | undefined {
  return name && guardianEmail ? `${guardianEmail} ${fold(name)}` : undefined;
}

interface Reader {
  questions: Questions;
  defaultRole?: Role;
  timeZoneNamed: ReturnType<typeof timeZoneReader>;
}

export function readEntries(
  lines: RosterLine[],
  questions = new Questions(),
  defaultRole?: Role,
): Promise<Entry[]> {
  const reader = { questions, defaultRole, timeZoneNamed: timeZoneReader() };
  return mapYielding(lines, (line) => readEntry(line, reader));
}

function readEntry(
  { line, cells, unread, fault }: RosterLine,
  { questions, defaultRole, timeZoneNamed }: Reader,
): Entry {
  const faults: Text[] = fault ? [fault] : [];
  const { first, guardians, warnings } = readLineGuardians(cells, questions);
  const cell = (field: Field): string | undefined => cells[field]?.[0];

  function optional<Value>(
    detail: keyof Details,
    text: string | undefined,
    read: (text: string) => Value | undefined,
  ): Value | undefined {
    const value = text ? read(text) : undefined;
    if (text && value === undefined) {
      warnings.push(
        msg('{text} is not a usable {detail}, so it is left out.', {
          text: quote(text),
          detail: DETAILS[detail],
        }),
      );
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
  };
  // A student with neither an address nor an id is known by a guardian's address, whichever column holds it.
  const named = (details.email ?? details.externalId ?? first.email) ? first : (guardians[0] ?? first);
  details.guardianName = named.name;
  details.guardianEmail = named.email;

  if (email && !details.email) faults.push(msg('{email} is not an email address.', { email: quote(email) }));
  if (name && !details.name) faults.push(msg('The name is longer than 200 characters.'));
  if (hasDamagedLetters(name)) {
    faults.push(msg('The name has damaged letters. Retype it, and save the file as .xlsx or “CSV UTF-8”.'));
  }
  if (isWithdrawn(cells)) {
    faults.push(msg('The file marks this person as gone. An import never removes anyone.'));
  }

  const roleWords = (cells.role ?? []).flatMap((roleCell) => partsOf(roleCell, /[,;|،؛]/));
  const meant = roleWords.map((word) => roleMeantBy(word, questions));
  const roles = meant.flatMap((role) => (role && role !== 'GUARDIAN' ? role : []));
  const unknownRole = roleWords.find((_, index) => !meant[index]);
  if (unknownRole) faults.push(msg('{word} is not a role here.', { word: quote(unknownRole) }));

  const missed = unread.find(({ resembles, text }) =>
    resembles === 'name' ? hasHalfName : meant.length === 0 && roleNamed(text) !== 'STUDENT',
  );
  if (missed) {
    warnings.push(
      msg('{text} is not read, since the heading {heading} is not known.', {
        text: quote(missed.text),
        heading: quote(missed.heading),
      }),
    );
  }

  return {
    line,
    shown: { name: name.slice(0, MAX_SHOWN), email: details.email ?? email?.slice(0, MAX_SHOWN) ?? null },
    details,
    hasHalfName,
    roles,
    isGuardian: meant.length > 0 ? meant.includes('GUARDIAN') : defaultRole === 'GUARDIAN',
    relatives: (cells.relatives ?? []).flatMap((list) => partsOf(list, /[,;|،؛]/)),
    guardians,
    batchCells: cells.batch ?? [],
    addsToPerson:
      guardians.length > 0 || Boolean(cell('batch') ?? cell('relationship') ?? cell('contactName')),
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

function isWithdrawn({ status = [], withdrawn = [] }: RosterLine['cells']): boolean {
  return (
    status.some((text) => WITHDRAWN.includes(fold(text))) ||
    withdrawn.some((text) => YES.includes(fold(text)))
  );
}
