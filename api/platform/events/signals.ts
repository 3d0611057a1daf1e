import { sql } from 'kysely';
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
  for (const audience of inParts(signal.audience)) {
    await sql`select pg_notify(${SIGNALS_CHANNEL}, ${JSON.stringify({ ...signal, audience })})`.execute(db);
  }
}

function inParts(audience: Audience): Audience[] {
  if ('sharedId' in audience) return [audience];
  const parts: Audience[] = [];
  for (let start = 0; start < audience.length; start += USERS_PER_NOTIFICATION) {
    parts.push(audience.slice(start, start + USERS_PER_NOTIFICATION));
  }
  return parts;
}
