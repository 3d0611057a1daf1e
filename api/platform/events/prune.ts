import { sql } from 'kysely';
import { transact } from '../actions/transaction';
import type { Job } from '../jobs/job';
import { HOUR, MINUTE, shift } from '../time';
import { REPLAY_WINDOW_MS } from './catch-up';

export const pruneEvents: Job = {
  name: 'prune-events',
  everyMs: 10 * MINUTE,
  run: (services) =>
    transact(services, async ({ db, now }) => {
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
    }),
};
