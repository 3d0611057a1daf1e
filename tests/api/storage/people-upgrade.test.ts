import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { migrations } from '../../../api/migrations/list';
import { migrate } from '../../../api/platform/db/migrate';
import { noPostgresServer, silentLogger } from '../../support/databases';
import { databaseForTest } from '../../support/processes';

async function openEarlierDatabase() {
  const database = await connectDatabase(await databaseForTest('server', 'blank'), silentLogger);
  onTestFinished(() => database.close());
  await migrate(
    database.db,
    migrations.filter(({ name }) => name < '0011'),
  );
  return database.db;
}

test.skipIf(noPostgresServer)(
  'an upgrade drops hidden characters from names, and keeps joiners',
  async () => {
    const db = await openEarlierDatabase();
    const names = ['\u200B', 'Maths \u202E7A', 'علی\u200Cرضا', '👩\u200D🔬'];
    await sql`insert into batches (name, time_zone, start_date) select unnest(${names}::text[]), 'UTC', '2020-01-01'`.execute(
      db,
    );

    await migrate(db, migrations);

    const batches = await db.selectFrom('batches').select('name').execute();
    expect(new Set(batches.map(({ name }) => name))).toEqual(
      new Set(['Unnamed', 'Maths 7A', names[2], names[3]]),
    );
  },
);

test.skipIf(noPostgresServer)(
  'an upgrade ends the enrolments of students who had left, and no others',
  async () => {
    const db = await openEarlierDatabase();
    await sql`
    insert into batches (name, time_zone, start_date) values ('Now', 'UTC', '2020-01-01'), ('Later', 'UTC', '2199-01-01');
    insert into users (name, active, student_status, roles, time_zone, created_at)
    select *, '{STUDENT}', 'UTC', now() from (values ('a', false, null), ('b', true, 'LEFT'), ('c', true, 'PAUSED')) as sample;
    insert into enrolments (batch_id, student_id, from_date) select batches.id, users.id, start_date from batches, users;
  `.execute(db);

    await migrate(db, migrations);

    const { rows } = await sql`
    select name, until_date <= (now() at time zone 'UTC')::date as ended
    from enrolments join users on users.id = student_id order by name
  `.execute(db);
    expect(rows).toEqual([
      { name: 'a', ended: true },
      { name: 'b', ended: true },
      { name: 'c', ended: null },
      { name: 'c', ended: null },
    ]);
  },
);
