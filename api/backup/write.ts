import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import type { Db } from '../db/database';
import { StorageError } from '../db/errors';
import { appliedMigrations } from '../db/migrate';
import { syncPath } from '../db/sync-path';
import { listTables, readSequences } from './catalog';
import { FORMAT_VERSION, type BackupSummary, type Header, type Mark } from './format';
import { readRows, Tally } from './rows';

export const DRAFT_EXTENSION = '.partial';

/** Writes the whole school as it stood at one instant. The file appears only once it is whole and on the disk. */
export async function writeBackup(db: Db, file: string, now: string): Promise<BackupSummary> {
  const draft = `${file}.${randomBytes(4).toString('hex')}${DRAFT_EXTENSION}`;
  const summary = { tables: 0, rows: 0 };
  try {
    await db
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute((tx) =>
        pipeline(
          backupLines(tx, now, summary),
          // The embedded engine serves nobody else meanwhile, so speed counts for more than size.
          createGzip({ level: constants.Z_BEST_SPEED }),
          createWriteStream(draft, { mode: 0o600 }),
        ),
      );
    await syncPath(draft);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  await syncPath(path.dirname(file));
  return summary;
}

async function* backupLines(tx: Db, createdAt: string, summary: BackupSummary): AsyncGenerator<string> {
  const migrations = await appliedMigrations(tx);
  if (migrations.length === 0) throw new StorageError('This database holds no Classwire data to back up.');
  yield line({ kind: 'classwire-backup', version: FORMAT_VERSION, createdAt, migrations });

  for (const table of await listTables(tx)) {
    yield line({ kind: 'table', name: table.name, columns: table.columns.map((column) => column.name) });
    const tally = new Tally();
    for await (const rows of readRows(tx, table)) {
      for (const row of rows) tally.add(row);
      yield `${rows.join('\n')}\n`;
    }
    yield line({ kind: 'checksum', rows: tally.rows, checksum: tally.checksum });
    summary.tables++;
    summary.rows += tally.rows;
  }
  yield line({ kind: 'end', tables: summary.tables, sequences: await readSequences(tx) });
}

function line(entry: Header | Mark): string {
  return `${JSON.stringify(entry)}\n`;
}
