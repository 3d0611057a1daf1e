import { CamelCasePlugin, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Db } from './database';
import { valueTypes } from './value-types';

export const STATEMENT_TIMEOUT_MS = 60_000;

export interface PoolConfig extends Omit<pg.PoolConfig, 'onConnect'> {
  /** pg waits for this before it lends the connection, which its types do not say. */
  onConnect?: (client: pg.ClientBase) => unknown;
}

/** Both engines are reached through pg, so parameters, values and errors are the same on each. */
export function createPool(config: PoolConfig, logger: Logger): { pool: pg.Pool; db: Db } {
  const pool = new pg.Pool({ ...config, types: valueTypes });
  pool.on('error', (error) => logger.warn({ reason: error.message }, 'Lost an idle database connection'));
  // A borrowed connection reports its loss to its query, and as an event that would end the process if unheard.
  pool.on('connect', (client) => client.on('error', () => {}));

  const db: Db = new Kysely({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  return { pool, db };
}
