import { hash } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/db/database';
import type { Table } from './catalog';

// Others wait for one step at most, so a step ends at whichever of these comes first.
const STEP_PAGES = 16;
const STEP_BYTES = 2 ** 19;
const END_OF_TABLE = '(4294967295,0)';

type Sql = RawBuilder<unknown>;

/**
 * Queries for the rows of a table whose place on disk, their `ctid`, is `within` a range: for their columns, and for
 * the `place` and `size` of each.
 */
export type RowSource = (table: Table, within: (place: Sql) => Sql) => { rows: Sql; sizes: Sql };

export const presentRows: RowSource = (table, within) => {
  const size = table.columns.map(({ name }) => `coalesce(pg_column_size(${name}), 0)`).join(' + ');
  const from = sql`from ${sql.raw(table.name)} where ${within(sql`ctid`)}`;
  return { rows: sql`select * ${from}`, sizes: sql`select ctid as place, ${sql.raw(size)} as size ${from}` };
};

/** Each row as a JSON array of its values in PostgreSQL's text form, which is the same on both engines. */
export async function* readRows(db: Db, table: Table, source = presentRows): AsyncGenerator<string[]> {
  const values = sql.raw(table.columns.map(({ name }, index) => `${name}::text as c${index}`).join(', '));
  const between = (after: string, last: string): ReturnType<RowSource> =>
    source(table, (place) => sql`${place} > ${after}::tid and ${place} <= ${last}::tid`);
  const pages = await countPages(db, table);

  for (let after = '(0,0)'; after !== END_OF_TABLE;) {
    const limitPage = parseInt(after.slice(1)) + STEP_PAGES;
    const limit = limitPage < pages ? `(${limitPage},0)` : END_OF_TABLE;
    const last = (await placeThatFillsStep(db, between(after, limit).sizes)) ?? limit;
    const { rows } = await sql<object>`select ${values} from (${between(after, last).rows}) as step`.execute(
      db,
    );
    // Byte for byte as PostgreSQL's `to_json` writes it, which the checksums of older backups rely on.
    if (rows.length > 0) yield rows.map((row) => JSON.stringify(Object.values(row)));
    after = last;
  }
}

async function countPages(db: Db, table: Table): Promise<number> {
  const { rows } = await sql<{ pages: number }>`
    select pg_relation_size(${table.name}::text::regclass) / current_setting('block_size')::int as pages`.execute(
    db,
  );
  return rows[0]?.pages ?? 0;
}

async function placeThatFillsStep(db: Db, sizes: Sql): Promise<string | undefined> {
  const { rows } = await sql<{ place: string }>`
    select place from (select place, sum(size) over (order by place) as total from (${sizes}) as sizes) as totals
    where total >= ${STEP_BYTES} order by place limit 1`.execute(db);
  return rows[0]?.place;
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
    this.#sum += BigInt(`0x${hash('sha256', row)}`);
  }

  get checksum(): string {
    return BigInt.asUintN(256, this.#sum).toString(16);
  }
}
