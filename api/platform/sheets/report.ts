import { translate, type Text } from '../../../languages/server';
import { mapYielding } from '../map-yielding';
import { shorten } from './cells';
import { PROBLEM_HEADING } from './columns';
import type { ImportReport, LineReport } from './import-shapes';
import type { Questions } from './questions';
import type { ImportFile } from './read-import';
import { csvOf } from './write-csv';

const MAX_QUOTED = 60;

export function quote(text: string): string {
  return `“${shorten(text, MAX_QUOTED)}”`;
}

/** A line's report, before it is in any language. */
export type Unworded<Row extends LineReport> = Omit<Row, 'message'> & { message: Text };

export async function reportOn<Field extends string, Row extends Unworded<LineReport>>(
  file: ImportFile<Field>,
  planned: Row[],
  questions: Questions,
): Promise<ImportReport<Row & { message: string }>> {
  const { notes, reading, obstacle, language } = file;
  const rows = await mapYielding(planned, (row) => ({ ...row, message: translate(row.message, language) }));
  return {
    rows,
    notes,
    reading,
    obstacle,
    questions: questions.asked,
    refusedFile: refusedFileOf(file, rows),
  };
}

/** The refused lines as they were, under their own header, with the reason last so that no column moves. */
function refusedFileOf<Field extends string>(
  { table: { header, body } }: ImportFile<Field>,
  rows: LineReport[],
): ImportReport['refusedFile'] {
  const reasons = new Map(
    rows.filter((row) => row.outcome === 'refused').map((row) => [row.line, row.message]),
  );
  if (reasons.size === 0) return null;

  // A file that came back this way before has the column already.
  const width = header.cells.length - Number(header.cells.at(-1) === PROBLEM_HEADING);
  const withLast = (cells: string[], last: string): string[] => [
    ...Array.from({ length: width }, (_, index) => cells[index] ?? ''),
    last,
    ...cells.slice(header.cells.length),
  ];
  const lines = body.flatMap(({ line, cells }) => {
    const reason = reasons.get(line);
    return reason === undefined ? [] : [withLast(cells, reason)];
  });
  return { extension: 'csv', text: csvOf([withLast(header.cells, PROBLEM_HEADING), ...lines]) };
}
