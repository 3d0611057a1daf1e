import { tooLarge, type Refusal } from '../refusals';

export const MAX_FILE_MEGABYTES = 10;
export const MAX_PEOPLE = 20_000;
export const MAX_COLUMNS = 200;

/** How far down the header may stand, below titles and notes. */
export const MAX_ROWS_TO_HEADER = 50;

/** A row that holds something, with the number that an editor or a spreadsheet shows beside it. */
export interface Row {
  line: number;
  cells: string[];
}

export interface Sheet {
  /** Only a workbook's sheets have names. */
  name?: string;
  rows: Row[];
  /** Nothing in a file tells one Windows code page from another. */
  encodingIsGuess?: boolean;
}

export function tooManyPeople(): Refusal {
  return tooLarge(`A roster holds at most ${MAX_PEOPLE.toLocaleString('en')} rows. Split the file.`);
}
