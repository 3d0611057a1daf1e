import { createHash, randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** A request's body, which waits on disk, so that any number of slow uploads hold no memory. */
export interface SpooledBody {
  size: number;
  digest: Buffer;
  read(): Promise<Buffer>;
  discard(): Promise<void>;
}

/** Reads all of `chunks`, so that the sender hears the answer, but keeps none past `maxBytes`. */
export async function spool(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  maxBytes: number,
): Promise<SpooledBody> {
  const name = path.join(tmpdir(), `classwire-upload-${randomUUID()}`);
  const file = await open(name, 'wx+', 0o600);
  const hash = createHash('sha256');
  let size = 0;
  try {
    // The open file stays usable, and is gone once it is closed, even by a crash.
    await rm(name);
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > maxBytes) continue;
      hash.update(chunk);
      await file.appendFile(chunk);
    }
  } catch (error) {
    await file.close();
    throw error;
  }
  return {
    size,
    digest: hash.digest(),
    read: async () => (await file.read(Buffer.alloc(size), 0, size, 0)).buffer,
    discard: () => file.close(),
  };
}
