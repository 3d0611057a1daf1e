import { sql, type RawBuilder } from 'kysely';
import type { IsStillDue } from '../push';
import { IS_UNREAD, countUnread } from './entries';
import { isCurrent, isKindName, type KindName } from './kinds';
import { afterQuietHours, wants } from './profiles';

/** A push service keeps a push for a phone that is off, and we cannot take it back. So it is told when these lose their use. */
const STALE_AT: Partial<Record<KindName, RawBuilder<string | null>>> = {
  CLASS_SOON: sql`(select starts_at from meetings where meetings.id = notifications.subject_ids[1])`,
};

/** Decides, just before a push leaves, whether it is still unseen, wanted, permitted and true. */
export const judgePush: IsStillDue = async ({ database: { db }, clock }, { userId, kind, subjectId }) => {
  if (!isKindName(kind) || subjectId === null) return { kind: 'dropped' };
  const now = clock().toISOString();
  const entry = await db
    .selectFrom('notifications')
    .innerJoin('users', 'users.id', 'notifications.userId')
    .innerJoin('notificationProfiles', 'notificationProfiles.userId', 'users.id')
    .select(['title', afterQuietHours(now).as('pushAt')])
    .select((STALE_AT[kind] ?? sql<string | null>`null`).as('staleAt'))
    .where('notifications.id', '=', subjectId)
    .where(IS_UNREAD)
    .where(wants(kind, 'push'))
    .where(sql<boolean>`coalesce(active_until <= ${now}, true)`)
    .where(isCurrent(kind, now))
    .executeTakeFirst();
  if (!entry) return { kind: 'dropped' };
  if (entry.pushAt > now) return { kind: 'postponed', until: entry.pushAt };
  return { kind: 'due', title: entry.title, staleAt: entry.staleAt, unread: await countUnread(db, userId) };
};
