// Whatever changes a person's entries first locks their profile, so that the counts are published in commit order.

import { sql } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import { groupBy } from '../../platform/group-by';
import type { Condition } from './conditions';
import { isCurrent, type KindName } from './kinds';
import { lockProfiles } from './profiles';
import type { Notification } from './shapes';

export const IS_UNREAD: Condition = sql`notifications.read_at is null`;

export function listNotifications(
  db: Db,
  actor: Actor,
  { unread, ...page }: PageQuery & { unread?: boolean },
): Promise<Page<Notification>> {
  let entries = db
    .selectFrom('notifications')
    .select(['id', 'kind', 'title', 'link', 'createdAt as at', sql<boolean>`not ${IS_UNREAD}`.as('read')])
    .where('userId', '=', actor.id);
  if (unread !== undefined) entries = entries.where('readAt', unread ? 'is' : 'is not', null);
  return readPage(entries, { by: ['createdAt', 'id'], descending: true }, page);
}

/** Marks these, or all. Ids that are not the actor's are passed over. */
export async function markOwnRead(
  tx: Transaction,
  actor: Actor,
  ids?: readonly string[] | null,
): Promise<{ unread: number }> {
  await markRead(tx, sql`user_id = ${actor.id} and ${ids ? isAnyOf('id', ids) : sql`true`}`);
  return { unread: await countUnread(tx.db, actor.id) };
}

export async function countUnread(db: Db, userId: string): Promise<number> {
  const [own] = await readCounts(db, [userId]);
  return own?.unread ?? 0;
}

export function isAbout(subjectIds: readonly string[]): Condition {
  return sql`notifications.subject_ids && ${subjectIds}::uuid[]`;
}

/** Call it when subjects may have been dealt with. It marks read those of these entries that are no longer current. */
export async function settle(tx: Transaction, kinds: readonly KindName[], among: Condition): Promise<void> {
  // Usually there is none, and this is far cheaper to plan than the kinds' conditions.
  const present = await tx.db
    .selectFrom('notifications')
    .select('kind')
    .distinct()
    .where(sql<boolean>`${IS_UNREAD} and kind = any(${kinds}::text[]) and ${among}`)
    .execute();
  for (const kind of kinds.filter((name) => present.some((row) => row.kind === name))) {
    await markRead(tx, sql`kind = ${kind} and ${among} and not ${isCurrent(kind, tx.now)}`);
  }
}

export async function markRead(tx: Transaction, which: Condition): Promise<void> {
  await changeEntries(tx, sql`${IS_UNREAD} and ${which}`, (chosen) =>
    tx.db.updateTable('notifications').set({ readAt: tx.now }).where(chosen).execute(),
  );
}

export async function deleteEntries(tx: Transaction, which: Condition): Promise<void> {
  await changeEntries(tx, which, (chosen) => tx.db.deleteFrom('notifications').where(chosen).execute());
}

export async function changeEntries(
  tx: Transaction,
  which: Condition,
  change: (chosen: Condition) => Promise<unknown>,
): Promise<void> {
  const owners = await tx.db.selectFrom('notifications').select('userId').distinct().where(which).execute();
  if (owners.length === 0) return;
  const userIds = owners.map(({ userId }) => userId);
  await lockProfiles(tx, userIds);
  await change(sql`${isAnyOf('notifications.userId', userIds)} and ${which}`);
  await publishCounts(tx, userIds);
}

/** One event for all who have the same count. */
export async function publishCounts(tx: Transaction, userIds: readonly string[]): Promise<void> {
  const counts = await readCounts(tx.db, [...new Set(userIds)]);
  for (const [unread, alike] of groupBy(counts, (count) => String(count.unread))) {
    tx.emit({
      stream: 'notification',
      type: 'NotificationsChanged',
      payload: { unread: Number(unread) },
      audience: alike.map(({ userId }) => userId),
    });
  }
}

async function readCounts(db: Db, userIds: readonly string[]): Promise<{ userId: string; unread: number }[]> {
  const { rows } = await sql<{ userId: string; unread: number }>`
    select person.id as user_id, (select count(*) from notifications where user_id = person.id and ${IS_UNREAD}) as unread
    from unnest(${userIds}::uuid[]) as person (id)
  `.execute(db);
  return rows;
}
