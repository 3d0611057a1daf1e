import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { sql, type RawBuilder } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { migrations } from '../../../api/migrations/list';
import type { Database } from '../../../api/platform/db/database';
import { connectEmbedded, type EmbeddedLimits } from '../../../api/platform/db/embedded/connect';
import { ENGINE_VERSION } from '../../../api/platform/db/embedded/data-folder';
import { FolderHeldError, lockFolder } from '../../../api/platform/db/embedded/folder-lock';
import { isUnavailable } from '../../../api/platform/db/errors';
import { migrate } from '../../../api/platform/db/migrate';
import { liftTimeLimit } from '../../../api/platform/db/time-limit';
import manifest from '../../../package.json';
import {
  createBlankDatabase,
  createTestDatabase,
  silentLogger,
  type TestDatabase,
} from '../../support/databases';
import { WATCHED_DISK } from './watched-disk';

let folder: TestDatabase;
let database: Database;

const inFolder = (...names: string[]) => path.join(folder.dataDir, ...names);
const run = async (text: string) => (await sql.raw<Record<string, string>>(text).execute(database.db)).rows;
const isWritable = () =>
  run(`insert into notes values ('probe')`).then(
    () => true,
    () => false,
  );

async function open(limits: Partial<EmbeddedLimits>) {
  database = await connectEmbedded(folder.dataDir, silentLogger, limits);
}

beforeAll(async () => {
  folder = await createTestDatabase('embedded');
});
afterAll(() => folder.drop());

describe('on a watched disk', () => {
  beforeAll(async () => {
    vi.stubEnv('NODE_OPTIONS', WATCHED_DISK.NODE_OPTIONS);
    vi.stubEnv('DISK_SYNC_LOG', inFolder('syncs'));
    vi.stubEnv('DISK_FULL_FLAG', inFolder('full'));
    await open({ intervalMs: 100, checkpointBytes: 2 ** 20 });
    await run('create table notes (body text)');
  });
  afterAll(async () => {
    await database.close();
    vi.unstubAllEnvs();
  });

  test('every commit has synced the write-ahead log by the time that it is acknowledged', async () => {
    for (let commit = 0; commit < 20; commit++) {
      await writeFile(inFolder('syncs'), '');
      await run(`insert into notes values ('synced')`);
      expect(await readFile(inFolder('syncs'), 'utf8')).toContain('pg_wal');
    }
  });

  test('a checkpoint syncs the tables and their folders', async () => {
    await run('checkpoint');
    const synced = (await readFile(inFolder('syncs'), 'utf8')).split('\n');
    const [{ file }] = await run(`select pg_relation_filepath('notes') as file`);
    expect(synced).toEqual(
      expect.arrayContaining([inFolder('database', file), inFolder('database', 'pg_xact')]),
    );
  });

  test('the event loop keeps running while a statement runs', async () => {
    let ticks = 0;
    const timer = setInterval(() => ticks++, 1);
    await run('select count(*) from generate_series(1, 2000000)');
    clearInterval(timer);
    expect(ticks).toBeGreaterThan(5);
  });

  test('a query never lands inside somebody else’s transaction', async () => {
    let outsider!: Promise<unknown>;
    const rolledBack = database.db.transaction().execute(async (tx) => {
      outsider = run(`insert into notes values ('outsider')`);
      await sql`insert into notes values ('insider')`.execute(tx);
      throw new Error('changed my mind');
    });
    await expect(rolledBack).rejects.toThrow('changed my mind');
    await outsider;
    expect(await run(`select body from notes where body like '%sider'`)).toEqual([{ body: 'outsider' }]);
  });

  test('the log is checkpointed and dead rows are vacuumed, unasked', async () => {
    const [{ lsn }] = await run('select pg_current_wal_insert_lsn()::text as lsn');
    await run('create table churn as select generate_series(1, 30000) as n');
    await run('delete from churn');

    const isCheckpointed = `select redo_lsn > '${lsn}' as done from pg_control_checkpoint()`;
    await expect.poll(() => run(isCheckpointed)).toEqual([{ done: true }]);
    await expect.poll(() => run(`select pg_relation_size('churn') as bytes`)).toEqual([{ bytes: 0 }]);
  });

  test('a table is read whole after it has grown, shrunk and grown again', async () => {
    await run('create table tides (n int)');
    for (const count of [1000, 10, 5000]) {
      await run('delete from tides');
      await run('vacuum tides');
      await run(`insert into tides select generate_series(1, ${count})`);
      expect(await run('select count(*) from tides')).toEqual([{ count }]);
    }
  });

  describe('a frequent statement', () => {
    const preparedLike = (text: string) =>
      run(`select name from pg_prepared_statements where statement like '%${text}%'`);

    async function repeatUntilPrepared(text: string, statement: RawBuilder<unknown>) {
      await expect
        .poll(() => statement.execute(database.db).then(() => preparedLike(text)), { interval: 1 })
        .toHaveLength(1);
    }

    test('is prepared until a run of it is slow', async () => {
      const nap = (seconds: number) => sql`select pg_sleep(${seconds}) as nap`;
      await repeatUntilPrepared('as nap', nap(0));
      await nap(0.15).execute(database.db);
      expect(await preparedLike('as nap')).toEqual([]);
    });

    test('outlives a failure, and gives way to newer ones even in a failed transaction', async () => {
      const share = (parts: number) => sql`select 12 / ${parts}::int as share`;
      await repeatUntilPrepared('as share', share(1));
      await expect(share(0).execute(database.db)).rejects.toThrow('division by zero');
      expect((await share(4).execute(database.db)).rows).toEqual([{ share: 3 }]);

      const failing = database.db.transaction().execute(async (tx) => {
        for (let other = 0; other < 300; other++) await sql`select ${1}::int + ${sql.lit(other)}`.execute(tx);
        await share(0).execute(tx);
      });
      await expect(failing).rejects.toThrow('division by zero');
      expect(await preparedLike('as share')).toEqual([]);
    });
  });

  test('a full disk fails the write, and once there is room it reopens with every acknowledged one', async () => {
    const notifications: string[] = [];
    await database.listen('notes', (payload) => notifications.push(payload));
    await run(`insert into notes values ('acknowledged')`);

    await writeFile(inFolder('full'), '');
    await expect(run(`insert into notes values ('refused')`)).rejects.toSatisfy(isUnavailable);
    await expect(run('select 1')).rejects.toSatisfy(isUnavailable);
    await rm(inFolder('full'));

    await expect.poll(isWritable, { timeout: 40_000 }).toBe(true);
    expect(await run(`select body from notes where body in ('acknowledged', 'refused')`)).toEqual([
      { body: 'acknowledged' },
    ]);
    await run(`notify notes, 'still heard'`);
    expect(notifications).toEqual(['still heard']);
  });
});

