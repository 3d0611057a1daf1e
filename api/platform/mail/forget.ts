import { sql, type RawBuilder } from 'kysely';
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

interface Renaming {
  name: string;
  newName: string;
}

interface ErasedPerson extends Renaming {
  id: string;
  /** Mail to it may be on the list of a student whose contact they were. */
  adultAddress: string | null;
}

/** Mail to others names people in plain text, so a namesake's name goes from it too. */
export async function eraseFromMail(tx: Transaction, person: ErasedPerson): Promise<void> {
  const { id, name, adultAddress } = person;
  await tx.db
    .deleteFrom('mails')
    .where(sql<boolean>`(user_id = ${id} or about_ids = array[${id}::uuid] or address = ${adultAddress})`)
    .execute();
  await tx.db
    .updateTable('mails')
    .set({ subject: withNameReplaced('subject', person), body: withNameReplaced('body', person) })
    .where(sql<boolean>`strpos(subject, ${name}) > 0 or strpos(body, ${name}) > 0`)
    .execute();
}

/** Replaces the name only where it stands as whole words. */
export function withNameReplaced(column: string, { name, newName }: Renaming): RawBuilder<string> {
  const wholeName = `(?<![[:alnum:]])${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![[:alnum:]])`;
  return sql`regexp_replace(${sql.ref(column)}, ${wholeName}, ${newName}, 'g')`;
}
