import { sql } from 'kysely';
import { z } from 'zod';
import { msg } from '../../../languages/server';
import { mayAll, type Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import { forbidden } from '../../platform/refusals';
import { readUser } from '../accounts';

/** Has no secret link. */
export const mailShape = z
  .object({
    id: z.string(),
    address: z.string(),
    subject: z.string(),
    body: z.string(),
    status: z.enum(['QUEUED', 'SENT', 'PRINTED', 'FAILED', 'HELD']),
    failure: z.string().nullable(),
    createdAt: z.string(),
  })
  .meta({ id: 'Mail' });
type Mail = z.infer<typeof mailShape>;

/** What was sent to a person and, for a student, to their family about them. */
export async function listMails(db: Db, viewer: Actor, userId: string, page: PageQuery): Promise<Page<Mail>> {
  const user = await readUser(db, viewer, userId);
  if (!user.manageable && !mayAll(viewer, 'USERS_MANAGE')) {
    throw forbidden(msg("Only an admin can see that person's mail."));
  }
  const mails = db
    .selectFrom('mails')
    .select(['id', 'address', 'subject', 'body', 'status', 'failure', 'createdAt'])
    .where(sql<boolean>`(user_id = ${userId} or about_ids @> array[${userId}::uuid])`);
  return readPage(mails, { by: ['createdAt', 'id'], descending: true }, page);
}
