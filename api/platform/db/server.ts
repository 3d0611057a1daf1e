import type pg from 'pg';
import type { Logger } from 'pino';
import { Channels } from './channels';
import type { Database } from './database';
import { errorCode, StorageError } from './errors';
import { createPool, STATEMENT_TIMEOUT_MS, type PoolConfig } from './pool';

const POOL_SIZE = 10;
const PING_INTERVAL_MS = 1000;
const SILENCE_MS = 10_000;

/** Connects to a PostgreSQL server, which any number of nodes may share. */
export async function connectServer(
  databaseUrl: string,
  logger: Logger,
  silenceMs = SILENCE_MS,
): Promise<Database> {
  const config: PoolConfig = {
    connectionString: databaseUrl,
    application_name: 'classwire',
    options: '-c TimeZone=UTC -c DateStyle=ISO -c jit=off',
    statement_timeout: STATEMENT_TIMEOUT_MS,
    // A node that freezes in a transaction must not hold its locks against the others for ever.
    idle_in_transaction_session_timeout: STATEMENT_TIMEOUT_MS,
    connectionTimeoutMillis: silenceMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: silenceMs,
  };
  const { pool, db } = createPool({ ...config, max: POOL_SIZE, idleTimeoutMillis: 60_000 }, logger);
  const dropConnections = trackConnections(pool);
  const channels = new Channels();
  const { pool: listening } = createPool(
    { ...config, max: 1, query_timeout: silenceMs, onConnect: (client) => channels.attach(client) },
    logger,
  );

  try {
    await listening.query('select 1');
  } catch (error) {
    await listening.end();
    const reason = (error instanceof Error && error.message) || errorCode(error);
    throw new StorageError(`Cannot connect to the database in DATABASE_URL: ${reason}.`, { cause: error });
  }

  // The ping reconnects the listener. It also notices a server that has gone without a word, as in a failover,
  // for which the other connections would wait a quarter of an hour.
  let pinging: Promise<unknown> | undefined;
  const pings = setInterval(() => {
    pinging ??= listening
      .query('select 1')
      .catch((error: Error) => error.message === 'Query read timeout' && dropConnections())
      .finally(() => (pinging = undefined));
  }, PING_INTERVAL_MS).unref();

  return {
    engine: 'server',
    db,
    listen: (channel, onNotify) => channels.listen(listening, channel, onNotify),
    async close() {
      clearInterval(pings);
      await Promise.all([listening.end(), pool.end()]);
    },
  };
}

/** Returns a function that breaks every connection of the pool, borrowed ones too. */
function trackConnections(pool: pg.Pool): () => void {
  const clients = new Set<pg.PoolClient>();
  pool.on('connect', (client) => clients.add(client));
  pool.on('remove', (client) => clients.delete(client));
  return () => clients.forEach((client) => client.connection.stream.destroy());
}
