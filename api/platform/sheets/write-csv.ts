import { stringify } from 'csv-stringify/sync';
import type { Cell, Table } from './table';

const FORMULA_START = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** With the byte-order mark and line ends that Excel needs to open it as UTF-8. */
export function csvOf(rows: Cell[][]): string {
  return `\uFEFF${lines(rows)}`;
}

export async function* writeCsv({ headings, chunks }: Table): AsyncGenerator<string> {
  yield csvOf([headings]);
  for await (const rows of chunks) yield lines(rows);
}

function lines(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    // Where Excel splits at semicolons or tabs, what follows one must not become a cell of its own.
    quoted_match: /[;\t\r\n]/,
    cast: {
      string: (text) => (FORMULA_START.test(text) ? `'${text}` : text),
      // Year first is the one order that Excel reads alike in every country.
      object: ({ local }) => String(local).replace('T', ' '),
    },
  });
}
