import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/database';
import type { Table } from './catalog';

export const BATCH_ROWS = 1000;
export const BATCH_BYTES = 8 * 2 ** 20;

/** Each row as a JSON array of its values in PostgreSQL's text form, which is the same on both engines. */
export async function* readRows(tx: Db, table: Table): AsyncGenerator<string[]> {
  const values = table.columns.map((column) => `${column.name}::text`).join(', ');
  const fetchRows = sql.raw<{ row: string }>(`fetch ${await rowsPerFetch(tx, table)} from backup_rows`);
  await sql
    .raw(`declare backup_rows cursor for select to_json(array[${values}])::text as "row" from ${table.name}`)
    .execute(tx);
  for (;;) {
    const { rows } = await fetchRows.execute(tx);
    if (rows.length === 0) break;
    yield rows.map(({ row }) => row);
  }
  await sql`close backup_rows`.execute(tx);
}

/** Fewer where rows hold files, so that memory stays bounded. */
async function rowsPerFetch(tx: Db, table: Table): Promise<number> {
  const sizes = table.columns
    .filter((column) => column.type === 'bytea')
    .map((column) => `coalesce(max(octet_length(${column.name})), 0)`);
  if (sizes.length === 0) return BATCH_ROWS;
  const { rows } = await sql
    .raw<{ bytes: number }>(`select ${sizes.join(' + ')} as bytes from ${table.name}`)
    .execute(tx);
  return Math.min(BATCH_ROWS, Math.ceil(BATCH_BYTES / (rows[0]?.bytes || 1)));
}

export async function insertRows(tx: Db, table: Table, rows: string[]): Promise<void> {
  const names = table.columns.map((column) => column.name).join(', ');
  const values = table.columns.map((column, index) => `(value ->> ${index})::${column.type}`).join(', ');
  await sql`
    insert into ${sql.raw(table.name)} (${sql.raw(names)}) overriding system value
    select ${sql.raw(values)} from jsonb_array_elements(${`[${rows.join(',')}]`}::jsonb)`.execute(tx);
}

/** A checksum that does not depend on the order of the rows, which differs between databases. */
export class Tally {
  rows = 0;
  #sum = 0n;

  add(row: string): void {
    this.rows++;
    this.#sum += BigInt(`0x${createHash('sha256').update(row).digest('hex')}`);
  }

  get checksum(): string {
    return BigInt.asUintN(256, this.#sum).toString(16);
  }
}
