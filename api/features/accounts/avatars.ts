import type { Response } from 'express';
import { msg } from '../../../languages/server';
import { may, type Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import type { FileContents } from '../../platform/files/contents';
import { replyWithFile } from '../../platform/files/downloads';
import type { FileReply } from '../../platform/http/route';
import { badField, notFound } from '../../platform/refusals';
import { lockEditableUser } from './locks';
import { toUser } from './queries';
import { saveUser } from './records';
import type { User } from './shapes';

export async function setAvatar(
  tx: Transaction,
  actor: Actor,
  id: string,
  picture: FileContents,
): Promise<User> {
  await removeAvatar(tx, actor, id);
  if (!picture.contentType.startsWith('image/')) {
    throw badField('avatar', msg('Choose a PNG, JPEG, GIF or WebP picture.'));
  }

  const avatar = await tx.db
    .insertInto('avatars')
    .values({ userId: id, ...picture })
    .returning('id')
    .executeTakeFirstOrThrow();
  return toUser(actor, await saveUser(tx, id, { avatarId: avatar.id }));
}

export async function removeAvatar(tx: Transaction, actor: Actor, id: string): Promise<User> {
  await lockEditableUser(tx, actor, id);
  await tx.db.deleteFrom('avatars').where('userId', '=', id).execute();
  return toUser(actor, await saveUser(tx, id, { avatarId: null }));
}

/** A picture's id is random and new with each upload, so only those who were shown the person can know it. */
export async function readAvatar(
  db: Db,
  response: Response,
  viewer: Actor,
  avatarId: string,
): Promise<FileReply> {
  const avatar = await db
    .selectFrom('avatars')
    .select(['contentType', 'size'])
    .where('id', '=', avatarId)
    .$if(!may(viewer, 'SCHOOL_MEMBER'), (avatars) => avatars.where('userId', '=', viewer.id))
    .executeTakeFirstOrThrow(() => notFound(msg('picture')));
  const reply = replyWithFile(db, response, { id: avatarId, ...avatar });
  return { ...reply, cacheControl: 'private, max-age=86400, immutable' };
}
