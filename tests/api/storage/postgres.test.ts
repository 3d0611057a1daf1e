import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../api/app/database';
import { isUnavailable } from '../../../api/platform/db/errors';
import { connectServer } from '../../../api/platform/db/server';
import { describeFailure } from '../../../cli/errors';
import { serve } from '../../../cli/serve';
import { readSettings } from '../../../cli/settings';
import { findPostgres, startCluster } from '../../../scripts/lib/postgres.js';
import { Client } from '../../support/client';
import { noPostgresServer, silentLogger } from '../../support/databases';
import { databaseForTest, FIRST_ADMIN, ROOT_EMAIL, signInAsRoot } from '../../support/processes';
import { PASSWORD } from '../../support/school';
import {
  dataFolderOf,
  movableAddress,
  pgBouncerProgram,
  runSql,
  startPgBouncer,
  turnOnTls,
  withUrlParts,
} from './servers';

const SESSION = sql`select current_setting('statement_timeout') as statement, current_setting('TimeZone') as zone,
  current_setting('idle_in_transaction_session_timeout') as idle`;

async function serveOn(DATABASE_URL: string) {
  const settings = readSettings({ ...FIRST_ADMIN, DATABASE_URL }, { port: 0 });
  const running = await serve(settings, { logger: silentLogger });
  onTestFinished(running.close);
  return running;
}

async function connect(url: string) {
  const database = await connectServer(url, silentLogger);
  onTestFinished(() => database.close());
  return database;
}

/** What the command line prints when it cannot start on this database. */
const failureToStartOn = (url: string) => serveOn(url).then(() => 'It started.', describeFailure);

describe.skipIf(noPostgresServer)('on a PostgreSQL server', () => {
  test.skipIf(!pgBouncerProgram)(
    'a school runs through a stock PgBouncer, timeouts and NOTIFY included',
    async () => {
      const { databaseUrl } = await databaseForTest('server', 'blank');
      const running = await serveOn(await startPgBouncer(databaseUrl!));
      const { database } = running.api.services;

      const root = await signInAsRoot(running);
      await root.graphql('mutation { subjectCreate(input: { name: "Sample" }) { id } }');
      expect((await SESSION.execute(database.db)).rows).toEqual([
        { statement: '1min', idle: '1min', zone: 'UTC' },
      ]);

      const heard: string[] = [];
      await database.listen('pooled', (payload) => heard.push(payload));
      await sql`notify pooled, 'heard'`.execute(database.db);
      await expect.poll(() => heard).toEqual(['heard']);
    },
  );

  test('a timeout in the URL wins over the default', async () => {
    const { databaseUrl } = await databaseForTest('server', 'blank');
    const { db } = await connect(withUrlParts(databaseUrl!, { search: 'statement_timeout=5000' }));
    expect((await SESSION.execute(db)).rows).toMatchObject([{ statement: '5s', idle: '1min' }]);
  });

  test('a connection that turns read-only is discarded at its first refused write', async () => {
    const { db } = await connect((await databaseForTest('server')).databaseUrl!);
    const write = () => db.deleteFrom('rateCounts').execute();
    await sql`set default_transaction_read_only = on`.execute(db);

    await expect(write()).rejects.toSatisfy(isUnavailable);
    await expect(write()).resolves.toBeDefined();
  });
});

describe.skipIf(noPostgresServer || !findPostgres())('with a cluster of its own', () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  beforeAll(async () => void (cluster = await startCluster()));
  afterAll(() => cluster.remove());

  test('a role that does not own the database is told the cure, and the cure works', async () => {
    await runSql(cluster.url, 'create role lodger login');
    await runSql(cluster.url, 'create database rented');
    const url = withUrlParts(cluster.url, { username: 'lodger', pathname: 'rented' });

    expect(await failureToStartOn(url)).toMatch(
      /^The database refused: permission denied.*ALTER DATABASE.*$/,
    );
    await runSql(cluster.url, 'alter database rented owner to lodger');
    expect(await failureToStartOn(url)).toBe('It started.');
  });

  test('a private CA is refused with the cure, and the cure works', async () => {
    const certificate = await turnOnTls(cluster.url);
    const host = `localhost:${new URL(cluster.url).port}`;
    const url = withUrlParts(cluster.url, { host, search: 'sslmode=verify-full' });

    expect(await failureToStartOn(url)).toMatch(/^Cannot connect.*add sslrootcert=.*$/);
    expect(await failureToStartOn(`${url}&sslrootcert=missing.pem`)).toMatch(
      /^Cannot connect.*Check the paths.*$/,
    );
    const { db } = await connect(`${url}&sslrootcert=${certificate}`);
    const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db);
    expect(rows).toEqual([{ ssl: true }]);
  });

  // Last, as it leaves the cluster a standby.
  test('a node is not ready while its address leads to a standby, and nothing fails once it leads back', async () => {
    const primaryUrl = (await databaseForTest('server')).databaseUrl!;
    const { pathname, username } = new URL(primaryUrl);
    if (username !== 'postgres') await runSql(cluster.url, `create role "${username}" login superuser`);
    await runSql(cluster.url, `create database ${pathname.slice(1)}`);
    const standbyUrl = withUrlParts(cluster.url, { pathname });
    await (await openDatabase({ databaseUrl: standbyUrl, dataDir: '' }, silentLogger)).close();
    await runSql(cluster.url, 'checkpoint');
    await writeFile(path.join(await dataFolderOf(cluster.url), 'standby.signal'), '');
    await cluster.crash();
    await cluster.start();
    expect(await failureToStartOn(standbyUrl)).toMatch(/^The database refused.*not a standby.*$/);

    const address = await movableAddress(primaryUrl);
    const running = await serveOn(address.url);
    const api = new Client(running.api.url);
    const statusesOf = async (call: () => Promise<{ status: number }>) =>
      new Set((await Promise.all(Array.from({ length: 6 }, call))).map((answer) => answer.status));

    address.moveTo(standbyUrl);
    address.dropConnections();
    await expect.poll(() => statusesOf(() => api.get('/api/school/public'))).toEqual(new Set([200]));
    expect((await api.get('/readyz')).status).toBe(503);
    expect((await new Client(running.url).get('/readyz')).status).toBe(503);

    address.moveTo(primaryUrl);
    const signIn = () => api.post('/api/authentication/login', { email: ROOT_EMAIL, password: PASSWORD });
    expect(await statusesOf(signIn)).toEqual(new Set([200]));
    expect((await api.get('/readyz')).status).toBe(200);
  });
});
