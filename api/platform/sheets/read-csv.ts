import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse';
import { msg } from '../../../languages/server';
import { badInput, tooLarge } from '../refusals';
import { decodeText } from './decode';
import {
  MAX_COLUMNS,
  MAX_ROWS_TO_HEADER,
  tooManyRows,
  type Row,
  type Sheet,
  type SheetFormat,
} from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const BYTES_PER_SLICE = 16 * 1024;
const SAMPLE_CHARACTERS = 64 * 1024;

/** Excel may save every empty row of a sheet, and a sheet has this many. */
const MAX_LINES = 2 ** 20 + 1;

/** Reads delimited text a slice at a time, so that other requests are served in between. */
export async function readCsv(bytes: Buffer, { maxRows, countKnownHeadings }: SheetFormat): Promise<Sheet> {
  const { text, guessedScript } = decodeText(bytes);
  const rows: Row[] = [];
  let line = 1;

  const parser = parse({
    delimiter: delimiterOf(text.slice(0, SAMPLE_CHARACTERS), countKnownHeadings),
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ignore_last_delimiters: MAX_COLUMNS,
  });
  parser.on('data', (cells: string[]) => {
    if (cells.some(Boolean)) rows.push({ line, cells });
    line += cells.join().split(/\r\n|\n|\r/).length;
    if (rows.length > maxRows + MAX_ROWS_TO_HEADER) parser.destroy(tooManyRows(maxRows));
    if (line > MAX_LINES + 1) {
      parser.destroy(tooLarge(msg('The file has over a million lines. Remove the empty ones.')));
    }
  });

  try {
    await finished(Readable.from(slices(Buffer.from(text))).pipe(parser));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badInput(
      msg('A quotation mark (") on or after line {line} is not closed properly. Remove or close it.', {
        line,
      }),
    );
  }
  return { rows, guessedScript, isText: true };
}

async function* slices(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += BYTES_PER_SLICE) {
    yield bytes.subarray(start, start + BYTES_PER_SLICE);
    await yieldToOthers();
  }
}

/** The one that Excel's `sep=` line names, or else the one that makes the best header of some line. */
function delimiterOf(sample: string, countKnownHeadings: SheetFormat['countKnownHeadings']): string {
  const declared = /^"?sep=([^\r\n"])/i.exec(sample)?.[1];
  if (declared) return declared;

  const lines = sample.split(/[\r\n]+/).filter((line) => /\p{Letter}/u.test(line));
  const candidates = lines.slice(0, MAX_ROWS_TO_HEADER);
  const knownHeadings = (delimiter: string): number =>
    Math.max(0, ...candidates.map((line) => countKnownHeadings(line.split(delimiter, MAX_COLUMNS))));
  // Decides where the headings are not known. Being less than 1, it never outweighs one that is.
  const shareOfLines = (delimiter: string): number => {
    const share = candidates.filter((line) => line.includes(delimiter)).length / (candidates.length + 1);
    return share >= 0.5 ? share : 0;
  };
  const score = (delimiter: string): number => knownHeadings(delimiter) + shareOfLines(delimiter);
  return DELIMITERS.reduce((best, delimiter) => (score(delimiter) > score(best) ? delimiter : best));
}
