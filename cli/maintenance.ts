import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Logger } from 'pino';
import { connectDatabase } from '../api/app/database';
import { reactions } from '../api/app/reactions';
import { issueResetLink } from '../api/features/auth';
import { checkBackup, inOneTransaction, restoreBackup, writeBackup } from '../api/features/backup';
import { migrations } from '../api/migrations/list';
import type { Database } from '../api/platform/db/database';
import { databaseFolder } from '../api/platform/db/embedded/data-folder';
import { FolderHeldError } from '../api/platform/db/embedded/folder-lock';
import { migrate, vacuumAfterRewrite } from '../api/platform/db/migrate';
import { systemClock } from '../api/platform/time';
import { addressesOf } from './addresses';
import { UsageError } from './errors';
import { createLogger } from './logger';
import { apiSettingsOf } from './serve';
import type { Settings } from './settings';

export async function backUp(settings: Settings, file: string): Promise<void> {
  assertDatabaseExists(settings);
  if (existsSync(file)) throw new UsageError(`${file} already exists. Choose another name.`);
  if (!existsSync(path.dirname(file))) throw new UsageError(`There is no folder ${path.dirname(file)}.`);

  const whileRunning = 'Stop it first, or sign in as the Root_admin and download /api/backup.';
  const order = { now: systemClock().toISOString(), passphrase: settings.backupPassphrase };
  const { tables, rows } = await withDatabase(settings, whileRunning, ({ db }) =>
    writeBackup({ ...order, withSnapshot: inOneTransaction(db) }, file),
  );
  console.log(
    `Backed up ${rows} rows of ${tables} tables to ${file}${order.passphrase ? ', encrypted' : ''}`,
  );
}

export async function restore(settings: Settings, file: string): Promise<void> {
  if (!existsSync(file)) throw new UsageError(`There is no file ${file}.`);
  const backup = await checkBackup(file, settings.backupPassphrase);
  const { tables, rows, skipped } = await withDatabase(
    settings,
    'Restore into a new folder, with --data-dir.',
    async (database) => {
      const summary = await restoreBackup(database.db, backup);
      await vacuumAfterRewrite(database);
      return summary;
    },
  );
  console.log(`Restored and verified ${rows} rows of ${tables} tables, as of ${backup.createdAt}.`);
  if (skipped.length > 0) console.log(`Left out, as they are not Classwire's own: ${skipped.join(', ')}.`);
  console.log('Everyone must sign in again, and mail that was unsent then is held.');
}

export async function resetPassword(settings: Settings, email: string): Promise<void> {
  assertDatabaseExists(settings);
  const whileRunning = 'Stop it, run this command again, start it, and then open the link.';
  const link = await withDatabase(settings, whileRunning, async (database, logger) => {
    await migrate(database.db, migrations);
    const apiSettings = apiSettingsOf(settings, addressesOf(settings, settings.port), '');
    return issueResetLink({ database, logger, settings: apiSettings, reactions, clock: systemClock }, email);
  });
  if (!link) throw new UsageError(`No active account has the address ${email}.`);
  console.log(
    `With Classwire running, open this link within an hour. It works once, and turns off the account's second step.\n${link}`,
  );
}

/** Otherwise a mistyped folder would become a new, empty school. */
function assertDatabaseExists({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl || existsSync(databaseFolder(dataDir))) return;
  throw new UsageError(
    `There is no database in ${dataDir}. Name its folder with --data-dir, or set DATABASE_URL.`,
  );
}

/** Does not migrate: a backup taken before an upgrade must be of the data as it is. */
async function withDatabase<Result>(
  settings: Settings,
  whileRunning: string,
  work: (database: Database, logger: Logger) => Promise<Result>,
): Promise<Result> {
  const logger = createLogger('warn');
  const database = await connectDatabase(settings, logger).catch((error: unknown) => {
    if (!(error instanceof FolderHeldError)) throw error;
    throw new UsageError(`Classwire is running on ${settings.dataDir}. ${whileRunning}`);
  });
  try {
    return await work(database, logger);
  } finally {
    await database.close();
  }
}
