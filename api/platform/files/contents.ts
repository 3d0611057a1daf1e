// A file is written, read and deleted a slice at a time, so that no statement takes long or holds much memory.

import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { msg } from '../../../languages/server';
import type { Db } from '../db/database';
import type { Job } from '../jobs/job';
import { notFound } from '../refusals';
import { DAY, MINUTE, shift } from '../time';

const SLICE_BYTES = 256 * 1024;
const SLICES_PER_DELETE = 4;
const FILES_PER_SWEEP = 1000;

/** However many files are under way, other requests wait behind no more than this many slices. */
const inTurn = pLimit(2);

/** An upload that is fit to keep. */
export interface PreparedFile {
  /** That of a picture, or `application/octet-stream` for anything else. */
  contentType: string;
  bytes: Buffer;
}

/** Stored contents. They are kept once a table with the `track_file` trigger has a row with this id. */
export interface FileContents {
  id: string;
  contentType: string;
  size: number;
}

/** Stores the contents, and runs `keep`, which inserts their row. Where it does not, they are deleted again. */
export async function storeContents<Result>(
  db: Db,
  now: string,
  { contentType, bytes }: PreparedFile,
  keep: (file: FileContents) => Promise<Result>,
): Promise<Result> {
  const id = randomUUID();
  await db
    .insertInto('looseFiles')
    .values({ id, keptUntil: shift(now, DAY) })
    .execute();
  try {
    for (let position = 0; position * SLICE_BYTES < bytes.length; position++) {
      const slice = bytes.subarray(position * SLICE_BYTES, (position + 1) * SLICE_BYTES);
      await inTurn(() =>
        db.insertInto('fileSlices').values({ fileId: id, position, bytes: slice }).execute(),
      );
    }
    return await keep({ id, contentType, size: bytes.length });
  } catch (error) {
    // Should this fail too, the sweep takes them tomorrow.
    await discardIfLoose(db, id).catch(() => {});
    throw error;
  }
}

export async function* readContents(db: Db, { id, size }: FileContents): AsyncGenerator<Uint8Array> {
  for (let position = 0, sent = 0; sent < size; position++) {
    const slice = db
      .selectFrom('fileSlices')
      .select('bytes')
      .where('fileId', '=', id)
      .where('position', '=', position);
    const { bytes } = await inTurn(() => slice.executeTakeFirstOrThrow(() => notFound(msg('file'))));
    sent += bytes.length;
    yield bytes;
  }
}

async function discardIfLoose(db: Db, id: string): Promise<void> {
  // A commit whose reply was lost may still be keeping the file. The lock waits for it.
  const loose = await db.selectFrom('looseFiles').select('id').where('id', '=', id).forUpdate().execute();
  if (loose.length === 0) return;

  const someSlices = db
    .selectFrom('fileSlices')
    .select('position')
    .where('fileId', '=', id)
    .limit(SLICES_PER_DELETE);
  const deletion = db.deleteFrom('fileSlices').where('fileId', '=', id).where('position', 'in', someSlices);
  for (;;) {
    const { numDeletedRows } = await inTurn(() => deletion.executeTakeFirstOrThrow());
    if (numDeletedRows === 0n) break;
  }
  await db.deleteFrom('looseFiles').where('id', '=', id).execute();
}

/** Deleting a row is therefore quick, however large its file, and the contents are gone a minute later. */
export const sweepLooseFiles: Job = {
  name: 'sweep-loose-files',
  everyMs: MINUTE,
  async run({ database: { db }, clock }, stopping) {
    const due = await db
      .selectFrom('looseFiles')
      .select('id')
      .where('keptUntil', '<', clock().toISOString())
      .limit(FILES_PER_SWEEP)
      .execute();
    for (const { id } of due) {
      if (!stopping?.aborted) await discardIfLoose(db, id);
    }
  },
};
