import type { Logger } from 'pino';
import type { Database } from '../db/database';
import type { ApiSettings } from '../settings';
import type { Clock } from '../time';

/** What one running api hands to its routes and jobs. */
export interface Services {
  database: Database;
  settings: ApiSettings;
  clock: Clock;
  logger: Logger;
}
