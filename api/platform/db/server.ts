import type pg from 'pg';
import type { Logger } from 'pino';
import { Channels } from './channels';
import type { Database } from './database';
import { errorCode, READ_ONLY_STATE } from './errors';
import { explainConnectFailure } from './explain';
import { createDb, createPool, type BorrowedConnection, type PoolConfig } from './pool';
import { prepareFrequentStatements } from './prepared-statements';
import { analyseAfterBulkWrites } from './statistics';
import { STATEMENT_TIMEOUT_MS } from './time-limit';

const POOL_SIZE = 10;
const MAX_STATEMENTS_PER_CONNECTION = 50;
const PING_INTERVAL_MS = 1000;
const SILENCE_MS = 10_000;

// Set after connecting, because PgBouncer refuses them as startup parameters. A timeout given in DATABASE_URL wins.
// The second timeout keeps a node that freezes in a transaction from holding its locks against the others.
const PREPARE_SESSION = `
  set timezone = 'UTC'; set datestyle = 'ISO'; set jit = off;
  select set_config(name, '${STATEMENT_TIMEOUT_MS}', false) from pg_settings
  where name in ('statement_timeout', 'idle_in_transaction_session_timeout') and source <> 'client'`;

/** Connections that led to a standby. They would stay there after the address has moved back to the primary. */
const readOnlyClients = new WeakSet<pg.ClientBase>();

/** Connects to a PostgreSQL server, which any number of nodes may share. */
export async function connectServer(
  databaseUrl: string,
  logger: Logger,
  silenceMs = SILENCE_MS,
): Promise<Database> {
  const config: PoolConfig = {
    connectionString: databaseUrl,
    application_name: 'classwire',
    connectionTimeoutMillis: silenceMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: silenceMs,
  };
  const pool = createPool(
    { ...config, max: POOL_SIZE, idleTimeoutMillis: 60_000, onConnect: prepareSession },
    logger,
  );
  const dropConnections = trackConnections(pool);
  const channels = new Channels();
  const listening = createPool(
    {
      ...config,
      max: 1,
      query_timeout: silenceMs,
      async onConnect(client) {
        await noteIfReadOnly(client);
        await channels.attach(client);
      },
    },
    logger,
  );

  try {
    await ping(listening);
  } catch (error) {
    await listening.end();
    throw explainConnectFailure(error);
  }

  // The ping reconnects the listener. It also notices a server that has gone without a word, as in a failover,
  // for which the other connections would wait a quarter of an hour.
  let pinging: Promise<unknown> | undefined;
  const pings = setInterval(() => {
    pinging ??= ping(listening)
      .catch((error: Error) => error.message === 'Query read timeout' && dropConnections())
      .finally(() => (pinging = undefined));
  }, PING_INTERVAL_MS).unref();

  const db = createDb(async () => analyseAfterBulkWrites(await borrow(pool), logger));
  return {
    engine: 'server',
    db,
    essentialDb: db,
    listen: (channel, onNotify) => channels.listen(listening, channel, onNotify),
    async close() {
      clearInterval(pings);
      await Promise.all([listening.end(), pool.end()]);
    },
  };
}

async function prepareSession(client: pg.ClientBase): Promise<void> {
  await client.query(PREPARE_SESSION);
  await noteIfReadOnly(client);
}

async function noteIfReadOnly(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ transaction_read_only: string }>('show transaction_read_only');
  if (rows[0]?.transaction_read_only === 'on') readOnlyClients.add(client);
}

/** A read-only connection serves its borrower, so that reads and backups work, and is then closed. */
async function borrow(pool: pg.Pool): Promise<BorrowedConnection> {
  const client = await pool.connect();
  const session = await prepareFrequentStatements(client, MAX_STATEMENTS_PER_CONNECTION);
  return {
    async query<Row extends object>(statement: string, parameters?: unknown[]) {
      try {
        return await session.query<Row>(statement, parameters);
      } catch (error) {
        if (errorCode(error) === READ_ONLY_STATE) readOnlyClients.add(client);
        throw error;
      }
    },
    release: (discard) => client.release(discard || readOnlyClients.has(client)),
  };
}

async function ping(pool: pg.Pool): Promise<void> {
  const connection = await borrow(pool);
  try {
    await connection.query('select 1');
  } catch (error) {
    connection.release(true);
    throw error;
  }
  connection.release();
}

/** Returns a function that breaks every connection of the pool, borrowed ones too. */
function trackConnections(pool: pg.Pool): () => void {
  const clients = new Set<pg.PoolClient>();
  pool.on('connect', (client) => clients.add(client));
  pool.on('remove', (client) => clients.delete(client));
  return () => clients.forEach((client) => client.connection.stream.destroy());
}
