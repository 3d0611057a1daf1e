import type { Db } from '../../db/database';
import type { Transaction } from '../../db/transaction';
import type { FileReply } from '../../http/route';
import { may, type Actor } from '../../permissions';
import { badField, notFound } from '../../refusals';
import { saveUser } from './actions';
import { lockEditableUser } from './locks';
import { toUser } from './queries';
import type { User } from './shapes';

/** How each kind of picture begins, in hex. SVG is left out because it can hold scripts. */
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a0000000d49484452/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250565038/,
};

export async function setAvatar(tx: Transaction, actor: Actor, id: string, bytes: Buffer): Promise<User> {
  await removeAvatar(tx, actor, id);
  const start = bytes.subarray(0, 16).toString('hex');
  const [contentType] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (!contentType) throw badField('avatar', 'Choose a PNG, JPEG, GIF or WebP picture.');

  const avatar = await tx.db
    .insertInto('avatars')
    .values({ userId: id, contentType, bytes })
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
export async function readAvatar(db: Db, viewer: Actor, avatarId: string): Promise<FileReply> {
  const avatar = await db
    .selectFrom('avatars')
    .select(['contentType', 'bytes as body'])
    .where('id', '=', avatarId)
    .$if(!may(viewer, 'SCHOOL_MEMBER'), (avatars) => avatars.where('userId', '=', viewer.id))
    .executeTakeFirstOrThrow(() => notFound('picture'));
  return { ...avatar, cacheControl: 'private, max-age=86400, immutable' };
}
