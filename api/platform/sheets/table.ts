import { setImmediate } from 'node:timers/promises';
import { chunksOf } from '../chunks';

/** Other requests are served between these. A chat message needs a dozen turns of the event loop. */
const ROWS_PER_TURN = 50;

/** A wall-clock time (2027-01-31T17:30) or a day (2027-01-31), which a spreadsheet can sort and compute with. */
export interface Moment {
  local: string;
}

export type Cell = string | number | Moment | null;

export interface Table {
  headings: string[];
  /** The rows, a few at a time. */
  chunks: AsyncIterable<Cell[][]>;
}

export type Columns<Row> = Record<string, (row: Row) => Cell>;

export function tableOf<Row>(chunks: AsyncIterable<Row[]> | Row[][], columns: Columns<Row>): Table {
  const readers = Object.values(columns);
  async function* cells(): AsyncGenerator<Cell[][]> {
    for await (const chunk of chunks) {
      for (const rows of chunksOf(chunk, ROWS_PER_TURN)) {
        yield rows.map((row) => readers.map((read) => read(row)));
        await setImmediate();
      }
    }
  }
  return { headings: Object.keys(columns), chunks: cells() };
}
