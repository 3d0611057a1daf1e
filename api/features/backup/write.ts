import { randomBytes } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { StorageError } from '../../platform/db/errors';
import { freeBytes } from '../../platform/db/free-space';
import { appliedMigrations } from '../../platform/db/migrate';
import { syncPath } from '../../platform/db/sync-path';
import { listTables, readSequences } from './catalog';
import { encrypt, type Chunks } from './encryption';
import { FORMAT_VERSION, type BackupSummary, type Header, type Mark } from './format';
import { readRows, Tally } from './rows';
import type { Snapshot, WithSnapshot } from './snapshot';

export const DRAFT_EXTENSION = '.partial';
/** Syncing gigabytes at once would keep the database's own syncs waiting, where they share a disk. */
const SYNC_EVERY_BYTES = 16 * 2 ** 20;

const gzip = promisify(zlib.gzip);
// The school shares the processor meanwhile, so speed counts for more than size.
const FOR_TEXT = { level: zlib.constants.Z_BEST_SPEED };
// Pictures and documents are compressed already. Undoing their hex is all there is to gain, at a third of the cost.
const FOR_FILES = { ...FOR_TEXT, strategy: zlib.constants.Z_HUFFMAN_ONLY, chunkSize: 256 * 1024 };

export interface BackupOrder {
  withSnapshot: WithSnapshot;
  now: string;
  /** With it, the backup is encrypted. */
  passphrase?: string;
}

interface Limits {
  /** The backup is given up rather than leave less than this free on its disk. */
  spareBytes?: number;
  signal?: AbortSignal;
}

/** The file appears only once it is whole and on the disk. */
export async function writeBackup(
  order: BackupOrder,
  file: string,
  { spareBytes = 0, signal }: Limits = {},
): Promise<BackupSummary> {
  const folder = path.dirname(file);
  const draft = `${file}.${randomBytes(4).toString('hex')}${DRAFT_EXTENSION}`;

  function cannotWrite(error: Error): never {
    throw new StorageError(`Cannot write ${file}: ${error.message}. No backup was made.`, { cause: error });
  }

  const output = await open(draft, 'wx', 0o600).catch(cannotWrite);
  async function write(chunks: Chunks): Promise<void> {
    let unsynced = 0;
    for await (const bytes of chunks) {
      signal?.throwIfAborted();
      if (spareBytes > 0 && (await freeBytes(folder)) - bytes.length < spareBytes) {
        cannotWrite(new Error('its disk is nearly full'));
      }
      await output.appendFile(bytes).catch(cannotWrite);
      unsynced += bytes.length;
      if (unsynced < SYNC_EVERY_BYTES) continue;
      await output.datasync().catch(cannotWrite);
      unsynced = 0;
    }
  }

  try {
    const summary = await produceBackup(order, write).finally(() => output.close());
    await syncPath(draft).catch(cannotWrite);
    await rename(draft, file);
    await syncPath(folder);
    return summary;
  } finally {
    await rm(draft, { force: true });
  }
}

/** Hands `consume` the whole school as it stood at one instant, piece by piece. */
export function produceBackup(
  { withSnapshot, now, passphrase }: BackupOrder,
  consume: (chunks: Chunks) => Promise<void>,
): Promise<BackupSummary> {
  return withSnapshot(async (snapshot) => {
    const summary = { tables: 0, rows: 0 };
    const plain = packTables(snapshot, now, summary);
    await consume(passphrase ? encrypt(plain, passphrase) : plain);
    return summary;
  });
}

/** Counts what it has packed in `summary`. */
async function* packTables({ db, source }: Snapshot, createdAt: string, summary: BackupSummary): Chunks {
  // Each piece is a gzip member of its own, and readers take them as one stream.
  const pack = (lines: string[], options = FOR_TEXT): Promise<Buffer> =>
    gzip(`${lines.join('\n')}\n`, options);
  const mark = (entry: Header | Mark): Promise<Buffer> => pack([JSON.stringify(entry)]);

  const migrations = await appliedMigrations(db);
  if (migrations.length === 0) throw new StorageError('This database holds no Classwire data to back up.');
  yield mark({ kind: 'classwire-backup', version: FORMAT_VERSION, createdAt, migrations });

  for (const table of await listTables(db)) {
    yield mark({ kind: 'table', name: table.name, columns: table.columns.map((column) => column.name) });
    const holdsFiles = table.columns.some((column) => column.type === 'bytea');
    const tally = new Tally();
    for await (const rows of readRows(db, table, source)) {
      for (const row of rows) tally.add(row);
      yield pack(rows, holdsFiles ? FOR_FILES : FOR_TEXT);
    }
    yield mark({ kind: 'checksum', rows: tally.rows, checksum: tally.checksum });
    summary.tables++;
    summary.rows += tally.rows;
  }
  yield mark({ kind: 'end', tables: summary.tables, sequences: await readSequences(db) });
}
