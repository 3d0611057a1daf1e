import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import {
  acceptFile,
  fileJson,
  forgetUnattachedFiles,
  positionAmong,
  type AttachedFile,
} from '../../platform/files/attached';
import type { FileContents } from '../../platform/files/contents';
import type { StoredFile } from '../../platform/files/downloads';
import { badField, notFound } from '../../platform/refusals';
import { HAND_IN_FILES_PATH } from './expressions';
import { assertMayHandIn, readableWork } from './policy';
import type { HomeworkKey } from './shapes';

/** Stores a file that the actor is about to hand in. Nobody else can read it until then. */
export async function addHandInFile(
  tx: Transaction,
  actor: Actor,
  { name, ...key }: HomeworkKey & { name: string },
  file: FileContents,
): Promise<AttachedFile> {
  await assertMayHandIn(tx.db, actor, key);
  const { added } = await tx.db
    .insertInto('handInFiles')
    .values({ ...key, ...(await acceptFile(tx, actor.id, name, file)) })
    .returning(fileJson(HAND_IN_FILES_PATH).as('added'))
    .executeTakeFirstOrThrow();
  return added;
}

/** Makes these the hand-in's files, and deletes the others that it had. */
export async function replaceFiles(
  tx: Transaction,
  actor: Actor,
  { summaryId, studentId }: HomeworkKey,
  ids: readonly string[],
): Promise<void> {
  const ofThisWork = sql<boolean>`summary_id = ${summaryId} and student_id = ${studentId}`;
  const attached = await tx.db
    .updateTable('handInFiles')
    .set({ position: positionAmong(ids) })
    .where(ofThisWork)
    .where(isAnyOf('id', ids))
    .where(sql<boolean>`(position is not null or uploader_id = ${actor.id})`)
    .returning('id')
    .execute();
  if (attached.length < ids.length) {
    throw badField('fileIds', msg('One of these files is no longer there. Remove it and add it again.'));
  }
  await tx.db
    .deleteFrom('handInFiles')
    .where(ofThisWork)
    .where('position', 'is not', null)
    .where(positionAmong(ids), 'is', null)
    .execute();
}

export async function readHandInFile(db: Db, actor: Actor, id: string): Promise<StoredFile> {
  const file = await db
    .selectFrom('handInFiles')
    .innerJoin('summaries', 'summaries.id', 'handInFiles.summaryId')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .select(['handInFiles.name', 'contentType', 'size'])
    .where('handInFiles.id', '=', id)
    .where(readableWork(actor, 'handInFiles.studentId'))
    .where(sql<boolean>`(position is not null or uploader_id = ${actor.id})`)
    .executeTakeFirstOrThrow(() => notFound(msg('file')));
  return { id, ...file };
}

export const forgetUnsentWork = forgetUnattachedFiles('forget-unsent-work', 'handInFiles');
