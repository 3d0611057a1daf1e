import { sql } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { toUser } from '../accounts/queries';
import { eraseChatOf } from '../chat/erase';
import { saveUser } from './actions';
import { removeAvatar } from './avatars';
import { deactivateUser } from './leaving';
import type { User } from './shapes';

const ANONYMOUS_NAME = 'Former member';

/** Erases who someone was. Their record stays, so that attendance and hours still add up. */
export async function anonymiseUser(tx: Transaction, actor: Actor, id: string): Promise<User> {
  const { name } = await deactivateUser(tx, actor, id);
  await removeAvatar(tx, actor, id);
  const anonymous = await saveUser(tx, id, {
    name: ANONYMOUS_NAME,
    email: null,
    emailProven: false,
    passwordHash: null,
    timeZone: actor.school.timeZone,
    country: null,
    phone: null,
    externalId: null,
    guardianName: null,
    guardianEmail: null,
    lastActivity: null,
    anonymisedAt: tx.now,
  });
  await eraseChatOf(tx, id);
  await eraseFromMail(tx, id, name);
  await eraseFromEvents(tx, id);
  await tx.db.updateTable('auditEntries').set({ ip: '' }).where('userId', '=', id).execute();
  return toUser(actor, anonymous);
}

/** Mail to others names people in plain text, so a namesake's name goes from it too. */
async function eraseFromMail(tx: Transaction, id: string, name: string): Promise<void> {
  await tx.db.deleteFrom('mails').where('userId', '=', id).execute();
  const wholeName = `(?<![[:alnum:]])${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![[:alnum:]])`;
  await tx.db
    .updateTable('mails')
    .set({
      subject: sql`regexp_replace(subject, ${wholeName}, ${ANONYMOUS_NAME}, 'g')`,
      body: sql`regexp_replace(body, ${wholeName}, ${ANONYMOUS_NAME}, 'g')`,
    })
    .where(sql<boolean>`strpos(subject, ${name}) > 0 or strpos(body, ${name}) > 0`)
    .execute();
}

/** Events embed people whole, and are replayed to those who reconnect. */
async function eraseFromEvents(tx: Transaction, id: string): Promise<void> {
  const events = await tx.db
    .selectFrom('events')
    .select(['position', 'payload'])
    .where(
      sql<boolean>`jsonb_path_exists(payload, '$.** ? (@.id == $id)', jsonb_build_object('id', ${id}::text))`,
    )
    .forUpdate()
    .execute();
  const anonymous = { id, name: ANONYMOUS_NAME, avatar: null, lastActivity: null };
  const redacted = JSON.stringify(events, (_key, value: { id?: unknown } | null) =>
    value?.id === id ? { ...value, ...anonymous } : value,
  );
  await sql`
    update events set payload = redacted.payload
    from jsonb_to_recordset(${redacted}::text::jsonb) as redacted (position bigint, payload jsonb)
    where events.position = redacted.position
  `.execute(tx.db);
}
