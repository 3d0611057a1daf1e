import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Database, Db } from '../../platform/db/database';
import { listTables } from './catalog';
import { presentRows, type RowSource } from './rows';

/** The whole school as it stood at one instant, for as long as the reading takes. */
export interface Snapshot {
  db: Db;
  source: RowSource;
}

export type WithSnapshot = <Result>(read: (snapshot: Snapshot) => Promise<Result>) => Promise<Result>;

/** Writes nothing, so it works on a standby or a full disk. It holds the embedded engine's one connection. */
export function inOneTransaction(db: Db): WithSnapshot {
  return (read) =>
    db
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute((tx) => read({ db: tx, source: presentRows }));
}

/** Lets the school go on meanwhile, on either engine. */
export function besideTheSchool({ engine, essentialDb }: Database): WithSnapshot {
  return engine === 'server' ? inOneTransaction(essentialDb) : bySavingOldRows(essentialDb);
}

/**
 * A snapshot that needs no open transaction, for an engine with one connection. It starts at a transaction id: a row
 * that is older belongs to it, and a trigger saves a copy of any such row that is then changed or deleted.
 *
 * That id is a setting of the session. After a crash, the triggers that are left therefore do nothing, and a reader
 * that outlives the engine fails.
 */
function bySavingOldRows(db: Db): WithSnapshot {
  return async (read) => {
    const schema = `snapshot_${randomBytes(6).toString('hex')}`;
    const start = `${schema}.start`;
    await dropEndedSnapshots(db);
    try {
      await setSetting(db, start, PREPARING);
      await installTriggers(db, schema, start);
      await sql`select set_config(${start}, xid(pg_current_xact_id())::text, false)`.execute(db);
      return await read({ db, source: rowsAtStart(schema, start) });
    } finally {
      // Where this fails, the next snapshot drops the schema.
      await setSetting(db, start, '')
        .then(() => dropEndedSnapshots(db))
        .catch(() => {});
    }
  };
}

/** Not a transaction id, so no row is older than it. */
const PREPARING = '0';

function setSetting(db: Db, name: string, value: string): Promise<unknown> {
  return sql`select set_config(${name}, ${value}, false)`.execute(db);
}

async function installTriggers(db: Db, schema: string, start: string): Promise<void> {
  const log = `
    create schema ${schema};
    create unlogged table ${schema}.old_rows (relation oid, place tid, content text, primary key (relation, place));
    alter table ${schema}.old_rows alter column content set storage external;
    create function ${schema}.save_row() returns trigger language plpgsql as $$
    begin
      insert into ${schema}.old_rows values (tg_relid, old.ctid, old::text);
      return null;
    end $$`;
  await sql.raw(log).execute(db);

  for (const { name } of await listTables(db)) {
    const trigger = `
      create trigger ${schema} after update or delete on ${name} for each row
      when (age(old.xmin) > age(nullif(current_setting('${start}', true), '')::xid))
      execute function ${schema}.save_row()`;
    await sql.raw(trigger).execute(db);
  }
}

/** Within any one statement, each row of the snapshot is either still in its place or saved under that place. */
function rowsAtStart(schema: string, start: string): RowSource {
  return (table, within) => {
    const saved = sql`
      ${sql.id(schema)}.old_rows where relation = ${table.name}::text::regclass and ${within(sql`place`)}`;
    const present = presentRows(table, within);
    return {
      sizes: sql`${present.sizes} union all select place, pg_column_size(content) from ${saved}`,
      rows: sql`
        ${present.rows} and age(xmin) > age((select current_setting(${start})::xid))
        union all
        select (old_row).* from (select content::${sql.raw(table.name)} as old_row from ${saved} offset 0) as parsed`,
    };
  };
}

async function dropEndedSnapshots(db: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select nspname as name from pg_namespace
    where nspname ~ '^snapshot_[0-9a-f]{12}$' and coalesce(current_setting(nspname || '.start', true), '') = ''
  `.execute(db);
  for (const { name } of rows) await sql.raw(`drop schema if exists ${name} cascade`).execute(db);
}
