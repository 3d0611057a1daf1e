import pLimit from 'p-limit';
import { msg } from '../../../languages/server';
import { spendRate } from '../access/rates';
import type { Transaction } from '../actions/transaction';
import type { Db } from '../db/database';
import type { SpooledBody } from '../http/spool';
import { Refusal, badInput } from '../refusals';
import { DAY } from '../time';
import { storeContents, type FileContents, type PreparedFile } from './contents';
import { cleanPicture } from './pictures';

const MEGABYTE = 1024 * 1024;
export const MAX_FILE_MEGABYTES = 10;
const MEGABYTES_A_DAY = 200;
const MAX_WAITING_FILES = 200;

/** Only these uploads are in memory. The others wait on disk. */
const inMemory = pLimit(2);

/** What a route's call holds, where the route declares `upload` with `spooled`. */
interface UploadCall {
  db: Db;
  now: string;
  spooled: SpooledBody | undefined;
  write: <Result>(action: (tx: Transaction) => Promise<Result>) => Promise<Result>;
}

/**
 * Prepares and stores an upload outside any transaction, then runs `keep`, the action that inserts its row.
 * Check first that the caller may upload at all, since preparing a picture is expensive.
 */
export function storeUpload<Result>(
  { db, now, spooled, write }: UploadCall,
  keep: (tx: Transaction, file: FileContents) => Promise<Result>,
  maxMegabytes = MAX_FILE_MEGABYTES,
): Promise<Result> {
  return prepareUpload(spooled, maxMegabytes, (prepared) =>
    storeContents(db, now, prepared, (file) => write((tx) => keep(tx, file))),
  );
}

/** Waits for the upload's turn, cleans it if it is a picture, and hands it to `use`. */
export async function prepareUpload<Result>(
  body: SpooledBody | undefined,
  maxMegabytes: number,
  use: (file: PreparedFile) => Promise<Result>,
): Promise<Result> {
  if (!body?.size) throw badInput(msg('The file is empty.'));
  if (inMemory.pendingCount >= MAX_WAITING_FILES) {
    const message = msg('Many files are being uploaded just now. Try again in a minute.');
    throw new Refusal('RATE_LIMITED', message, { retryAfterSeconds: 60 });
  }
  return inMemory(async () => {
    const bytes = await body.read();
    const picture = await cleanPicture(bytes, maxMegabytes * MEGABYTE);
    return use(picture ?? { contentType: 'application/octet-stream', bytes });
  });
}

/** One allowance covers all that a person uploads, in every feature. */
export function spendUploadAllowance(tx: Transaction, userId: string, file: FileContents): Promise<void> {
  const allowance = {
    key: `attachments:${userId}`,
    limit: MEGABYTES_A_DAY * MEGABYTE,
    windowMs: DAY,
    message: msg('You may attach {limit} MB a day.', { limit: MEGABYTES_A_DAY }),
  };
  return spendRate(tx.db, tx.now, allowance, file.size);
}

/** A direction mark could show "fdp.exe" as "exe.pdf", and a slash could name another folder. */
export function safeFileName(name: string): string {
  return name.replaceAll(/[\p{Bidi_Control}/\\]/gu, '_');
}
