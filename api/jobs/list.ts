import { nightlyBackup } from '../backup/nightly';
import { pruneEvents } from '../events/prune';
import { forgetExpired } from './forget-expired';
import type { Job } from './job';

export const jobs: readonly Job[] = [forgetExpired, nightlyBackup, pruneEvents];
