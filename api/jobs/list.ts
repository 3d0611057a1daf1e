import { nightlyBackup } from '../backup/nightly';
import { pruneEvents } from '../events/prune';
import { forgetUnsentFiles } from '../features/chat/attachments';
import { followRosters } from '../features/chat/batch-groups';
import { deliverMail } from '../mail/deliver';
import { catchUpSummaries, openSummaries } from '../features/summaries/jobs';
import { forgetExpired } from './forget-expired';
import type { Job } from './job';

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
