import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { Logger } from 'pino';
import { Channels } from '../channels';
import type { Database, Db } from '../database';
import { EngineStoppedError, StorageError } from '../errors';
import { createDb, createPool } from '../pool';
import { prepareFrequentStatements } from '../prepared-statements';
import { analyseAfterBulkWrites } from '../statistics';
import { STATEMENT_TIMEOUT_MS } from '../time-limit';
import { databaseFolder, prepareDatabaseFolder } from './data-folder';
import { DiskGuard, type DiskLimits } from './disk-guard';
import { EngineSocket } from './engine-socket';
import { lockFolder } from './folder-lock';
import { limitReads } from './read-limit';
import { superviseEngine, type SupervisedEngine } from './supervisor';
import { Upkeep, type UpkeepLimits } from './upkeep';

export interface EmbeddedLimits extends UpkeepLimits, DiskLimits {
  readTimeoutMs: number;
  statementTimeoutMs: number;
}

const MEGABYTE = 2 ** 20;
const DEFAULT_LIMITS: EmbeddedLimits = {
  readTimeoutMs: 10_000,
  // Longer than on a server, because here it also binds vacuums.
  statementTimeoutMs: 5 * STATEMENT_TIMEOUT_MS,
  intervalMs: 5000,
  minFreeBytes: 128 * MEGABYTE,
  minEssentialFreeBytes: 32 * MEGABYTE,
  checkpointBytes: 8 * MEGABYTE,
};
/** How long a request waits for the one connection. */
const QUEUE_TIMEOUT_MS = 30_000;
const MAX_STATEMENTS = 300;
/** Everyone waits for the analysis after a bulk write, so a table of which less has changed is left to upkeep. */
const URGENT_CHANGE = 0.5;

/** Runs PostgreSQL inside this process, on a folder that it holds alone. */
export async function connectEmbedded(
  location: string,
  logger: Logger,
  overrides: Partial<EmbeddedLimits> = {},
): Promise<Database> {
  const dataDir = path.resolve(location);
  const limits = { ...DEFAULT_LIMITS, ...overrides };
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);

  let engine: SupervisedEngine;
  try {
    await prepareDatabaseFolder(dataDir, limits.statementTimeoutMs, logger);
    engine = await superviseEngine(databaseFolder(dataDir), limits.statementTimeoutMs, logger);
  } catch (error) {
    await unlock();
    if (!(error instanceof EngineStoppedError)) throw error;
    throw new StorageError(`Cannot open the database in ${dataDir}: ${error.message}`, { cause: error });
  }

  const channels = new Channels();
  const pool = createPool(
    {
      stream: () => new EngineSocket(engine.available),
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      // The pool is also the queue that lets one transaction in at a time.
      max: 1,
      idleTimeoutMillis: 0,
      connectionTimeoutMillis: QUEUE_TIMEOUT_MS,
      onConnect: (client) => channels.attach(client),
    },
    logger,
  );
  const disk = new DiskGuard(dataDir, limits, logger);
  await disk.measure();
  const upkeep = new Upkeep(pool, disk, limits, logger);

  function dbFor(writes: 'ordinary' | 'essential'): Db {
    return createDb(async () => {
      const session = await prepareFrequentStatements(await disk.borrow(pool, writes), MAX_STATEMENTS);
      return limitReads(analyseAfterBulkWrites(session, logger, URGENT_CHANGE), limits.readTimeoutMs, engine);
    });
  }

  return {
    engine: 'embedded',
    db: dbFor('ordinary'),
    essentialDb: dbFor('essential'),
    listen: (channel, onNotify) => channels.listen(pool, channel, onNotify),
    async close() {
      await upkeep.stop();
      await engine.stop(() => pool.end());
      await unlock();
    },
  };
}
