import { sql } from 'kysely';
import type { Database, Db } from './database';
import { StorageError } from './errors';
import { liftTimeLimit } from './time-limit';

export interface Migration {
  name: string;
  sql: string;
}

export const MIGRATIONS_TABLE = 'schema_migrations';
const SCHEMA_LOCK = 0x636c_7772;

/** Waits until no other node is changing the schema, and keeps them out until this transaction ends. */
export async function lockSchema(tx: Db): Promise<void> {
  await liftTimeLimit(tx);
  await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(tx);
}

export async function appliedMigrations(db: Db): Promise<string[]> {
  const lookup = sql<{ found: boolean }>`select to_regclass(${MIGRATIONS_TABLE}) is not null as found`;
  if (!(await lookup.execute(db)).rows[0]?.found) return [];
  const names = sql<{ name: string }>`select name from ${sql.id(MIGRATIONS_TABLE)} order by name`;
  const { rows } = await names.execute(db);
  return rows.map((row) => row.name);
}

/** Applies what is missing, within the caller's transaction, and returns the names. Call `lockSchema` first. */
export async function applyMigrations(tx: Db, migrations: readonly Migration[]): Promise<string[]> {
  const applied = await appliedMigrations(tx);
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) {
    throw new StorageError(
      `This data was written by a newer Classwire (it has migration ${unknown}). Nothing was changed: run that version or a later one.`,
    );
  }

  const table = sql.id(MIGRATIONS_TABLE);
  if (applied.length === 0) {
    await sql`create table if not exists ${table} (
      name text primary key,
      applied_at timestamptz not null default now()
    )`.execute(tx);
  }
  const pending = migrations.filter((migration) => !applied.includes(migration.name));
  for (const migration of pending) {
    await sql.raw(migration.sql).execute(tx);
    await sql`insert into ${table} (name) values (${migration.name})`.execute(tx);
  }
  return pending.map((migration) => migration.name);
}

/** One transaction: a failure or a kill leaves the data as it was. */
export function migrate(db: Db, migrations: readonly Migration[]): Promise<string[]> {
  return db.transaction().execute(async (tx) => {
    await lockSchema(tx);
    return applyMigrations(tx, migrations);
  });
}

/**
 * Call it after an upgrade or a restore, which may have written every file. The embedded engine's first vacuum
 * would otherwise read them all while the school waits, and within the limit on a statement's time.
 */
export async function vacuumAfterRewrite({ db, engine }: Database): Promise<void> {
  if (engine !== 'embedded') return;
  await db.connection().execute(async (connection) => {
    await liftTimeLimit(connection);
    await sql`vacuum`.execute(connection);
    await sql`checkpoint`.execute(connection);
  });
}
