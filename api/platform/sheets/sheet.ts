import { msg, type Text } from '../../../languages/server';
import { tooLarge, type Refusal } from '../refusals';

export const MAX_FILE_MEGABYTES = 10;
export const MAX_COLUMNS = 200;

/** How far down the header may stand, below titles and notes. */
export const MAX_ROWS_TO_HEADER = 50;

/** A row that holds something, with the number that an editor or a spreadsheet shows beside it. */
export interface Row {
  line: number;
  cells: string[];
}

export interface Sheet {
  /** Only the sheets of a workbook or an archive have names. */
  name?: string;
  /** In delimited text, a stray comma or quotation mark can move cells. */
  isText?: boolean;
  rows: Row[];
  /** Set where the file is in a Windows code page, which can only be guessed. */
  guessedScript?: Text;
}

/** What the reader must know of the kind of file that it reads. */
export interface SheetFormat {
  /** Below the header. The reader stops soon after it; the caller, which finds the header, checks the exact count. */
  maxRows: number;
  archiveFiles?: string[];
  /** Tells which delimiter makes the best header. */
  countKnownHeadings: (cells: readonly string[]) => number;
}

export function tooManyRows(maxRows: number): Refusal {
  return tooLarge(msg('A file may hold at most {limit, number} rows. Split it.', { limit: maxRows }));
}
