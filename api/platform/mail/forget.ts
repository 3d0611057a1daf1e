import { sql } from 'kysely';
import type { Transaction } from '../actions/transaction';
import type { Db } from '../db/database';
import { isAnyOf } from '../db/expressions';
import { DAY, shift } from '../time';

const KEPT_MS = 366 * DAY;

export async function forgetOldMail(db: Db, now: string): Promise<void> {
  await db.deleteFrom('mails').where('createdAt', '<', shift(now, -KEPT_MS)).execute();
}

/** Drops these people's mails that carry a secret link and have not been tried yet. */
export async function dropUnsentLinks(tx: Transaction, userIds: readonly string[]): Promise<void> {
  await tx.db
    .deleteFrom('mails')
    .where(isAnyOf('userId', userIds))
    .where('secretLink', 'is not', null)
    .where('attempts', '=', 0)
    .execute();
}

/** Mail to others names people in plain text, so a namesake's name goes from it too. */
export async function eraseFromMail(
  tx: Transaction,
  { id, name, newName }: { id: string; name: string; newName: string },
): Promise<void> {
  await tx.db.deleteFrom('mails').where('userId', '=', id).execute();
  const wholeName = `(?<![[:alnum:]])${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![[:alnum:]])`;
  await tx.db
    .updateTable('mails')
    .set({
      subject: sql`regexp_replace(subject, ${wholeName}, ${newName}, 'g')`,
      body: sql`regexp_replace(body, ${wholeName}, ${newName}, 'g')`,
    })
    .where(sql<boolean>`strpos(subject, ${name}) > 0 or strpos(body, ${name}) > 0`)
    .execute();
}
