import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { pino } from 'pino';
import { openDatabase } from '../../../api/app/database';
import type { Db } from '../../../api/platform/db/database';
import { bundle } from '../../../scripts/lib/build.js';
import { findPostgres, startCluster } from '../../../scripts/lib/postgres.js';
import { ServerProcess } from './server-process';

export type Engine = 'embedded' | 'PostgreSQL';

/** The page that the load claims to come from. Nothing connects to it. */
export const ORIGIN = 'http://classwire.invalid';
export const ENGINES: Engine[] = findPostgres() ? ['PostgreSQL', 'embedded'] : ['embedded'];

export const INTERNAL_SECRET = randomBytes(16).toString('hex');

const SETTINGS = {
  PORT: '0',
  PUBLIC_URL: ORIGIN,
  INTERNAL_SECRET,
  MESSAGES_PER_MINUTE: '1000000',
  BACKUP_KEEP: '0',
};

const folder = mkdtempSync(path.join(tmpdir(), 'classwire-bench-'));
let cluster: ReturnType<typeof startCluster> | undefined;
let databases = 0;

type Storage = { DATA_DIR: string; DATABASE_URL?: string };

/** A data folder that does not exist yet. */
export function unusedFolder(): Storage {
  return { DATA_DIR: path.join(folder, `bench_${++databases}`) };
}

/** A new database, filled by `seed`. Both engines sync every commit to the disk. */
export async function seeded(engine: Engine, seed: (db: Db) => Promise<void>): Promise<Storage> {
  const name = `bench_${++databases}`;
  const dataDir = path.join(folder, name);
  const databaseUrl = engine === 'PostgreSQL' ? await createOnServer(name) : undefined;
  const database = await openDatabase({ dataDir, databaseUrl }, pino({ level: 'silent' }));
  await database.db
    .connection()
    .execute(async (db) => {
      // Checking each foreign key of a million rows would take most of the seeding's time.
      await sql`set session_replication_role = replica`.execute(db);
      await seed(db);
    })
    .finally(() => database.close());
  return { DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
}

async function createOnServer(name: string) {
  const { url } = await (cluster ??= startCluster());
  const admin = new pg.Client(url);
  await admin.connect();
  for (const statement of [
    'alter system set fsync = on',
    'select pg_reload_conf()',
    `create database ${name}`,
  ]) {
    await admin.query(statement);
  }
  await admin.end();
  return new URL(name, url).href;
}

/** The CPU time so far, in microseconds, of all the PostgreSQL server's processes. It is read from Linux's /proc. */
export async function postgresCpu() {
  const admin = new pg.Client((await cluster)!.url);
  await admin.connect();
  const { rows } = await admin.query<{ pid: number }>(
    'select pid from pg_stat_activity where pid <> pg_backend_pid()',
  );
  await admin.end();
  return rows.reduce(
    (sum, { pid }) => sum + parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1000,
    0,
  );
}

export function startServe(storage: Storage, more: Record<string, string | undefined> = {}) {
  return ServerProcess.start([bundle, 'serve'], { ...SETTINGS, ...storage, ...more });
}

export function startApi(storage: Storage) {
  return ServerProcess.start([bundle, 'api'], { ...SETTINGS, ...storage });
}

export function startGateway(api: ServerProcess) {
  return ServerProcess.start([bundle, 'gateway', '--upstream', api.url], SETTINGS);
}

export async function removeDatabases() {
  await (await cluster)?.remove();
  rmSync(folder, { recursive: true, force: true });
}
