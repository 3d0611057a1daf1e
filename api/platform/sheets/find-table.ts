import { msg } from '../../../languages/server';
import { badField } from '../refusals';
import { tidy } from './cells';
import type { Columns, HasColumn, Headings, ImportFormat } from './columns';
import type { ImportChoices } from './import-shapes';
import { MAX_ROWS_TO_HEADER, type Row, type Sheet } from './sheet';

export interface FoundTable<Field extends string> {
  sheet: Sheet;
  /** Line 0, with empty cells, where the file has none. */
  header: Row;
  columns: Columns<Field>;
  body: Row[];
}

/** An address, a date, a time or a long number: no heading holds one. */
const LOOKS_LIKE_DATA = /\S@\S|^[\d\s+./:-]{4,}$/;

export function hasColumnIn<Field extends string>({ columns, body }: FoundTable<Field>): HasColumn<Field> {
  return (field, test) =>
    (columns[field] ?? []).some((index) => !test || body.some(({ cells }) => test(cells[index] ?? '')));
}

/** The sheet and the header never depend on the chosen columns, so correcting one column cannot move the others. */
export function findTable<Field extends string>(
  sheets: Sheet[],
  format: ImportFormat<Field>,
  headings: Headings<Field>,
  choices: ImportChoices,
): FoundTable<Field> {
  const tableUnder = (sheet: Sheet, header: Row): FoundTable<Field> => ({
    sheet,
    header,
    columns: headings.columnsOf(header.cells),
    body: sheet.rows.filter(({ line }) => line > header.line),
  });
  const isUsable = (table: FoundTable<Field>): boolean => !format.lacks(hasColumnIn(table));

  /** The header is the row near the top with the most known headings, the needed ones among them. */
  function guessTable(sheet: Sheet): FoundTable<Field> {
    const candidates = sheet.rows
      .slice(0, MAX_ROWS_TO_HEADER)
      .map((row) => ({ row, known: headings.countKnown(row.cells) }))
      .filter(({ known }) => known > 0)
      .sort((one, other) => other.known - one.known)
      .map(({ row }) => tableUnder(sheet, row));
    return candidates.find(isUsable) ?? tableUnder(sheet, headerByShape(sheet));
  }

  const tables = sheetsNamed(sheets, choices.sheet).map(guessTable);
  const usable = tables.filter((table) => isUsable(table) && table.body.length > 0);
  const guessed =
    usable.find((table) => format.prefers?.(hasColumnIn(table))) ??
    usable[0] ??
    tables.find(isUsable) ??
    tables.reduce((longest, table) => (table.body.length > longest.body.length ? table : longest));

  const { sheet } = guessed;
  const header = choices.headerLine === undefined ? guessed.header : headerAt(sheet, choices.headerLine);
  return { ...tableUnder(sheet, header), columns: headings.columnsOf(header.cells, choices.columns) };
}

function sheetsNamed(sheets: Sheet[], name: string | undefined): Sheet[] {
  const named = sheets.filter((sheet) => name === undefined || sheet.name === name);
  if (named.length === 0) {
    throw badField('sheet', msg('The file has no sheet of this name that holds anything.'));
  }
  return named;
}

/** Where the headings are not known, the header is the first row that is about as full as the table below it. */
function headerByShape(sheet: Sheet): Row {
  const top = sheet.rows.slice(0, MAX_ROWS_TO_HEADER);
  const filled = ({ cells }: Row): number => cells.filter((cell) => tidy(cell)).length;
  const widest = Math.max(...top.map(filled));
  const first = top.find((row) => filled(row) > widest / 2);
  return first && !first.cells.some((cell) => LOOKS_LIKE_DATA.test(tidy(cell))) ? first : headerAt(sheet, 0);
}

function headerAt({ rows }: Sheet, line: number): Row {
  const top = rows.slice(0, MAX_ROWS_TO_HEADER);
  const width = Math.max(...top.map(({ cells }) => cells.length));
  const header =
    line === 0 ? { line, cells: Array<string>(width).fill('') } : top.find((row) => row.line === line);
  if (header) return header;
  throw badField(
    'headerLine',
    msg('Choose one of the first {limit} lines that hold something.', { limit: MAX_ROWS_TO_HEADER }),
  );
}
