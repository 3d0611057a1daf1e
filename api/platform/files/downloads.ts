import { Readable } from 'node:stream';
import type { Response } from 'express';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import type { Db } from '../db/database';
import type { FileReply } from '../http/route';
import { notFound } from '../refusals';

const SLICE_BYTES = 512 * 1024;

/** However many people download at once, other requests wait behind no more than this many slices. */
const sliceReads = pLimit(2);

/**
 * A row that the caller has been allowed to read, in any table with `id` and `bytes` columns. Give `bytes`
 * `storage external`, so that PostgreSQL can read a slice without the rest.
 */
export interface StoredFile {
  table: string;
  id: string;
  contentType: string;
  size: number;
  /** With a name, even a picture is downloaded when opened as a page; an `<img>` still shows it. */
  name?: string;
}

/** Sends a file a slice at a time, so that a download holds neither a connection nor the whole file. */
export function replyWithFile(db: Db, response: Response, file: StoredFile): FileReply {
  response.setHeader('Content-Length', file.size);
  const body = Readable.from(readSlices(db, file), { objectMode: false });
  return { contentType: file.contentType, fileName: file.name, body };
}

async function* readSlices(db: Db, { table, id, size }: StoredFile): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < size; start += SLICE_BYTES) {
    const query = sql<{ slice: Uint8Array }>`
      select substring(bytes from ${start + 1}::int for ${SLICE_BYTES}::int) as slice
      from ${sql.table(table)} where id = ${id}
    `;
    const [row] = (await sliceReads(() => query.execute(db))).rows;
    if (!row) throw notFound('file');
    yield row.slice;
  }
}
