import type { Logger } from 'pino';
import { migrations } from '../migrations/list';
import type { Database } from '../platform/db/database';
import { connectEmbedded } from '../platform/db/embedded/connect';
import { appliedMigrations, migrate, vacuumAfterRewrite } from '../platform/db/migrate';
import { connectServer } from '../platform/db/server';
import { SECOND } from '../platform/time';

export interface DatabaseLocation {
  /** Selects a PostgreSQL server. Without it, the engine runs embedded, in `dataDir`. */
  databaseUrl?: string;
  dataDir: string;
  embeddedReadSeconds?: number;
}

/** Connects, and leaves the schema as it is. */
export function connectDatabase(
  { databaseUrl, dataDir, embeddedReadSeconds }: DatabaseLocation,
  logger: Logger,
): Promise<Database> {
  if (databaseUrl) return connectServer(databaseUrl, logger);
  return connectEmbedded(
    dataDir,
    logger,
    embeddedReadSeconds ? { readTimeoutMs: embeddedReadSeconds * SECOND } : {},
  );
}

/** Connects, and brings the schema up to date. */
export async function openDatabase(location: DatabaseLocation, logger: Logger): Promise<Database> {
  const database = await connectDatabase(location, logger);
  try {
    const { length: appliedBefore } = await appliedMigrations(database.db);
    const isUpgrade = appliedBefore > 0 && appliedBefore < migrations.length;
    if (isUpgrade) logger.info('Upgrading the database. With many files, this takes minutes');
    const applied = await migrate(database.db, migrations);
    if (isUpgrade) await vacuumAfterRewrite(database);
    if (applied.length > 0) logger.info({ migrations: applied.length }, 'Migrated the database');
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
