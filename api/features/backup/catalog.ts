import { sql } from 'kysely';
import type { Db } from '../../platform/db/database';
import { MIGRATIONS_TABLE } from '../../platform/db/migrate';

/** Names are quoted, and types spelled, by PostgreSQL itself, so they are safe to put into SQL. */
export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

interface ForeignKey {
  table: string;
  name: string;
  definition: string;
}

/** Read from the catalog, so that no table can be forgotten. Unlogged ones hold nothing worth keeping. */
export async function listTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select quote_ident(relname) as name, (
      select json_agg(json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod)) order by attnum)
      from pg_attribute where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
    ) as columns
    from pg_class
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and relpersistence = 'p'
      and relname <> ${MIGRATIONS_TABLE}
    order by relname`.execute(db);
  return rows;
}

export async function listForeignKeys(db: Db): Promise<ForeignKey[]> {
  const { rows } = await sql<ForeignKey>`
    select conrelid::regclass::text as "table", quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(db);
  return rows;
}

/** The last value of each sequence that has been used, by name. */
export async function readSequences(db: Db): Promise<Record<string, string>> {
  const { rows } = await sql<{ name: string; value: string }>`
    select quote_ident(sequencename) as name, last_value::text as value
    from pg_sequences where schemaname = current_schema() and last_value is not null`.execute(db);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}
