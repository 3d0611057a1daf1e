import { mapYielding } from '../../platform/map-yielding';
import { badInput } from '../../platform/refusals';
import { readSheets } from '../../platform/sheets/read-sheets';
import { MAX_ROWS_TO_HEADER, tooManyRows, type Row, type Sheet } from '../../platform/sheets/sheet';
import { withoutHiddenCharacters } from '../../platform/visible-text';
import { columnsOf, countKnownHeadings, type Columns, type Field } from './columns';
import { findUnreadColumns, notesOnUnread, type UnreadColumn } from './unread-columns';

const MAX_ROWS = 20_000;

/** Nothing, a line drawn across a table, or the fence around text that was copied from a chat. */
const BLANK_OR_RULER = /^[ `~=_*:+-]*$/;

/** As a terminal's output holds them. */
const COLOUR_CODE = /(?!\s)\p{Control}\[[\d;]*m/gu;

/** One person's row, as trimmed text by field. */
export interface RosterLine {
  line: number;
  /** The cells that are filled in, the most telling column first. */
  cells: Partial<Record<Field, string[]>>;
  /** What the line holds in columns that resemble a name or a role, and are not read. */
  unread: (UnreadColumn & { text: string })[];
  /** Why the cells cannot be trusted to stand under their headings. */
  fault?: string;
}

export interface Roster {
  lines: RosterLine[];
  /** What the file holds that was not read. */
  notes: string[];
}

interface Table {
  sheet: Sheet;
  header: Row;
  columns: Columns;
  body: Row[];
}

export async function readRoster(bytes: Buffer): Promise<Roster> {
  const sheets = await readSheets(bytes, { maxRows: MAX_ROWS, countKnownHeadings });
  const tables = sheets.flatMap((sheet) => findTable(sheet) ?? []);
  if (tables.length === 0) {
    throw badInput(
      "The file has no email column, and none for an id or a guardian's address. " +
        'Above the people, add a row of headings, such as Name and Email.',
    );
  }
  // A sheet with ids and names alone may just as well list courses.
  const filled = tables.filter(({ body }) => body.length > 0);
  const table = filled.find(hasAddresses) ?? filled[0];
  if (!table) throw badInput('The file has headings, but no people below them.');
  if (table.body.length > MAX_ROWS) throw tooManyRows(MAX_ROWS);

  const unread = findUnreadColumns(table.header.cells.map(tidy), table.columns, table.body);
  const doubtful = unread.filter(({ resembles }) => resembles);
  const lines = await mapYielding(table.body, (row) => readLine(row, table, doubtful));
  return {
    lines: lines.filter((line) => line !== undefined),
    notes: [...notesOnSheet(table.sheet, sheets), ...notesOnUnread(unread)],
  };
}

/** The header is the row near the top with the most known headings, one of which tells people apart. */
function findTable(sheet: Sheet): Table | undefined {
  const candidates = sheet.rows.slice(0, MAX_ROWS_TO_HEADER).map((header, index) => ({
    sheet,
    header,
    columns: columnsOf(header.cells),
    body: sheet.rows.slice(index + 1),
  }));
  const known = ({ header }: Table): number => countKnownHeadings(header.cells);
  const identifies = (table: Table): boolean =>
    hasAddresses(table) ||
    (known(table) > 1 && Boolean(table.columns.externalId ?? table.columns.guardianEmail));
  return candidates.filter(identifies).sort((one, other) => known(other) - known(one))[0];
}

function hasAddresses({ columns: { email, username = [] }, body }: Table): boolean {
  return Boolean(email) || username.some((index) => body.some(({ cells }) => cells[index]?.includes('@')));
}

function readLine(
  row: Row,
  { sheet, header, columns }: Table,
  doubtful: UnreadColumn[],
): RosterLine | undefined {
  // Lists that were pasted together repeat their header.
  if (row.cells.every((cell, index) => cell === header.cells[index])) return undefined;
  if (row.cells.every((cell) => BLANK_OR_RULER.test(tidy(cell)))) return undefined;

  const unread = doubtful.map((column) => ({ ...column, text: tidy(row.cells[column.index] ?? '') }));
  const line: RosterLine = { line: row.line, cells: {}, unread: unread.filter(({ text }) => text) };
  for (const [field, indexes] of Object.entries(columns)) {
    line.cells[field as Field] = indexes.map((index) => tidy(row.cells[index] ?? '')).filter(Boolean);
  }
  if (sheet.name === undefined) line.fault = faultInText(row, header);
  return line;
}

function faultInText({ cells }: Row, header: Row): string | undefined {
  if (cells.slice(header.cells.length).some(tidy)) {
    return 'This line has more cells than the header. Put quotation marks around a text that holds a comma.';
  }
  const swallowsLines = (cell: string): boolean =>
    /[\r\n]/.test(cell) && /@[\w.-]+[,;\t|]|[,;\t|][\w.+-]+@/.test(cell);
  if (cells.some(swallowsLines)) return 'A stray quotation mark (") joins this line to those after it.';
  return undefined;
}

/** Drops what pasting leaves behind unseen. */
function tidy(cell: string): string {
  return withoutHiddenCharacters(cell.replace(COLOUR_CODE, ''))
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim()
    .replace(/^=?"([^"]*)"$/, '$1')
    .normalize();
}

function notesOnSheet({ name, guessedScript }: Sheet, sheets: Sheet[]): string[] {
  const notes: string[] = [];
  if (sheets.length > 1) notes.push(`Only the sheet “${name}” is read. Import any other on its own.`);
  if (guessedScript) {
    notes.push(
      `The file is read as ${guessedScript} text. If names look wrong, save it as .xlsx or “CSV UTF-8”.`,
    );
  }
  return notes;
}
