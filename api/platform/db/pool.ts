import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Db } from './database';
import { valueTypes } from './value-types';

export interface PoolConfig extends Omit<pg.PoolConfig, 'onConnect'> {
  /** pg waits for this before it lends the connection, which its types do not say. */
  onConnect?: (client: pg.ClientBase) => unknown;
}

/** A connection that is borrowed from the pool for one statement or one transaction. */
export interface BorrowedConnection {
  query<Row extends object>(statement: string, parameters?: unknown[]): Promise<pg.QueryResult<Row>>;
  /** With `discard`, the connection is closed rather than used again. */
  release(discard?: boolean): void;
}

/** Both engines are reached through pg, so parameters, values and errors are the same on each. */
export function createPool(config: PoolConfig, logger: Logger): pg.Pool {
  const pool = new pg.Pool({ ...config, types: valueTypes });
  pool.on('error', (error) => logger.warn({ reason: error.message }, 'Lost an idle database connection'));
  // A borrowed connection reports its loss to its query, and as an event that would end the process if unheard.
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

export function createDb(borrow: () => Promise<BorrowedConnection>): Db {
  const pool = {
    // Kysely's type also covers streaming by cursor, which is not set up here.
    connect: borrow as () => Promise<unknown> as () => Promise<PostgresPoolClient>,
    // `Database.close` ends the real pool.
    end: () => Promise.resolve(),
  };
  return new Kysely({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
