import { forgetOldAuditEntries } from '../features/audit';
import { forgetExpiredLogins } from '../features/auth';
import { nightlyBackup, watchDisks } from '../features/backup';
import { forgetUnsentFiles, followRosters } from '../features/chat';
import { forgetUnsentWork } from '../features/homework';
import { invoicePdf, creditNotePdf, remindPayers } from '../features/money';
import { finishMail, judgePush, notificationJobs } from '../features/notifications';
import { deliverPushes } from '../features/push';
import { finishImports } from '../features/roster';
import { catchUpSummaries, forgetUnattachedWorksheets, openSummaries } from '../features/summaries';
import { announceRestoredWebhooks, deliverWebhooks, forgetOldDeliveries } from '../features/webhooks';
import { forgetExpiredRates } from '../platform/access/rates';
import { transact } from '../platform/actions/transaction';
import { pruneEvents } from '../platform/events/prune';
import { sweepLooseFiles } from '../platform/files/contents';
import type { Job } from '../platform/jobs/job';
import { deliverMail } from '../platform/mail/deliver';
import { forgetOldMail } from '../platform/mail/forget';
import { forgetKeyedWrites } from '../platform/retries/keyed-writes';
import { HOUR, MINUTE } from '../platform/time';

const forgetExpired: Job = {
  name: 'forget-expired',
  everyMs: HOUR,
  async run({ database, clock }) {
    for (const forget of [
      forgetExpiredLogins,
      forgetExpiredRates,
      forgetOldAuditEntries,
      forgetOldDeliveries,
      forgetOldMail,
      forgetKeyedWrites,
    ]) {
      await forget(database.db, clock().toISOString());
    }
  },
};

const pruneEventLog: Job = {
  name: 'prune-events',
  everyMs: 10 * MINUTE,
  run: (services) => transact(services, pruneEvents),
};

export const jobs: readonly Job[] = [
  deliverMail({ fileMakers: { invoice: invoicePdf, creditNote: creditNotePdf }, finish: finishMail }),
  deliverPushes(judgePush),
  deliverWebhooks,
  ...notificationJobs,
  announceRestoredWebhooks,
  catchUpSummaries,
  finishImports,
  forgetExpired,
  followRosters,
  forgetUnattachedWorksheets,
  forgetUnsentFiles,
  forgetUnsentWork,
  nightlyBackup,
  openSummaries,
  pruneEventLog,
  remindPayers,
  sweepLooseFiles,
  watchDisks,
];
