import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { migrations } from '../../../api/migrations/list';
import { migrate } from '../../../api/platform/db/migrate';
import { noPostgresServer, silentLogger } from '../../support/databases';
import { databaseForTest } from '../../support/processes';

test.skipIf(noPostgresServer)(
  'a message logged by 0.2.0 can be replayed with its list of files',
  async () => {
    const database = await connectDatabase(await databaseForTest('server', 'blank'), silentLogger);
    onTestFinished(() => database.close());
    const { db } = database;
    await migrate(db, migrations.slice(0, 6));
    await sql`
    insert into events (position, stream, type, payload, user_ids, created_at) values
      (1, 'chat', 'MessagePosted', '{"message": {"attachment": {"id": "file"}}}', '{}', '2027-01-01'),
      (2, 'chat', 'MessageChanged', '{"message": {"attachment": null}}', '{}', '2027-01-01')
  `.execute(db);

    await migrate(db, migrations);

    expect(await db.selectFrom('events').select('payload').orderBy('position').execute()).toEqual([
      { payload: { message: { attachment: { id: 'file' }, attachments: [{ id: 'file' }] } } },
      { payload: { message: { attachment: null, attachments: [] } } },
    ]);
  },
);
