import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { pino } from 'pino';
import { openDatabase } from '../../api/app/database';
import { migrations } from '../../api/migrations/list';
import { ENGINE_VERSION } from '../../api/platform/db/embedded/data-folder';

export type EngineName = 'embedded' | 'server';

export interface TestDatabase {
  databaseUrl?: string;
  dataDir: string;
  drop(): Promise<void>;
}

const serverUrl = process.env.TEST_DATABASE_URL;
/** A server where there is one, because each start of the embedded engine costs seconds. */
const defaultEngine: EngineName = serverUrl && process.env.TEST_ENGINE !== 'embedded' ? 'server' : 'embedded';

/** For what needs a PostgreSQL server: `describe.skipIf(noPostgresServer)(…)`. `npm test` names each skip. */
export const noPostgresServer = !serverUrl;
export const silentLogger = pino({ level: 'silent' });

const schemaHash = createHash('sha256')
  .update(ENGINE_VERSION + JSON.stringify(migrations))
  .digest('hex')
  .slice(0, 16);

/** A migrated database with no users, copied from a template because a first start takes seconds. */
export async function createTestDatabase(engine: EngineName = defaultEngine): Promise<TestDatabase> {
  if (engine === 'server') return createOnServer(await serverTemplate());
  const database = await createBlankDatabase('embedded');
  await cp(await embeddedTemplate(), database.dataDir, { recursive: true });
  return database;
}

/** What an operator starts with: an empty folder, or a database with no tables. */
export async function createBlankDatabase(engine: EngineName): Promise<TestDatabase> {
  if (engine === 'server') return createOnServer('template0');
  const dataDir = await mkdtemp(path.join(tmpdir(), 'classwire-test-'));
  return { dataDir, drop: () => rm(dataDir, { recursive: true, force: true }) };
}

async function embeddedTemplate(): Promise<string> {
  const template = path.join(tmpdir(), `classwire-template-${userInfo().uid}-${schemaHash}`);
  if (existsSync(template)) return template;

  const draft = await createBlankDatabase('embedded');
  try {
    await (await openDatabase(draft, silentLogger)).close();
    await rename(draft.dataDir, template);
  } catch (error) {
    await draft.drop();
    // Another process may have finished first.
    if (!existsSync(template)) throw error;
  }
  return template;
}

function serverTemplate(): Promise<string> {
  const template = `classwire_template_${schemaHash}`;
  return onServer(async (admin) => {
    await admin.query('select pg_advisory_lock(hashtext($1))', [template]);
    const found = await admin.query('select from pg_database where datname = $1', [template]);
    if (found.rowCount) return template;

    const draft = await createOnServer('template0');
    try {
      await (await openDatabase(draft, silentLogger)).close();
      await admin.query(`alter database ${draft.name} rename to ${template}`);
    } finally {
      await draft.drop();
    }
    return template;
  });
}

async function createOnServer(template: string): Promise<TestDatabase & { name: string }> {
  const name = `classwire_test_${randomBytes(8).toString('hex')}`;
  await onServer((admin) => admin.query(`create database ${name} template ${template}`));
  const url = new URL(serverUrl!);
  url.pathname = name;
  const folder = await createBlankDatabase('embedded');
  return {
    name,
    databaseUrl: url.href,
    dataDir: folder.dataDir,
    async drop() {
      await onServer((admin) => admin.query(`drop database if exists ${name} with (force)`));
      await folder.drop();
    },
  };
}

async function onServer<T>(run: (admin: pg.Client) => Promise<T>): Promise<T> {
  if (!serverUrl) {
    throw new Error('This test needs a PostgreSQL server: set TEST_DATABASE_URL, or use npm test.');
  }
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  try {
    return await run(admin);
  } finally {
    await admin.end();
  }
}
