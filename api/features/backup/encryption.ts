import assert from 'node:assert';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { ReadableStream } from 'node:stream/web';
import { Worker } from 'node:worker_threads';
import { Decrypter } from 'age-encryption';
import { errorCode, StorageError } from '../../platform/db/errors';

const AGE_MARK = 'age-encryption.org/';

export type Chunks = AsyncIterable<Uint8Array>;

/** In the age format, which the `age` command also opens. */
export async function* encrypt(chunks: Chunks, passphrase: string): Chunks {
  const worker = new Worker(new URL('./encrypter.js', import.meta.url), {
    workerData: passphrase,
    stdin: true,
    stdout: true,
    execArgv: [],
  });
  assert(worker.stdin);
  const ended = new AbortController();
  const feeding = pipeline(chunks, worker.stdin, { signal: ended.signal });
  const outcome = Promise.all([feeding, once(worker, 'exit')]);
  // That ends its output, and the failure is thrown below.
  outcome.catch(() => worker.terminate());
  try {
    yield* worker.stdout;
    await outcome;
  } finally {
    ended.abort();
    await Promise.allSettled([feeding, worker.terminate()]);
  }
}

/** A file's bytes, decrypted if it is encrypted. */
export async function* readPlain(file: string, passphrase: string | undefined): Chunks {
  const mark = await buffer(createReadStream(file, { end: AGE_MARK.length - 1 }));
  if (mark.toString() !== AGE_MARK) {
    yield* createReadStream(file);
    return;
  }
  if (!passphrase) {
    throw new StorageError(
      `${file} is encrypted. Nothing was changed: set BACKUP_PASSPHRASE to its passphrase.`,
    );
  }

  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  const input = createReadStream(file);
  let problem = 'does not open with this BACKUP_PASSPHRASE';
  try {
    const plain = await decrypter.decrypt(
      ReadableStream.from(input) as globalThis.ReadableStream<Uint8Array>,
    );
    problem = 'is damaged';
    yield* plain;
  } catch (error) {
    // The library's errors have no code. One that has is the disk's.
    if (errorCode(error)) throw error;
    throw new StorageError(`${file} ${problem}. Nothing was changed.`, { cause: error });
  } finally {
    input.destroy();
  }
}
