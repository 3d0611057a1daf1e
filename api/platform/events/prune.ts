import { sql } from 'kysely';
import { HOUR, shift } from '../time';
import { REPLAY_WINDOW_MS } from './catch-up';
import type { EventWriter } from './live-events';

export async function pruneEvents({ db, now }: EventWriter): Promise<void> {
  const cutoff = shift(now, -REPLAY_WINDOW_MS);
  // The extra hour covers clocks that differ between nodes: no event may outlive its audience.
  await db.deleteFrom('audiences').where('retiredAt', '<', shift(cutoff, -HOUR)).execute();
  await sql`
    with pruned as (
      delete from events
      where position <= (select max(position) from events where created_at < ${cutoff})
      returning position
    )
    update event_counter set pruned_through = greatest(pruned_through, (select max(position) from pruned))
  `.execute(db);
}
