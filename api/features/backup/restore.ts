import { sql } from 'kysely';
import { migrations } from '../../migrations/list';
import type { Db } from '../../platform/db/database';
import { StorageError } from '../../platform/db/errors';
import { appliedMigrations, applyMigrations, lockSchema, type Migration } from '../../platform/db/migrate';
import { startNewEpoch } from '../../platform/events/cursor';
import { holdUnsentMail } from '../../platform/mail/outbox';
import { endAllLogins } from '../auth';
import { skipNotificationBacklog } from '../notifications';
import { needsSetup } from '../school';
import { pauseRestoredWebhooks } from '../webhooks';
import { listForeignKeys, listTables, type Table } from './catalog';
import { newerBackup, readBackup, type BackupFile, type BackupSummary } from './format';
import { insertRows, readRows, Tally } from './rows';

export interface CheckedBackup extends BackupFile {
  createdAt: string;
  /** The schema that its rows fit. */
  migrations: Migration[];
}

export interface RestoreSummary extends BackupSummary {
  /** Tables that somebody had added beside Classwire's own, and that no migration creates. */
  skipped: string[];
}

/** Reads the whole file, so that a bad one is refused before any database is opened or made. */
export async function checkBackup(file: string, passphrase?: string): Promise<CheckedBackup> {
  const backup: CheckedBackup = { file, passphrase, createdAt: '', migrations: [] };
  for await (const entry of readBackup(backup)) {
    if (entry.kind !== 'classwire-backup') continue;
    backup.createdAt = entry.createdAt;
    backup.migrations = migrations.filter((migration) => entry.migrations.includes(migration.name));
    if (backup.migrations.length !== entry.migrations.length) throw newerBackup(file);
  }
  return backup;
}

/** One transaction: build the backup's schema, load and verify each table, then migrate to this version. */
export function restoreBackup(db: Db, backup: CheckedBackup): Promise<RestoreSummary> {
  return db.transaction().execute(async (tx) => {
    await lockSchema(tx);
    await assertEmpty(tx, backup);
    await applyMigrations(tx, backup.migrations);
    const summary = await withoutForeignKeys(tx, () => loadTables(tx, backup));
    await applyMigrations(tx, migrations);
    await discardStaleState(tx);
    await sql.raw(`analyze ${(await listTables(tx)).map((table) => table.name).join(', ')}`).execute(tx);
    return summary;
  });
}

/** A database that Classwire has started on, and where nobody has set up a school, counts as empty. */
async function assertEmpty(tx: Db, backup: CheckedBackup): Promise<void> {
  const applied = await appliedMigrations(tx);
  if (applied.length > 0) await sql`lock table users`.execute(tx);
  const isEmpty =
    applied.length === 0
      ? (await listTables(tx)).length === 0
      : applied.every((name) => backup.migrations.some((known) => known.name === name)) &&
        (await needsSetup(tx));
  if (!isEmpty) {
    throw new StorageError(
      'The database is not empty. Nothing was changed: restore into a new data folder or a new database.',
    );
  }
}

/** Tables can then load in any order. Adding the keys again checks every row, and needs no superuser. */
async function withoutForeignKeys<Result>(tx: Db, work: () => Promise<Result>): Promise<Result> {
  const keys = await listForeignKeys(tx);
  for (const { table, name } of keys) {
    await sql.raw(`alter table ${table} drop constraint ${name}`).execute(tx);
  }
  const result = await work();
  for (const { table, name, definition } of keys) {
    await sql.raw(`alter table ${table} add constraint ${name} ${definition}`).execute(tx);
  }
  return result;
}

async function loadTables(tx: Db, backup: BackupFile): Promise<RestoreSummary> {
  const known = await listTables(tx);
  const summary: RestoreSummary = { tables: 0, rows: 0, skipped: [] };
  let table: Table | undefined;

  // Names from the file are only compared. What goes into SQL comes from the catalog.
  for await (const entry of readBackup(backup)) {
    if (entry.kind === 'table') {
      table = known.find((candidate) => candidate.name === entry.name);
      if (table) await beginTable(tx, table, entry.columns);
      else summary.skipped.push(entry.name);
    } else if (entry.kind === 'rows' && table) {
      await insertRows(tx, table, entry.rows);
    } else if (entry.kind === 'checksum' && table) {
      await finishTable(tx, table, entry.checksum);
      summary.tables++;
      summary.rows += entry.rows;
    } else if (entry.kind === 'end') {
      for (const [name, value] of Object.entries(entry.sequences)) {
        await sql`select setval(to_regclass(${name}), ${value})`.execute(tx);
      }
    }
  }
  return summary;
}

async function beginTable(tx: Db, table: Table, columns: string[]): Promise<void> {
  if (table.columns.map((column) => column.name).join() !== columns.join()) {
    throw new StorageError(
      `The backup's table ${table.name} has other columns than its version gave it. Nothing was changed.`,
    );
  }
  // Migrations seed some tables, and the backup holds those rows too.
  await sql.raw(`truncate ${table.name}; alter table ${table.name} disable trigger user`).execute(tx);
}

async function finishTable(tx: Db, table: Table, checksum: string): Promise<void> {
  await sql.raw(`alter table ${table.name} enable trigger user`).execute(tx);
  const stored = new Tally();
  for await (const rows of readRows(tx, table)) for (const row of rows) stored.add(row);
  if (stored.checksum !== checksum) {
    throw new StorageError(
      `The table ${table.name} did not read back as it was written. Nothing was changed.`,
    );
  }
}

/** Since the backup, cursors have moved on, people have signed out and mail has left. None of it may come back. */
async function discardStaleState(tx: Db): Promise<void> {
  await startNewEpoch(tx);
  await endAllLogins(tx);
  await holdUnsentMail(tx);
  await pauseRestoredWebhooks(tx);
  await skipNotificationBacklog(tx);
}
