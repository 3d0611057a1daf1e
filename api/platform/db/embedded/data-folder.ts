import { existsSync } from 'node:fs';
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Logger } from 'pino';
import { StorageError } from '../errors';
import { syncPath } from '../sync-path';
import { Engine } from './engine';

/** PGlite's minor versions change PostgreSQL's major one, and with it the files. Keep in step with package.json. */
export const ENGINE_VERSION = 'pglite 0.6.4';
const ENGINE_FILE = 'CLASSWIRE_ENGINE';

export function databaseFolder(dataDir: string): string {
  return path.join(dataDir, 'database');
}

/** Makes sure that `dataDir` holds a whole database that this engine can read. The caller holds its lock. */
export async function prepareDatabaseFolder(
  dataDir: string,
  timeoutMs: number,
  logger: Logger,
): Promise<void> {
  const folder = databaseFolder(dataDir);
  if (existsSync(folder)) return checkEngine(folder);

  logger.info(`Creating the database in ${dataDir}`);
  // Built beside its place and renamed, so that a kill leaves either no database or a whole one.
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await Engine.start(draft, timeoutMs)).stop();
  await writeFile(path.join(draft, ENGINE_FILE), `${ENGINE_VERSION}\n`);
  for (const entry of await readdir(draft, { recursive: true })) await syncPath(path.join(draft, entry));
  await syncPath(draft);
  await rename(draft, folder);
  await syncPath(dataDir);
}

async function checkEngine(folder: string): Promise<void> {
  const engineFile = path.join(folder, ENGINE_FILE);
  // Without PG_VERSION, PGlite would make a new database over what is there.
  if (!existsSync(engineFile) || !existsSync(path.join(folder, 'PG_VERSION'))) {
    throw new StorageError(`${folder} is not a Classwire database, or is damaged. Nothing was changed.`);
  }
  const recorded = (await readFile(engineFile, 'utf8')).trim();
  if (recorded !== ENGINE_VERSION) {
    throw new StorageError(
      `${folder} was written by ${recorded}, and this Classwire has ${ENGINE_VERSION}. Nothing was changed: make a backup with the version that wrote it, and restore that into an empty folder.`,
    );
  }
}
