import type { Logger } from 'pino';
import { Channels, listenTo } from './channels';
import type { Database } from './database';
import { errorCode, StorageError } from './errors';
import { createPool, STATEMENT_TIMEOUT_MS, type PoolConfig } from './pool';

const POOL_SIZE = 10;
const RELISTEN_INTERVAL_MS = 1000;

/** Connects to a PostgreSQL server, which any number of nodes may share. */
export async function connectServer(databaseUrl: string, logger: Logger): Promise<Database> {
  const config: PoolConfig = {
    connectionString: databaseUrl,
    application_name: 'classwire',
    options: '-c TimeZone=UTC -c DateStyle=ISO -c jit=off',
    statement_timeout: STATEMENT_TIMEOUT_MS,
    // A node that freezes in a transaction must not hold its locks against the others for ever.
    idle_in_transaction_session_timeout: STATEMENT_TIMEOUT_MS,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const { pool, db } = createPool({ ...config, max: POOL_SIZE, idleTimeoutMillis: 60_000 }, logger);
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const reason = (error instanceof Error && error.message) || errorCode(error);
    throw new StorageError(`Cannot connect to the database in DATABASE_URL: ${reason}.`, { cause: error });
  }

  const channels = new Channels();
  const { pool: listening } = createPool(
    { ...config, max: 1, idleTimeoutMillis: 0, onConnect: (client) => channels.attach(client) },
    logger,
  );
  let wasListening = false;
  const relisten = setInterval(() => {
    if (!wasListening || listening.totalCount > 0) return;
    listening.query('select 1').catch(() => logger.debug('The database is still unreachable'));
  }, RELISTEN_INTERVAL_MS).unref();

  return {
    engine: 'server',
    db,
    async listen(channel, onNotify) {
      const stopListening = channels.add(channel, onNotify);
      wasListening = true;
      await listening.query(listenTo(channel));
      return stopListening;
    },
    async close() {
      clearInterval(relisten);
      await Promise.all([listening.end(), pool.end()]);
    },
  };
}
