import type { Language } from '../../../languages/list';
import { msg, translate, type Text } from '../../../languages/server';
import { mapYielding } from '../map-yielding';
import { badInput } from '../refusals';
import { shorten, tidy } from './cells';
import { Headings, type FieldFormat, type ImportFormat } from './columns';
import { findTable, hasColumnIn, type FoundTable } from './find-table';
import type { ImportChoices, Reading } from './import-shapes';
import { readSheets } from './read-sheets';
import { tooManyRows, type Row, type Sheet } from './sheet';

/** Nothing, a line drawn across a table, or the fence around text that was copied from a chat. */
const BLANK_OR_RULER = /^[ `~=_*:+-]*$/;

const TOTAL = /^((grand |sub-?)?totals?|gesamt|المجموع) ?:?$/i;

const EXAMPLES_PER_COLUMN = 3;
const ROWS_FOR_EXAMPLES = 100;
const LINES_OFFERED_AS_HEADER = 10;
const LONGEST_SHOWN = 60;

/** One row, as trimmed text by field. */
export interface Line<Field extends string> {
  line: number;
  /** The cells that are filled in, the most telling column first. */
  cells: Partial<Record<Field, string[]>>;
  /** Why the cells cannot be trusted to stand under their headings. */
  fault?: string;
}

export interface ImportFile<Field extends string> {
  /** None where there is an obstacle. */
  lines: Line<Field>[];
  notes: string[];
  reading: Reading;
  obstacle: string | null;
  /** That of the notes and faults. */
  language: Language;
  /** As the file has it. */
  table: FoundTable<Field>;
  sheets: Sheet[];
}

/** Reads a CSV or xlsx file by its headings, and by the caller's corrections to what they were taken to mean. */
export async function readImport<Field extends string>(
  bytes: Buffer,
  format: ImportFormat<Field>,
  choices: ImportChoices = {},
  language: Language = 'en',
): Promise<ImportFile<Field>> {
  const { maxRows, archiveFiles } = format;
  const headings = new Headings(format);
  const sheets = await readSheets(bytes, {
    maxRows,
    archiveFiles,
    countKnownHeadings: (cells) => headings.countKnown(cells),
  });
  const table = carryDown(findTable(sheets, format, headings, choices), format.carriedDown);

  const obstacle = format.lacks(hasColumnIn(table)) ?? null;
  if (obstacle && !(choices.dryRun && choices.guided)) throw badInput(obstacle);
  if (!obstacle && table.body.length === 0) {
    throw badInput(msg('The file has headings, but nothing below them.'));
  }
  if (table.body.length > maxRows) throw tooManyRows(maxRows);

  const lines = obstacle
    ? []
    : await mapYielding(table.body, (row) => readLine(row, table, format, language));
  return {
    lines: lines.filter((line) => line !== undefined),
    notes: notesOnSheet(table.sheet, sheets).map((note) => translate(note, language)),
    reading: readingOf(table, sheets, format, language),
    obstacle: obstacle && translate(obstacle, language),
    language,
    table,
    sheets,
  };
}

/** Fills in the table itself, so that a refused line still makes sense when it is given back alone. */
function carryDown<Field extends string>(table: FoundTable<Field>, fields: Field[] = []): FoundTable<Field> {
  const indexes = fields.flatMap((field) => table.columns[field]?.[0] ?? []);
  if (indexes.length === 0) return table;
  let above: string[] = [];
  const body = table.body
    .filter((row) => !saysNothing(row, table.header))
    .map(({ line, cells: typed }) => {
      const cells = [...typed];
      for (const index of indexes) {
        if (tidy(cells[index])) break;
        cells[index] = above[index] ?? '';
      }
      above = cells;
      return { line, cells };
    });
  return { ...table, body };
}

/** Lists that were pasted together repeat their header. */
function saysNothing({ cells }: Row, header: Row): boolean {
  return (
    cells.every((cell, index) => cell === header.cells[index]) ||
    cells.every((cell) => BLANK_OR_RULER.test(tidy(cell)))
  );
}

function readLine<Field extends string>(
  row: Row,
  { sheet, header, columns }: FoundTable<Field>,
  { fields, mayHaveTotals }: ImportFormat<Field>,
  language: Language,
): Line<Field> | undefined {
  if (saysNothing(row, header)) return undefined;

  const line: Line<Field> = { line: row.line, cells: {} };
  for (const field of Object.keys(columns) as Field[]) {
    const cells = (columns[field] ?? []).map((index) => row.cells[index] ?? '');
    const texts = fields[field].splitsLines ? cells.flatMap((cell) => cell.split(/[\r\n]/)) : cells;
    line.cells[field] = texts.map((text) => tidy(text)).filter(Boolean);
  }
  const isTotal = mayHaveTotals && row.cells.some((cell) => TOTAL.test(tidy(cell)));
  const fault = isTotal ? msg('This looks like a row of totals.') : sheet.isText && faultInText(row, header);
  if (fault) line.fault = translate(fault, language);
  return line;
}

function faultInText({ cells }: Row, header: Row): Text | undefined {
  if (cells.slice(header.cells.length).some((cell) => tidy(cell))) {
    return msg(
      'This line has more cells than the header. Put quotation marks around a text that holds a comma.',
    );
  }
  const swallowsLines = (cell: string): boolean =>
    /[\r\n]/.test(cell) && /@[\w.-]+[,;\t|]|[,;\t|][\w.+-]+@/.test(cell);
  if (cells.some(swallowsLines)) return msg('A stray quotation mark (") joins this line to those after it.');
  return undefined;
}

function readingOf<Field extends string>(
  { sheet, header, columns, body }: FoundTable<Field>,
  sheets: Sheet[],
  { fields }: ImportFormat<Field>,
  language: Language,
): Reading {
  const shown = (text = ''): string => shorten(tidy(text.slice(0, 10 * LONGEST_SHOWN)), LONGEST_SHOWN);
  const sample = body.slice(0, ROWS_FOR_EXAMPLES);
  const described = header.cells.map((heading, index) => {
    const examples = new Set(sample.map(({ cells }) => shown(cells[index])).filter(Boolean));
    return {
      number: index + 1,
      heading: shown(heading),
      field: (Object.keys(columns) as Field[]).find((field) => columns[field]?.includes(index)) ?? null,
      examples: [...examples].slice(0, EXAMPLES_PER_COLUMN),
    };
  });
  const offered = sheet.rows.filter(
    (row, index) => index < LINES_OFFERED_AS_HEADER || row.line <= header.line,
  );
  return {
    sheets: sheets.flatMap(({ name }) => name ?? []),
    sheet: sheet.name ?? null,
    headerLine: header.line,
    firstLines: offered.map(({ line, cells }) => ({ line, text: shown(cells.filter(Boolean).join(', ')) })),
    columns: described.filter(({ heading, examples }) => heading || examples.length > 0),
    fields: Object.entries<FieldFormat>(fields).map(([value, { label }]) => ({
      value,
      label: translate(label, language),
    })),
  };
}

function notesOnSheet({ name, guessedScript }: Sheet, sheets: Sheet[]): Text[] {
  const notes: Text[] = [];
  if (sheets.length > 1) {
    notes.push(msg('The lines come from “{name}”. Import any other sheet on its own.', { name }));
  }
  if (guessedScript) {
    notes.push(
      msg('The file is read as {script} text. If names look wrong, save it as .xlsx or “CSV UTF-8”.', {
        script: guessedScript,
      }),
    );
  }
  return notes;
}
