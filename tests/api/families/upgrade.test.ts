import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { migrations } from '../../../api/migrations/list';
import { migrate } from '../../../api/platform/db/migrate';
import { noPostgresServer, silentLogger } from '../../support/databases';
import { databaseForTest } from '../../support/processes';

test.skipIf(noPostgresServer)(
  'an upgrade makes one guardian for each address, invites nobody, and leaves no guardian in a group',
  async () => {
    const database = await connectDatabase(await databaseForTest('server', 'blank'), silentLogger);
    onTestFinished(() => database.close());
    const { db } = database;
    await migrate(
      db,
      migrations.filter(({ name }) => name < '0007'),
    );
    await sql`
    insert into users (name, roles, email, self_registered, guardian_name, guardian_email, time_zone, created_at)
    select *, 'Asia/Dubai', now() from (values
      ('sibling 1', '{STUDENT}'::text[], null, false, null, 'Parent@Example.com'),
      ('sibling 2', '{STUDENT}', 'elder@example.com', false, 'parent', 'parent@example.com'),
      ('sibling 3', '{STUDENT}', null, false, 'elder', 'elder@example.com'),
      ('teacher', '{TEACHER}', 'teacher@example.com', false, null, null),
      ('child of staff', '{STUDENT}', null, false, null, 'teacher@example.com'),
      ('stranger', '{GUEST}', 'claimed@example.com', true, null, null),
      ('child of claimed', '{STUDENT}', null, false, null, 'claimed@example.com')
    ) as sample
  `.execute(db);

    await sql`
    insert into users (name, roles, email, guardian_email, time_zone, created_at) values
      ('once staff', '{GUEST}', 'left@example.com', null, 'Asia/Dubai', now()),
      ('child of once staff', '{STUDENT}', null, 'left@example.com', 'Asia/Dubai', now())
  `.execute(db);
    await sql`
    with members as (select id from users where name in ('once staff', 'teacher')),
    audience as (insert into audiences (user_ids) select array_agg(id) from members returning id),
    thread as (
      insert into threads (name, audience_id, member_count, active_at) select 'Group', id, 2, now() from audience returning id
    )
    insert into thread_members (thread_id, user_id, joined_seq, seen_seq) select thread.id, members.id, 0, 0 from thread, members
  `.execute(db);

    await migrate(db, migrations);

    const { rows } = await sql`
    select student.name as student, guardian.name as guardian, guardian.roles, guardian.time_zone
    from guardianships join users as student on student.id = student_id join users as guardian on guardian.id = guardian_id
    order by student.name
  `.execute(db);
    const timeZone = 'Asia/Dubai';
    expect(rows).toEqual([
      { student: 'child of once staff', guardian: 'once staff', roles: ['GUARDIAN'], timeZone },
      { student: 'child of staff', guardian: 'teacher', roles: ['TEACHER', 'GUARDIAN'], timeZone },
      { student: 'sibling 1', guardian: 'parent', roles: ['GUARDIAN'], timeZone },
      { student: 'sibling 2', guardian: 'parent', roles: ['GUARDIAN'], timeZone },
    ]);
    expect(await db.selectFrom('users').select('id').execute()).toHaveLength(10);
    expect(await db.selectFrom('mails').select('id').execute()).toEqual([]);

    const members = await sql`
    select users.name, member_count, user_ids = array[users.id] as is_whole_audience
    from threads join audiences on audiences.id = audience_id
    join thread_members on thread_id = threads.id join users on users.id = user_id
  `.execute(db);
    expect(members.rows).toEqual([{ name: 'teacher', memberCount: 1, isWholeAudience: true }]);
  },
);
