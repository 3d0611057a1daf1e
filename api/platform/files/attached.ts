// Files that are uploaded first, and attached when the form that they belong to is saved.

import { sql, type Insertable, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { msg } from '../../../languages/server';
import type { Transaction } from '../actions/transaction';
import type { Job } from '../jobs/job';
import { problem } from '../problems';
import { idShape } from '../shapes';
import { DAY, HOUR, shift } from '../time';
import type { FileContents } from './contents';
import { safeFileName, spendUploadAllowance } from './uploads';

const MAX_FILES = 10;
const UNATTACHED_KEPT_MS = 2 * DAY;

/** The columns of a table of such files. Its feature adds those that say what a file belongs to. */
export interface FileColumns {
  id: string;
  uploaderId: string | null;
  /** Null until the file is attached. */
  position: number | null;
  name: string;
  contentType: string;
  size: number;
  createdAt: string;
}

export const attachedFileShape = z
  .object({ id: z.string(), name: z.string(), size: z.int(), isImage: z.boolean(), url: z.string() })
  .meta({ id: 'AttachedFile' });
export type AttachedFile = z.infer<typeof attachedFileShape>;

export const fileIdsShape = z
  .array(idShape)
  .max(MAX_FILES, problem(msg('Attach at most {limit} files.', { limit: MAX_FILES })))
  .refine((ids) => new Set(ids).size === ids.length, problem(msg('List each file once.')));

/** Charges an upload to its uploader's allowance, and gives the row to insert. */
export async function acceptFile(
  tx: Transaction,
  uploaderId: string,
  name: string,
  file: FileContents,
): Promise<Insertable<FileColumns>> {
  await spendUploadAllowance(tx, uploaderId, file);
  return { ...file, uploaderId, name: safeFileName(name), createdAt: tx.now };
}

/** The row of files that is in scope, as its readers get it. `path` is where it is downloaded, but for its id. */
export function fileJson(path: string): RawBuilder<AttachedFile> {
  return sql`json_build_object(
    'id', id, 'name', name, 'size', size, 'isImage', content_type like 'image/%', 'url', ${`${path}/`}::text || id
  )`;
}

/** Embeds, in order, the attached files of a table that meet a condition. */
export function attachedFiles(
  table: string,
  path: string,
  belongs: RawBuilder<unknown>,
): RawBuilder<AttachedFile[]> {
  return sql`(
    select coalesce(json_agg(${fileJson(path)} order by position), '[]')
    from ${sql.table(table)} where position is not null and ${belongs}
  )`;
}

/** A file's place among these, or null if it is not one of them. */
export function positionAmong(ids: readonly string[]): RawBuilder<number | null> {
  return sql`array_position(${ids}::uuid[], id)`;
}

export function forgetUnattachedFiles(name: string, table: string): Job {
  const files = sql.table(table);
  return {
    name,
    everyMs: HOUR,
    async run({ database: { db }, clock }) {
      const oldest = shift(clock().toISOString(), -UNATTACHED_KEPT_MS);
      await sql`delete from ${files} where position is null and created_at < ${oldest}`.execute(db);
    },
  };
}
