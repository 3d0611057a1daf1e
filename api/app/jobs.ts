import { nightlyBackup } from '../features/backup/nightly';
import { pruneEvents } from '../platform/events/prune';
import { forgetUnsentFiles } from '../features/chat/messages/attachments';
import { followRosters } from '../features/chat/groups/batch-groups';
import { deliverMail } from '../platform/mail/deliver';
import { catchUpSummaries, openSummaries } from '../features/summaries/jobs';
import { forgetExpired } from './forget-expired';
import type { Job } from '../platform/jobs/job';

export const jobs: readonly Job[] = [
  deliverMail,
  catchUpSummaries,
  forgetExpired,
  followRosters,
  forgetUnsentFiles,
  nightlyBackup,
  openSummaries,
  pruneEvents,
];
