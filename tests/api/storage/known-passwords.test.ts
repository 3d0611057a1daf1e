import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { migrations } from '../../../api/migrations/list';
import { migrate } from '../../../api/platform/db/migrate';
import { noPostgresServer, silentLogger } from '../../support/databases';
import { databaseForTest } from '../../support/processes';

test.skipIf(noPostgresServer)(
  'an upgrade assumes the worst of a password that came by no mailed link',
  async () => {
    const database = await connectDatabase(await databaseForTest('server', 'blank'), silentLogger);
    onTestFinished(() => database.close());
    const { db } = database;
    await migrate(
      db,
      migrations.filter(({ name }) => name < '0005'),
    );
    await sql`
    insert into users (name, roles, password_hash, email_proven, self_registered, time_zone, created_at)
    select *, 'UTC', now() from (values
      ('student', '{STUDENT}'::text[], 'hash', false, false),
      ('teacher', '{TEACHER}', 'hash', false, false),
      ('admin', '{ADMIN}', 'hash', false, false),
      ('proven', '{STUDENT}', 'hash', true, false),
      ('registered', '{STUDENT}', 'hash', false, true),
      ('invited', '{STUDENT}', null, false, false)
    ) as sample
  `.execute(db);

    await migrate(db, migrations);

    const marked = db
      .selectFrom('users')
      .select(['name', 'passwordKnownTo'])
      .where('passwordKnownTo', 'is not', null);
    expect(await marked.orderBy('name').execute()).toEqual([
      { name: 'student', passwordKnownTo: 'COORDINATOR' },
      { name: 'teacher', passwordKnownTo: 'ADMIN' },
    ]);
  },
);
