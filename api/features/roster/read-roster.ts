import type { Language } from '../../../languages/list';
import { msg, translate } from '../../../languages/server';
import { mapYielding } from '../../platform/map-yielding';
import { tidy } from '../../platform/sheets/cells';
import type { HasColumn, ImportFormat } from '../../platform/sheets/columns';
import type { ImportChoices } from '../../platform/sheets/import-shapes';
import { readImport, type ImportFile, type Line } from '../../platform/sheets/read-import';
import { FIELDS, type Field } from './fields';
import { findUnreadColumns, notesOnUnread, type UnreadColumn } from './unread-columns';

export interface RosterLine extends Line<Field> {
  /** What the line holds in columns that resemble a name or a role, and are not read. */
  unread: (UnreadColumn & { text: string })[];
}

export interface Roster extends ImportFile<Field> {
  lines: RosterLine[];
}

const NOBODY_IS_IDENTIFIED = msg(
  "The file has no email column, and none for an id or a guardian's address. Say which column holds one, or add a row of headings, such as Name and Email.",
);

const IDENTIFYING: Field[] = ['externalId', 'guardianEmail', 'secondGuardianEmail', 'contactEmail'];

const ROSTER: ImportFormat<Field> = {
  fields: FIELDS,
  // School Data Sync's guardianrelationship.csv, where the id is the student's and the address is not.
  layouts: [{ sisid: 'externalId', email: 'contactEmail', role: 'relationship' }],
  archiveFiles: 'users students student teachers teacher staff guardianrelationship user roles relationships'
    .split(' ')
    .map((name) => `${name}.csv`),
  maxRows: 20_000,
  lacks: (has) => (identifiesPeople(has) ? undefined : NOBODY_IS_IDENTIFIED),
  // A sheet with ids and names alone may just as well list courses.
  prefers: hasAddresses,
};

function hasAddresses(has: HasColumn<Field>): boolean {
  return has('email') || has('username', (cell) => cell.includes('@'));
}

function identifiesPeople(has: HasColumn<Field>): boolean {
  const fields = (Object.keys(FIELDS) as Field[]).filter((field) => has(field));
  return hasAddresses(has) || (fields.length > 1 && IDENTIFYING.some((field) => has(field)));
}

export async function readRoster(
  bytes: Buffer,
  choices: ImportChoices = {},
  language: Language = 'en',
): Promise<Roster> {
  const file = await readImport(bytes, ROSTER, choices, language);
  const unread = findUnreadColumns(file.table, choices);
  const doubtful = unread.filter(({ resembles }) => resembles);
  const cellsByLine = new Map(file.table.body.map(({ line, cells }) => [line, cells]));

  const lines = await mapYielding(file.lines, (line) => {
    const cells = cellsByLine.get(line.line) ?? [];
    const texts = doubtful.map((column) => ({ ...column, text: tidy(cells[column.index]) }));
    return { ...line, unread: texts.filter(({ text }) => text) };
  });
  return {
    ...file,
    lines,
    notes: [...file.notes, ...notesOnUnread(unread).map((note) => translate(note, language))],
  };
}
