import { setTimeout as delay } from 'node:timers/promises';
import pLimit from 'p-limit';
import { spendRate } from '../access/rates';
import type { Transaction } from '../actions/transaction';
import { Refusal, badInput } from '../refusals';
import { DAY } from '../time';
import { cleanPicture } from './pictures';

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_MEGABYTES = 10;
const MEGABYTES_A_DAY = 200;

/** What one node holds in memory while uploads wait to be cleaned and stored. */
const MAX_WAITING = { files: 200, bytes: 400 * MEGABYTE };
const LONGEST_PAUSE_MS = 250;

/** An upload that is fit to keep. A feature stores it in a table of its own, with columns of these names. */
export interface PreparedFile {
  /** That of a picture, or `application/octet-stream` for anything else. */
  contentType: string;
  bytes: Buffer;
}

const waiting = { files: 0, bytes: 0 };
const writes = pLimit(1);

/**
 * Prepares an upload outside any transaction, then calls `store`, which runs the action that keeps it.
 * Check first that the caller may upload at all, since preparing a picture is expensive.
 */
export async function storeUpload<Result>(
  bytes: Buffer,
  store: (file: PreparedFile) => Promise<Result>,
  maxMegabytes = MAX_FILE_MEGABYTES,
): Promise<Result> {
  if (bytes.length === 0) throw badInput('The file is empty.');
  if (waiting.files >= MAX_WAITING.files || waiting.bytes + bytes.length > MAX_WAITING.bytes) {
    const message = 'Many files are being uploaded just now. Try again in a minute.';
    throw new Refusal('RATE_LIMITED', message, { retryAfterSeconds: 60 });
  }

  waiting.files += 1;
  waiting.bytes += bytes.length;
  try {
    const picture = await cleanPicture(bytes, maxMegabytes * MEGABYTE);
    return await queueFileWrite(() => store(picture ?? { contentType: 'application/octet-stream', bytes }));
  } finally {
    waiting.files -= 1;
    waiting.bytes -= bytes.length;
  }
}

/**
 * Writing or deleting a large file occupies a connection, and the embedded engine has only one. So these writes run
 * one at a time, each followed by a pause in which other requests can make all their queries.
 */
export function queueFileWrite<Result>(write: () => Promise<Result>): Promise<Result> {
  let took = 0;
  const written = writes(() => {
    const startedAt = performance.now();
    return write().finally(() => (took = performance.now() - startedAt));
  });
  void writes(() => delay(Math.min(took, LONGEST_PAUSE_MS)));
  return written;
}

/** One allowance covers all that a person uploads, in every feature. */
export function spendUploadAllowance(tx: Transaction, userId: string, file: PreparedFile): Promise<void> {
  const allowance = {
    key: `attachments:${userId}`,
    limit: MEGABYTES_A_DAY * MEGABYTE,
    windowMs: DAY,
    message: `You may attach ${MEGABYTES_A_DAY} MB a day.`,
  };
  return spendRate(tx.db, tx.now, allowance, file.bytes.length);
}

/** A direction mark could show "fdp.exe" as "exe.pdf", and a slash could name another folder. */
export function safeFileName(name: string): string {
  return name.replaceAll(/[\p{Bidi_Control}/\\]/gu, '_');
}
