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

export function reportOn<Field extends string, Row extends LineReport>(
  file: ImportFile<Field>,
  rows: Row[],
  questions: Questions,
): ImportReport<Row> {
  const { notes, reading, obstacle } = file;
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
