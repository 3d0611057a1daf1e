import { markOwnRead, saveSettings } from '../../api/features/notifications';
import { DAY, shift } from '../../api/platform/time';
import type { Stage } from './stage';

/** The sample's actions have made the entries. People have read all but the last two days'. */
export async function readOldNotifications({ tx, cast }: Stage): Promise<void> {
  const old = await tx.db
    .selectFrom('notifications')
    .select(['id', 'userId'])
    .where('createdAt', '<', shift(tx.now, -2 * DAY))
    .execute();
  for (const actor of Object.values(cast)) {
    const ids = old.filter(({ userId }) => userId === actor.id).map(({ id }) => id);
    if (ids.length > 0) await markOwnRead(tx, actor, ids);
  }
  await saveSettings(tx, cast.root.id, { quietHours: { from: '22:00', until: '06:30' } });
}
