import type { Job } from '../platform/jobs/job';
import { DAY, HOUR, shift } from '../platform/time';

const AUDIT_KEPT_MS = 731 * DAY;
const MAIL_KEPT_MS = 366 * DAY;

export const forgetExpired: Job = {
  name: 'forget-expired',
  everyMs: HOUR,
  async run({ database: { db }, clock }) {
    const now = clock().toISOString();
    for (const table of ['accessKeys', 'logins', 'secretLinks'] as const) {
      await db.deleteFrom(table).where('expiresAt', '<=', now).execute();
    }
    await db.deleteFrom('rateCounts').where('resetsAt', '<=', now).execute();
    await db.deleteFrom('auditEntries').where('createdAt', '<', shift(now, -AUDIT_KEPT_MS)).execute();
    await db.deleteFrom('mails').where('createdAt', '<', shift(now, -MAIL_KEPT_MS)).execute();
  },
};
