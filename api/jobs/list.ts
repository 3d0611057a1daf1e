import { nightlyBackup } from '../backup/nightly';
import { pruneEvents } from '../events/prune';
import { forgetUnsentFiles } from '../features/chat/attachments';
import { followRosters } from '../features/chat/batch-groups';
import { deliverMail } from '../mail/deliver';
import { forgetExpired } from './forget-expired';
import type { Job } from './job';

export const jobs: readonly Job[] = [
  deliverMail,
  forgetExpired,
  followRosters,
  forgetUnsentFiles,
  nightlyBackup,
  pruneEvents,
];
