import { sql } from 'kysely';
import { chunksOf } from '../chunks';
import type { Db } from '../db/database';
import type { Audience } from './live-events';

export const SIGNALS_CHANNEL = 'classwire_signals';

// A notification holds 8,000 bytes, and an id takes 39 of them.
const USERS_PER_NOTIFICATION = 150;

/** Typing, presence or a read receipt: sent to every node, never logged, and harmless to lose. */
export interface Signal {
  type: string;
  payload: object;
  audience: Audience;
}

/** Inside a transaction, the signal leaves on commit. */
export async function sendSignal(db: Db, signal: Signal): Promise<void> {
  const audiences =
    'sharedId' in signal.audience ? [signal.audience] : chunksOf(signal.audience, USERS_PER_NOTIFICATION);
  for (const audience of audiences) {
    await sql`select pg_notify(${SIGNALS_CHANNEL}, ${JSON.stringify({ ...signal, audience })})`.execute(db);
  }
}
