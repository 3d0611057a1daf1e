import type { Db } from '../db/database';
import { errorCode } from '../db/errors';
import { appendEvents, type NewEvent } from '../events/append';
import type { ApiSettings } from '../settings';
import type { Services } from './services';

/** One action's changes and events, which commit together or not at all. */
export interface Transaction {
  readonly db: Db;
  readonly now: string;
  readonly settings: ApiSettings;
  emit(event: NewEvent): void;
}

const MAX_ATTEMPTS = 3;
const DEADLOCK_DETECTED = '40P01';

/** `work` may run again after a deadlock, so it must change nothing outside the database. */
export async function transact<Result>(
  services: Services,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transactOnce(services, work);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || errorCode(error) !== DEADLOCK_DETECTED) throw error;
    }
  }
}

function transactOnce<Result>(
  { database, settings, clock }: Services,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return database.db.transaction().execute(async (db) => {
    const now = clock().toISOString();
    const events: NewEvent[] = [];
    const result = await work({ db, now, settings, emit: (event) => events.push(event) });
    await appendEvents(db, now, events);
    return result;
  });
}
