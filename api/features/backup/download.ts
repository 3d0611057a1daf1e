import { once } from 'node:events';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/database';
import { freeBytes } from '../../platform/db/free-space';
import { SECOND } from '../../platform/time';
import { produceBackup } from './write';

const CHUNK_BYTES = 2 ** 20;
const FOLLOW_MS = 50;
/** The temporary folder may share its disk with the embedded database, which needs this much to accept changes. */
const SPARE_BYTES = 128 * 2 ** 20;
const PIECE_BYTES = 64 * 2 ** 10;
const STALLED_MS = 20 * SECOND;

/** Nothing is read from the database until the stream is. */
export function downloadBackup(db: Db, now: string): Readable {
  async function* chunks(): AsyncGenerator<Buffer> {
    yield* (await hasRoomForCopy(db)) ? throughFile(db, now) : direct(db, now);
  }
  return Readable.from(chunks(), { objectMode: false });
}

async function hasRoomForCopy(db: Db): Promise<boolean> {
  const { rows } = await sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`.execute(
    db,
  );
  return (await freeBytes(tmpdir())) > (rows[0]?.bytes ?? 0) + SPARE_BYTES;
}

/**
 * Through a file, so that a slow download does not hold the database. It is read as it grows, so that no proxy
 * gives up on a large one for its silence.
 */
async function* throughFile(db: Db, now: string): AsyncGenerator<Buffer> {
  const folder = await mkdtemp(path.join(tmpdir(), 'classwire-backup-'));
  // The open file stays usable, and is gone once it is closed, even by a crash.
  const spool = await open(path.join(folder, 'spool'), 'w+').finally(() => rm(folder, { recursive: true }));

  let isWritten = false;
  const writing = produceBackup(db, now, (bytes) => spool.appendFile(bytes));
  const settled = Promise.allSettled([writing]).then(() => (isWritten = true));
  try {
    for (let position = 0, isLastPass = false; ; isLastPass = isWritten) {
      const { buffer, bytesRead } = await spool.read(Buffer.alloc(CHUNK_BYTES), 0, CHUNK_BYTES, position);
      position += bytesRead;
      if (bytesRead > 0) yield buffer.subarray(0, bytesRead);
      else if (isLastPass) break;
      else await delay(FOLLOW_MS);
    }
    await writing;
  } finally {
    // Where the download was abandoned, this also ends the writing.
    await spool.close();
    await settled;
  }
}

/** Needs no disk, but holds the database for as long as the download takes, so one that stalls is ended. */
function direct(db: Db, now: string): Readable {
  const output = new PassThrough();
  const closed = new AbortController();
  output.once('close', () => closed.abort());

  async function write(bytes: Buffer): Promise<void> {
    // In small pieces, so that a slow line is not taken for a stalled one.
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      closed.signal.throwIfAborted();
      if (output.write(bytes.subarray(start, start + PIECE_BYTES))) continue;
      const stalled = setTimeout(() => output.destroy(new Error('The download stalled.')), STALLED_MS);
      await once(output, 'drain', { signal: closed.signal }).finally(() => clearTimeout(stalled));
    }
  }

  produceBackup(db, now, write).then(
    () => output.end(),
    (error: Error) => output.destroy(error),
  );
  return output;
}
