// @ts-check
// Encrypts its input to its output. Deriving the key takes a second, which the main thread cannot spare.
// JavaScript, so that Node loads it as it is from the source, from the tests and from the bundle.
import { Encrypter } from 'age-encryption';
import { pipeline } from 'node:stream/promises';
import { ReadableStream } from 'node:stream/web';
import { workerData } from 'node:worker_threads';

/** scrypt then takes 64 MB. The library's default takes four times that, which a small host does not have. */
const WORK_FACTOR = 16;

const encrypter = new Encrypter();
encrypter.setPassphrase(workerData);
encrypter.setScryptWorkFactor(WORK_FACTOR);
const input = /** @type {globalThis.ReadableStream<Uint8Array>} */ (ReadableStream.from(process.stdin));
await pipeline(await encrypter.encrypt(input), process.stdout);
