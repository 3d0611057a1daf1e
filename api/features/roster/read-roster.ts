import { badInput } from '../../platform/refusals';
import { readCsv } from '../../platform/sheets/read-csv';
import { readWorkbook } from '../../platform/sheets/read-workbook';
import {
  MAX_PEOPLE,
  MAX_ROWS_TO_HEADER,
  tooManyPeople,
  type Row,
  type Sheet,
} from '../../platform/sheets/sheet';
import { columnsOf, countKnownHeadings, type Columns, type Field } from './columns';
import { mapInTurns } from './turns';

const ZIP_SIGNATURE = '504b0304';
const OLD_OFFICE_SIGNATURE = 'd0cf11e0';

/** Nothing, a line drawn across a table, or the fence around text that was copied from a chat. */
const BLANK_OR_RULER = /^[ `~=_*:+-]*$/;

/** As a terminal's output holds them. */
const COLOUR_CODE = /(?!\s)\p{Control}\[[\d;]*m/gu;

/** One person's row, as trimmed text by field. */
export interface RosterLine {
  line: number;
  /** The cells that are filled in, the most telling column first. */
  cells: Partial<Record<Field, string[]>>;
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
  const sheets = (await readSheets(bytes)).filter((sheet) => sheet.rows.length > 0);
  if (sheets.length === 0) throw badInput('The file is empty.');

  const tables = sheets.flatMap((sheet) => findTable(sheet) ?? []);
  const table = tables.find(({ body }) => body.length > 0);
  if (tables.length === 0) {
    throw badInput(
      'The file has no email column. Above the people, add a row of headings, such as Name and Email.',
    );
  }
  if (!table) throw badInput('The file has headings, but no people below them.');
  if (table.body.length > MAX_PEOPLE) throw tooManyPeople();

  const lines = await mapInTurns(table.body, (row) => readLine(row, table));
  return { lines: lines.filter((line) => line !== undefined), notes: notesOn(table, sheets) };
}

async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === OLD_OFFICE_SIGNATURE) {
    throw badInput('This is an old .xls workbook, or one with a password. Save it as a plain .xlsx or .csv.');
  }
  return signature === ZIP_SIGNATURE ? readWorkbook(bytes) : [await readCsv(bytes, countKnownHeadings)];
}

/** The header is the row near the top with the most known headings, one of them for the addresses. */
function findTable(sheet: Sheet): Table | undefined {
  const candidates = sheet.rows.slice(0, MAX_ROWS_TO_HEADER).map((header, index) => ({
    sheet,
    header,
    columns: columnsOf(header.cells),
    body: sheet.rows.slice(index + 1),
  }));
  const known = ({ header }: Table): number => countKnownHeadings(header.cells);
  return candidates.filter(hasAddresses).sort((one, other) => known(other) - known(one))[0];
}

function hasAddresses({ columns: { email, username = [] }, body }: Table): boolean {
  return Boolean(email) || username.some((index) => body.some(({ cells }) => cells[index]?.includes('@')));
}

function readLine(row: Row, { sheet, header, columns }: Table): RosterLine | undefined {
  // Lists that were pasted together repeat their header.
  if (row.cells.every((cell, index) => cell === header.cells[index])) return undefined;
  if (row.cells.every((cell) => BLANK_OR_RULER.test(tidy(cell)))) return undefined;

  const line: RosterLine = { line: row.line, cells: {} };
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

/** Drops what pasting leaves behind unseen, but not the joiners that Persian and Indian scripts spell with. */
function tidy(cell: string): string {
  return cell
    .replace(COLOUR_CODE, '')
    .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g, '')
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim()
    .replace(/^=?"([^"]*)"$/, '$1')
    .normalize();
}

function notesOn({ sheet, header, columns }: Table, sheets: Sheet[]): string[] {
  const used = Object.values(columns).flat();
  const ignored = header.cells
    .filter((_, index) => !used.includes(index))
    .map(tidy)
    .filter(Boolean);
  const notes: string[] = [];
  if (sheets.length > 1) notes.push(`Only the sheet “${sheet.name}” is read. Import any other on its own.`);
  if (sheet.encodingIsGuess) {
    notes.push(
      'The file is read as Western European text. If names look wrong, save it as .xlsx or “CSV UTF-8”.',
    );
  }
  if (ignored.length > 0) notes.push(`These columns are not read: ${ignored.join(', ').slice(0, 500)}.`);
  return notes;
}
