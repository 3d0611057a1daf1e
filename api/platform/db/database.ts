import type { Kysely } from 'kysely';
import type { Tables } from './tables';

/**
 * Runs queries, inside a transaction or outside. Columns are snake_case in SQL and camelCase here.
 * Both engines read timestamptz as an ISO string in UTC, date as 2027-01-31, time as 17:30:00,
 * int8 and numeric as numbers, and bytea as a Uint8Array.
 */
export type Db = Kysely<Tables>;

export type StopListening = () => Promise<void>;

/** What the api needs from PostgreSQL, embedded or on a server. */
export interface Database {
  readonly engine: 'embedded' | 'server';
  /** Never use this inside `db.transaction()`: the embedded engine has one connection, and would wait for itself. */
  readonly db: Db;
  /**
   * As `db`, but it still writes while the embedded engine is low on disk space and refuses changes. It is for the
   * small records that reading needs: logins, rate counts and audit entries.
   */
  readonly essentialDb: Db;
  /** Notifications may be lost while the connection is down, so listeners also poll. */
  listen(channel: string, onNotify: (payload: string) => void): Promise<StopListening>;
  close(): Promise<void>;
}
