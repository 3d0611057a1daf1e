import type { RawBuilder } from 'kysely';
import type { Actor } from '../../../platform/access/permissions';
import { spendRate } from '../../../platform/access/rates';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { readPicture } from '../../../platform/files/pictures/picture';
import type { FileReply } from '../../../platform/http/route';
import type { Job } from '../../../platform/jobs/job';
import { badInput, forbidden, notFound } from '../../../platform/refusals';
import { DAY, HOUR, shift } from '../../../platform/time';
import { attachmentJson } from '../message-json';
import type { Attachment } from '../shapes';
import { readThread } from '../threads/queries';

export const MAX_ATTACHMENT_MEGABYTES = 10;
const MEGABYTES_A_DAY = 200;
const UNSENT_KEPT_MS = 2 * DAY;
const OPAQUE = 'application/octet-stream';

/** Stores a file for a message that the actor is about to send. Nobody can read it until then. */
export async function uploadAttachment(
  tx: Transaction,
  actor: Actor,
  { threadId, name, bytes }: { threadId: string; name: string; bytes: Buffer },
): Promise<Attachment> {
  const { closedReason } = await readThread(tx.db, tx.now, actor, threadId);
  if (closedReason) throw forbidden(closedReason);
  if (bytes.length === 0) throw badInput('The file is empty.');
  const rate = {
    key: `attachments:${actor.id}`,
    limit: MEGABYTES_A_DAY * 1024 * 1024,
    windowMs: DAY,
    message: `You may attach ${MEGABYTES_A_DAY} MB a day.`,
  };
  await spendRate(tx.db, tx.now, rate, bytes.length);

  const file = readPicture(bytes) ?? { contentType: OPAQUE, bytes };
  const { attachment } = await tx.db
    .insertInto('attachments')
    .values({
      threadId,
      uploaderId: actor.id,
      // A direction mark could make "exe.pdf" of "fdp.exe", and a slash is no part of a file's name.
      name: name.replaceAll(/[\p{Bidi_Control}/\\]/gu, '_'),
      ...file,
      size: file.bytes.length,
      createdAt: tx.now,
    })
    .returning(attachmentJson().as('attachment'))
    .executeTakeFirstOrThrow();
  return attachment;
}

/** `allowed` is a condition on the file's row of `messages` and of `threads`. */
export async function readAttachment(db: Db, id: string, allowed: RawBuilder<boolean>): Promise<FileReply> {
  const file = await db
    .selectFrom('attachments')
    .innerJoin('messages', 'messages.id', 'attachments.messageId')
    .innerJoin('threads', 'threads.id', 'messages.threadId')
    .select(['attachments.name', 'contentType', 'bytes'])
    .where('attachments.id', '=', id)
    .where(allowed)
    .executeTakeFirst();
  if (!file) throw notFound('file');
  // With its name, even an image is downloaded when opened as a page; an <img> still shows it.
  return { contentType: file.contentType, body: file.bytes, fileName: file.name };
}

export const forgetUnsentFiles: Job = {
  name: 'forget-unsent-files',
  everyMs: HOUR,
  run: ({ database: { db }, clock }) =>
    db
      .deleteFrom('attachments')
      .where('messageId', 'is', null)
      .where('createdAt', '<', shift(clock().toISOString(), -UNSENT_KEPT_MS))
      .execute(),
};
