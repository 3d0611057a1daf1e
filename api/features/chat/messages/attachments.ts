import type { RawBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import type { FileContents } from '../../../platform/files/contents';
import type { StoredFile } from '../../../platform/files/downloads';
import { safeFileName, spendUploadAllowance } from '../../../platform/files/uploads';
import type { Job } from '../../../platform/jobs/job';
import { forbidden, notFound } from '../../../platform/refusals';
import { DAY, HOUR, shift } from '../../../platform/time';
import { attachmentJson } from '../message-json';
import type { Attachment } from '../shapes';
import { readThread } from '../threads/queries';

const UNSENT_KEPT_MS = 2 * DAY;

export async function assertMayAttach(db: Db, now: string, actor: Actor, threadId: string): Promise<void> {
  const { closedReason } = await readThread(db, now, actor, threadId);
  if (closedReason) throw forbidden(closedReason);
}

/** Stores a file for a message that the actor is about to send. Nobody can read it until then. */
export async function addAttachment(
  tx: Transaction,
  actor: Actor,
  { threadId, name }: { threadId: string; name: string },
  file: FileContents,
): Promise<Attachment> {
  await assertMayAttach(tx.db, tx.now, actor, threadId);
  await spendUploadAllowance(tx, actor.id, file);

  const { attachment } = await tx.db
    .insertInto('attachments')
    .values({
      threadId,
      uploaderId: actor.id,
      name: safeFileName(name),
      ...file,
      createdAt: tx.now,
    })
    .returning(attachmentJson().as('attachment'))
    .executeTakeFirstOrThrow();
  return attachment;
}

/** `allowed` is a condition on the file's row of `messages` and of `threads`. */
export async function readAttachment(db: Db, id: string, allowed: RawBuilder<boolean>): Promise<StoredFile> {
  const file = await db
    .selectFrom('attachments')
    .innerJoin('messages', 'messages.id', 'attachments.messageId')
    .innerJoin('threads', 'threads.id', 'messages.threadId')
    .select(['attachments.name', 'contentType', 'size'])
    .where('attachments.id', '=', id)
    .where(allowed)
    .executeTakeFirstOrThrow(() => notFound(msg('file')));
  return { id, ...file };
}

export const forgetUnsentFiles: Job = {
  name: 'forget-unsent-files',
  everyMs: HOUR,
  async run({ database: { db }, clock }) {
    await db
      .deleteFrom('attachments')
      .where('messageId', 'is', null)
      .where('createdAt', '<', shift(clock().toISOString(), -UNSENT_KEPT_MS))
      .execute();
  },
};