test('a migration may take any time, and a later statement that never ends is cut off', async () => {
  await open({ statementTimeoutMs: 3000 });
  onTestFinished(() => database.close());
  const slow = { name: '9999-slow', sql: 'select pg_sleep(3.5)' };
  expect(await migrate(database.db, [...migrations, slow])).toContain(slow.name);

  await expect(run('do $$ begin loop end loop; end $$')).rejects.toSatisfy(isUnavailable);
  await expect.poll(isWritable, { timeout: 40_000 }).toBe(true);
});

describe('with a short limit on reads', () => {
  const SLOW_READ = sql`select pg_sleep(1.5)`;
  beforeAll(() => open({ readTimeoutMs: 1000, intervalMs: 100 }));
  afterAll(() => database.close());

  test('a transaction that lifts the limit, and a write, may take longer', async () => {
    await database.db.transaction().execute(async (tx) => {
      await liftTimeLimit(tx);
      await SLOW_READ.execute(tx);
    });
    const write = `with pause as (select pg_sleep(1.5)) insert into notes select 'slow' from pause returning body`;
    expect(await run(write)).toEqual([{ body: 'slow' }]);
  });

  test('a runaway read is ended, whoever waited behind it is served, and upkeep makes up for the stop', async () => {
    let waiting!: Promise<unknown>;
    await database.db.connection().execute(async (connection) => {
      await sql`create table leftovers as select generate_series(1, 30000) as n`.execute(connection);
      await sql`do $$ begin delete from leftovers; end $$`.execute(connection);
      waiting = run('select count(*) from leftovers');
      const runaway =
        sql`select count(*) from generate_series(1, 1e5) as one, generate_series(1, 1e5) as other`.execute(
          connection,
        );
      await expect(runaway).rejects.toSatisfy(isUnavailable);
    });

    expect(await waiting).toEqual([{ count: 0 }]);
    await expect.poll(() => run(`select pg_relation_size('leftovers') as bytes`)).toEqual([{ bytes: 0 }]);
  });
});

test('while the disk is low, reads work and writes are refused', async () => {
  await open({ minFreeBytes: Number.MAX_SAFE_INTEGER });
  onTestFinished(() => database.close());
  await expect(run(`insert into notes values ('no room')`)).rejects.toSatisfy(isUnavailable);
  expect(await run(`select body from notes where body = 'no room'`)).toEqual([]);
});

test('with next to no room, even essential writes are refused', async () => {
  await open({ minFreeBytes: Number.MAX_SAFE_INTEGER, minEssentialFreeBytes: Number.MAX_SAFE_INTEGER });
  onTestFinished(() => database.close());
  await expect(database.essentialDb.deleteFrom('rateCounts').execute()).rejects.toSatisfy(isUnavailable);
});

test('the recorded engine is the one that package.json pins', () => {
  expect(ENGINE_VERSION).toBe(`pglite ${manifest.dependencies['@electric-sql/pglite']}`);
});

test('a folder from another engine is refused untouched', async () => {
  await writeFile(inFolder('database', 'CLASSWIRE_ENGINE'), 'pglite 0.9.0\n');
  const control = await readFile(inFolder('database', 'global', 'pg_control'));
  await expect(open({})).rejects.toThrow(/written by pglite 0\.9\.0.*Nothing was changed/);
  expect(await readFile(inFolder('database', 'global', 'pg_control'))).toEqual(control);
});

test.for(['short', 'a long name '.repeat(12)])(
  'of many that race for the folder %j, one at most holds it',
  async (name) => {
    const parent = await createBlankDatabase('embedded');
    onTestFinished(parent.drop);
    const contested = path.join(parent.dataDir, name);
    await mkdir(contested);

    const attempts = await Promise.allSettled(Array.from({ length: 6 }, () => lockFolder(contested)));
    const holders = attempts.filter((attempt) => attempt.status === 'fulfilled');
    expect(holders.length).toBeLessThanOrEqual(1);
    await holders[0]?.value();

    const unlock = await lockFolder(contested);
    await expect(lockFolder(contested)).rejects.toThrow(FolderHeldError);
    await unlock();
    expect(await readdir(contested, { recursive: true })).toEqual(['lock']);
  },
);
