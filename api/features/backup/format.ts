import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { errorCode, StorageError } from '../../platform/db/errors';
import { readPlain } from './encryption';
import { Tally } from './rows';

// A backup is gzipped lines of JSON: the header; for each table its columns, its rows and its checksum; the end.
export const FORMAT_VERSION = 1;
const BATCH_ROWS = 1000;
const BATCH_BYTES = 2 * 2 ** 20;

const stampShape = z.object({ kind: z.literal('classwire-backup'), version: z.int() });
const headerShape = stampShape.extend({ createdAt: z.string(), migrations: z.array(z.string()).min(1) });
const markShape = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('table'), name: z.string(), columns: z.array(z.string()) }),
  z.object({ kind: z.literal('checksum'), rows: z.int(), checksum: z.string() }),
  z.object({ kind: z.literal('end'), tables: z.int(), sequences: z.record(z.string(), z.string()) }),
]);

export type Header = z.infer<typeof headerShape>;
export type Mark = z.infer<typeof markShape>;
type Entry = Header | Mark | { kind: 'rows'; rows: string[] };

export interface BackupSummary {
  tables: number;
  rows: number;
}

export interface BackupFile {
  file: string;
  passphrase?: string;
}

class DamageError extends Error {}

const NEWLINE = 0x0a;

export function extensionOf(passphrase: string | undefined): string {
  return passphrase ? '.backup.age' : '.backup';
}

export function newerBackup(file: string): StorageError {
  return new StorageError(
    `${file} was made by a newer Classwire. Nothing was changed: restore it with that version or a later one.`,
  );
}

/** Reads a backup in bounded batches. Throws where it is not whole, so nothing may be kept before the last entry. */
export async function* readBackup(backup: BackupFile): AsyncGenerator<Entry> {
  try {
    yield* readEntries(backup);
  } catch (error) {
    const isMalformed =
      error instanceof DamageError || error instanceof SyntaxError || error instanceof z.ZodError;
    if (!isMalformed && !errorCode(error)?.startsWith('Z_')) throw error;
    throw new StorageError(`${backup.file} is damaged, or is not a Classwire backup. Nothing was changed.`, {
      cause: error,
    });
  }
}

async function* readEntries(backup: BackupFile): AsyncGenerator<Entry> {
  let previous: (Header | Mark)['kind'] | undefined;
  let tables = 0;
  let tally = new Tally();
  let batch: string[] = [];
  let batchBytes = 0;

  for await (const line of readLines(backup)) {
    const isRow = previous === 'table' && line.startsWith('[');
    if (isRow) {
      tally.add(line);
      batch.push(line);
      batchBytes += line.length;
    }
    if (batch.length > 0 && (!isRow || batch.length >= BATCH_ROWS || batchBytes >= BATCH_BYTES)) {
      yield { kind: 'rows', rows: batch };
      batch = [];
      batchBytes = 0;
    }
    if (isRow) continue;

    const entry = previous ? markShape.parse(JSON.parse(line)) : parseHeader(backup.file, line);
    if (previous === 'end' || (previous === 'table') !== (entry.kind === 'checksum')) throw new DamageError();
    if (entry.kind === 'end' && entry.tables !== tables) throw new DamageError();
    if (entry.kind === 'checksum') {
      if (entry.rows !== tally.rows || entry.checksum !== tally.checksum) throw new DamageError();
      tables++;
      tally = new Tally();
    }
    previous = entry.kind;
    yield entry;
  }
  if (previous !== 'end') throw new DamageError();
}

function parseHeader(file: string, line: string): Header {
  const header: unknown = JSON.parse(line);
  if (stampShape.parse(header).version > FORMAT_VERSION) throw newerBackup(file);
  return headerShape.parse(header);
}

// Not node:readline, which also breaks lines at U+2028, and people's text may hold that.
async function* readLines({ file, passphrase }: BackupFile): AsyncGenerator<string> {
  // The loop below meets any error, through the last stream.
  const chunks: AsyncIterable<Buffer> = pipeline(readPlain(file, passphrase), createGunzip(), () => {});
  let parts: Buffer[] = [];
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      parts = [];
      chunk = chunk.subarray(end + 1);
    }
    parts.push(chunk);
  }
}
