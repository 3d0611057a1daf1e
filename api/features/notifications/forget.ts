import { sql } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import { transact, type Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import type { Job } from '../../platform/jobs/job';
import { withNameReplaced } from '../../platform/mail/forget';
import { DAY, HOUR, shift } from '../../platform/time';
import { changeEntries, deleteEntries } from './entries';

const KEPT_MS = 90 * DAY;
const ROWS_PER_TRANSACTION = 500;

export const forgetOldNotifications: Job = {
  name: 'forget-notifications',
  everyMs: HOUR,
  async run(services) {
    const oldest = services.database.db
      .selectFrom('notifications')
      .select('id')
      .where('createdAt', '<', shift(services.clock().toISOString(), -KEPT_MS))
      .limit(ROWS_PER_TRANSACTION);
    for (let old = await oldest.execute(); old.length > 0; old = await oldest.execute()) {
      const ids = old.map(({ id }) => id);
      await transact(services, (tx) => deleteEntries(tx, isAnyOf('id', ids)));
    }
  },
};

export async function eraseFromNotifications(tx: Transaction, person: Facts['PersonErased']): Promise<void> {
  await tx.db.deleteFrom('notifications').where('userId', '=', person.id).execute();
  await tx.db.deleteFrom('notificationProfiles').where('userId', '=', person.id).execute();
  await changeEntries(tx, sql`strpos(title, ${person.name}) > 0`, (chosen) =>
    tx.db
      .updateTable('notifications')
      .set({ title: withNameReplaced('title', person) })
      .where(chosen)
      .execute(),
  );
}
