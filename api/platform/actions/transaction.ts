import type { Logger } from 'pino';
import type { Database } from '../db/database';
import { errorCode } from '../db/errors';
import { appendEvents } from '../events/append';
import type { NewEvent, EventWriter } from '../events/live-events';
import type { ApiSettings } from '../settings';
import type { Clock } from '../time';
import type { Facts } from './facts';

/** One action's changes and events, which commit together or not at all. */
export interface Transaction extends EventWriter {
  readonly settings: ApiSettings;
  readonly reactions: Reactions;
}

/** What follows from each fact, in order. */
export type Reactions = {
  [Name in keyof Facts]: readonly ((tx: Transaction, fact: Facts[Name]) => unknown)[];
};

/** What one running api hands to its routes and jobs. */
export interface Services {
  database: Database;
  settings: ApiSettings;
  reactions: Reactions;
  clock: Clock;
  logger: Logger;
}

/** Runs an action as one transaction. Long work takes one of these, and commits a part at a time. */
export type Write = <Result>(action: (tx: Transaction) => Promise<Result>) => Promise<Result>;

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
  { database, settings, reactions, clock }: Services,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return database.db.transaction().execute(async (db) => {
    const now = clock().toISOString();
    const events: NewEvent[] = [];
    const result = await work({ db, now, settings, reactions, emit: (event) => events.push(event) });
    await appendEvents(db, now, events);
    return result;
  });
}

/** Tells later features what an action has done. A reaction that throws refuses the whole action. */
export async function announce<Name extends keyof Facts>(
  tx: Transaction,
  name: Name,
  fact: Facts[Name],
): Promise<void> {
  for (const react of tx.reactions[name]) await react(tx, fact);
}
