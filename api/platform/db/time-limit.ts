import { sql } from 'kysely';
import type { Db } from './database';

export const STATEMENT_TIMEOUT_MS = 60_000;

/** A server obeys this statement. The embedded engine does not, so its connection watches for the text. */
export const LIFT_TIME_LIMIT = 'set local statement_timeout = 0';

/** For work that grows with the whole school, such as a migration or a restore. Lasts until `tx` ends. */
export async function liftTimeLimit(tx: Db): Promise<void> {
  await sql.raw(LIFT_TIME_LIMIT).execute(tx);
}
