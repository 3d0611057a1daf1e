import { randomBytes } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { Db } from '../../platform/db/database';
import { StorageError } from '../../platform/db/errors';
import { freeBytes } from '../../platform/db/free-space';
import { appliedMigrations } from '../../platform/db/migrate';
import { syncPath } from '../../platform/db/sync-path';
import { liftTimeLimit } from '../../platform/db/time-limit';
import { listTables, readSequences } from './catalog';
import { FORMAT_VERSION, type BackupSummary, type Header, type Mark } from './format';
import { readRows, Tally } from './rows';

export const DRAFT_EXTENSION = '.partial';

const gzip = promisify(zlib.gzip);
// The embedded engine serves nobody else meanwhile, so speed counts for more than size.
const FOR_TEXT = { level: zlib.constants.Z_BEST_SPEED };
// Pictures and documents are compressed already. Undoing their hex is all there is to gain, at a third of the cost.
const FOR_FILES = { ...FOR_TEXT, strategy: zlib.constants.Z_HUFFMAN_ONLY };

type Write = (bytes: Buffer) => Promise<void>;

/** The file appears only once it is whole and on the disk. It is given up rather than leave under `spareBytes` free. */
export async function writeBackup(db: Db, file: string, now: string, spareBytes = 0): Promise<BackupSummary> {
  const folder = path.dirname(file);
  const draft = `${file}.${randomBytes(4).toString('hex')}${DRAFT_EXTENSION}`;

  function cannotWrite(error: Error): never {
    throw new StorageError(`Cannot write ${file}: ${error.message}. No backup was made.`, { cause: error });
  }

  const output = await open(draft, 'wx', 0o600).catch(cannotWrite);
  async function write(bytes: Buffer): Promise<void> {
    if (spareBytes > 0 && (await freeBytes(folder)) - bytes.length < spareBytes) {
      cannotWrite(new Error('its disk is nearly full'));
    }
    await output.appendFile(bytes).catch(cannotWrite);
  }

  try {
    const summary = await produceBackup(db, now, write).finally(() => output.close());
    await syncPath(draft).catch(cannotWrite);
    await rename(draft, file);
    await syncPath(folder);
    return summary;
  } finally {
    await rm(draft, { force: true });
  }
}

/** Hands `write` the whole school as it stood at one instant, piece by piece. */
export function produceBackup(db: Db, now: string, write: Write): Promise<BackupSummary> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(async (tx) => {
      await liftTimeLimit(tx);
      return writeTables(tx, now, write);
    });
}

async function writeTables(tx: Db, createdAt: string, write: Write): Promise<BackupSummary> {
  // Each piece is a gzip member of its own, and readers take them as one stream.
  async function append(lines: string[], options = FOR_TEXT): Promise<void> {
    await write(await gzip(`${lines.join('\n')}\n`, options));
  }
  const mark = (entry: Header | Mark): Promise<void> => append([JSON.stringify(entry)]);

  const migrations = await appliedMigrations(tx);
  if (migrations.length === 0) throw new StorageError('This database holds no Classwire data to back up.');
  await mark({ kind: 'classwire-backup', version: FORMAT_VERSION, createdAt, migrations });

  const tables = await listTables(tx);
  let total = 0;
  for (const table of tables) {
    await mark({ kind: 'table', name: table.name, columns: table.columns.map((column) => column.name) });
    const holdsFiles = table.columns.some((column) => column.type === 'bytea');
    const tally = new Tally();
    for await (const rows of readRows(tx, table)) {
      for (const row of rows) tally.add(row);
      await append(rows, holdsFiles ? FOR_FILES : FOR_TEXT);
    }
    await mark({ kind: 'checksum', rows: tally.rows, checksum: tally.checksum });
    total += tally.rows;
  }
  await mark({ kind: 'end', tables: tables.length, sequences: await readSequences(tx) });
  return { tables: tables.length, rows: total };
}
