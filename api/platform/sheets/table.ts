/** A wall-clock time (2027-01-31T17:30) or a day (2027-01-31), which a spreadsheet can sort and compute with. */
export interface Moment {
  local: string;
}

export type Cell = string | number | Moment | null;

export interface Table {
  headings: string[];
  /** The rows, as many at a time as one query gives. */
  chunks: AsyncIterable<Cell[][]>;
}

export type Columns<Row> = Record<string, (row: Row) => Cell>;

export function tableOf<Row>(chunks: AsyncIterable<Row[]> | Row[][], columns: Columns<Row>): Table {
  const readers = Object.values(columns);
  async function* cells(): AsyncGenerator<Cell[][]> {
    for await (const rows of chunks) yield rows.map((row) => readers.map((read) => read(row)));
  }
  return { headings: Object.keys(columns), chunks: cells() };
}
