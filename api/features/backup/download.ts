import { PassThrough, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Chunks } from './encryption';
import { produceBackup, type BackupOrder } from './write';

/** Nothing is read from the database until the stream is, and then only as fast. */
export function downloadBackup(order: BackupOrder): Readable {
  async function* chunks(): Chunks {
    const output = new PassThrough();
    const producing = produceBackup(order, (bytes) => pipeline(bytes, output)).catch((error: Error) =>
      output.destroy(error),
    );
    try {
      yield* output;
    } finally {
      await producing;
    }
  }
  return Readable.from(chunks(), { objectMode: false });
}
