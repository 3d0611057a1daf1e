import { sql } from 'kysely';
import type { IsStillDue } from '../push';
import { IS_UNREAD, countUnread } from './entries';
import { isCurrent, isKindName } from './kinds';
import { afterQuietHours, wants } from './profiles';

/** Decides, just before a push leaves, whether it is still unseen, wanted, permitted and true. */
export const judgePush: IsStillDue = async ({ database: { db }, clock }, { userId, kind, subjectId }) => {
  if (!isKindName(kind) || subjectId === null) return { action: 'drop' };
  const now = clock().toISOString();
  const entry = await db
    .selectFrom('notifications')
    .innerJoin('users', 'users.id', 'notifications.userId')
    .innerJoin('notificationProfiles', 'notificationProfiles.userId', 'users.id')
    .select(['title', afterQuietHours(now).as('pushAt')])
    .where('notifications.id', '=', subjectId)
    .where(IS_UNREAD)
    .where(wants(kind, 'push'))
    .where(sql<boolean>`coalesce(active_until <= ${now}, true)`)
    .where(isCurrent(kind, now))
    .executeTakeFirst();
  if (!entry) return { action: 'drop' };
  if (entry.pushAt > now) return { action: 'postpone', until: entry.pushAt };
  return { action: 'send', title: entry.title, unread: await countUnread(db, userId) };
};
