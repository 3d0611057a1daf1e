import pg from 'pg';

/** The data cannot be used as asked. The message is one line that tells the operator what to do. */
export class StorageError extends Error {}

/** The embedded engine has stopped, and is being opened again. */
export class EngineStoppedError extends Error {}

/** PostgreSQL's code for a write that was sent to a standby or to a read-only session. */
export const READ_ONLY_STATE = '25006';

// Connection failures, exhausted resources, timeouts and shutdowns, I/O errors, and a read-only database.
const UNAVAILABLE_STATE = /^(08...|53...|57...|58030|25006|25P03)$/;
const NETWORK_FAILURE = /^E(CONN(REFUSED|RESET|ABORTED)|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH)$/;
// pg and Kysely give these failures no code.
const LOST_CONNECTION =
  /^Connection terminated|^timeout exceeded when trying to connect|^Query read timeout|is not queryable$|^Cannot use a pool after|^driver has already been destroyed/;

/** Whether the request was sound, and may succeed once the database is back. */
export function isUnavailable(error: unknown): boolean {
  if (error instanceof EngineStoppedError) return true;
  if (error instanceof pg.DatabaseError) return UNAVAILABLE_STATE.test(error.code ?? '');
  if (!(error instanceof Error)) return false;
  return NETWORK_FAILURE.test(errorCode(error) ?? '') || LOST_CONNECTION.test(error.message);
}

/** The name of the unique, foreign-key, check or exclusion constraint that refused a write. */
export function violatedConstraint(error: unknown): string | undefined {
  return error instanceof pg.DatabaseError && error.code?.startsWith('23') ? error.constraint : undefined;
}

/** A system error's code, such as ENOENT, or PostgreSQL's SQLSTATE. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
