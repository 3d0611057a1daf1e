import { sql } from 'kysely';
import type { Db } from '../db/database';

/**
 * Where a row of `mails` would go today. A student's list also holds the copies for their family's contact. Those never
 * go to the student, and the student's own notifications never go to the contact.
 */
export const PRESENT_ADDRESS = sql<string | null>`(
  select case
    when users.id = any(mails.about_ids) then guardian_email
    when mails.topic is not null then email
    else coalesce(email, guardian_email)
  end
  from users where users.id = mails.user_id and users.active
)`;

/** Whether the address is still the person's own, or that of their family's contact. */
export async function isStillTheirs(db: Db, userId: string, address: string): Promise<boolean> {
  const person = await db
    .selectFrom('users')
    .select(['email', 'guardianEmail'])
    .where('id', '=', userId)
    .executeTakeFirst();
  return person?.email === address || person?.guardianEmail === address;
}
