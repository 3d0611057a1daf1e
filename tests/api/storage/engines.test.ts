import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../api/app/database';
import { migrations } from '../../../api/migrations/list';
import type { Database } from '../../../api/platform/db/database';
import { isUnavailable, violatedConstraint } from '../../../api/platform/db/errors';
import { appliedMigrations, migrate } from '../../../api/platform/db/migrate';
import { connectServer } from '../../../api/platform/db/server';
import { layCable } from '../../support/cable';
import {
  createTestDatabase,
  noPostgresServer,
  silentLogger,
  type TestDatabase,
} from '../../support/databases';

for (const engine of ['embedded', 'server'] as const) {
  describe.skipIf(engine === 'server' && noPostgresServer)(`the ${engine} engine`, () => {
    let location: TestDatabase;
    let database: Database;

    beforeAll(async () => {
      location = await createTestDatabase(engine);
      database = await openDatabase(location, silentLogger);
    });
    afterAll(async () => {
      await database.close();
      await location.drop();
    });

    test('reads back each kind of value as the api expects it', async () => {
      const { rows } = await sql`select
        ${'2027-03-28T03:30:00.120+02:00'}::timestamptz as starts_at,
        ${['2027-01-31T00:00:00Z']}::timestamptz[] as instants,
        ${'2027-01-31'}::date as day, ${'17:30'}::time as hour, ${2 ** 40}::int8 as big, 1.5::numeric as hours,
        ${['a,b', 'say "hi"', '\\', 'NULL', null]}::text[] as texts,
        ${Uint8Array.of(0, 255)}::bytea as bytes,
        ${JSON.stringify({ _id: 1, as_given: true })}::jsonb as stored,
        json_build_object('teacher_id', 1) as nested`.execute(database.db);

      expect(rows).toEqual([
        {
          startsAt: '2027-03-28T01:30:00.120Z',
          instants: ['2027-01-31T00:00:00.000Z'],
          day: '2027-01-31',
          hour: '17:30:00',
          big: 2 ** 40,
          hours: 1.5,
          texts: ['a,b', 'say "hi"', '\\', 'NULL', null],
          bytes: Buffer.of(0, 255),
          stored: { _id: 1, as_given: true },
          nested: { teacherId: 1 },
        },
      ]);
    });

    test('names the constraint that refused a write, and goes on working', async () => {
      const error = await sql`insert into school (name) values (${'Twin'})`
        .execute(database.db)
        .catch((failure) => failure);
      expect([error.code, violatedConstraint(error), isUnavailable(error)]).toEqual([
        '23505',
        'school_pkey',
        false,
      ]);
      expect(await database.db.selectFrom('school').select('id').execute()).toHaveLength(1);
    });

    test('notifies on commit, and never for a rollback', async () => {
      const heard: string[] = [];
      await database.listen('Mixed Case', (payload) => heard.push(payload));
      await sql`begin; notify "Mixed Case", 'undone'; rollback`.execute(database.db);
      await sql`notify "Mixed Case", 'kept'`.execute(database.db);
      await expect.poll(() => heard).toEqual(['kept']);
    });

    test('renames the keys of nested rows, and no text that looks like one', async () => {
      const texts = ['a_b', '"a_b":', '{"a_b" : 1}', '\\', '\\","a_b":"'];
      const { rows } = await sql`
        select json_build_object('as_typed', text, 'inner_rows', json_agg(json_build_object('x"a_b', text))) as nested
        from unnest(${texts}::text[]) with ordinality as given (text, position) group by text, position order by position
      `.execute(database.db);
      expect(rows).toEqual(
        texts.map((text) => ({ nested: { asTyped: text, innerRows: [{ 'x"a_b': text }] } })),
      );
    });

    test('refreshes the statistics after a bulk write, without waiting for autovacuum', async () => {
      const { db } = database;
      const estimate = async () =>
        (await sql`select reltuples from pg_class where relname = 'bulk'`.execute(db)).rows;
      await sql`create table bulk (n int) with (autovacuum_enabled = false)`.execute(db);

      await db
        .transaction()
        .execute((tx) => sql`insert into bulk select generate_series(1, 500)`.execute(tx));
      // With one connection, the very next statement already sees them.
      if (engine === 'embedded') expect(await estimate()).toEqual([{ reltuples: 500 }]);
      await expect.poll(estimate).toEqual([{ reltuples: 500 }]);

      await sql`delete from bulk where n > 100`.execute(db);
      await expect.poll(estimate).toEqual([{ reltuples: 100 }]);
    });

    test('keeps nothing of an upgrade that fails part of the way', async () => {
      const upgrade = [
        { name: '9998-sound', sql: 'create table sound (id int)' },
        { name: '9999-broken', sql: 'select 1 / 0' },
      ];
      await expect(migrate(database.db, [...migrations, ...upgrade])).rejects.toThrow('division by zero');
      expect(await appliedMigrations(database.db)).toHaveLength(migrations.length);
      await expect(sql`select from sound`.execute(database.db)).rejects.toThrow('does not exist');
    });

    test('refuses data from a newer version, and applies nothing to it', async () => {
      await migrate(database.db, [...migrations, { name: '9999-future', sql: 'select 1' }]);
      const before = await appliedMigrations(database.db);
      const older = [...migrations, { name: '9000-other', sql: 'select 1' }];
      await expect(migrate(database.db, older)).rejects.toThrow(/newer Classwire.*9999-future/);
      expect(await appliedMigrations(database.db)).toEqual(before);
    });
  });
}

test.skipIf(noPostgresServer)(
  'connections to a server that has gone silent are given up, and made again',
  async () => {
    const url = new URL(process.env.TEST_DATABASE_URL!);
    const cable = await layCable(url.port || '5432', url.hostname);
    url.host = `127.0.0.1:${cable.port}`;
    const database = await connectServer(url.href, silentLogger, 2000);
    onTestFinished(() => database.close());
    let heard = false;
    await database.listen('back', () => (heard = true));
    await sql`select 1`.execute(database.db);

    cable.silence();
    await expect(sql`select 1`.execute(database.db)).rejects.toSatisfy(isUnavailable);
    await expect.poll(() => sql`notify back`.execute(database.db).then(() => heard)).toBe(true);
  },
);
