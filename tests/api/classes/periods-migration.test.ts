import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { migrations } from '../../../api/migrations/list';
import { migrate } from '../../../api/platform/db/migrate';
import { noPostgresServer, silentLogger } from '../../support/databases';
import { databaseForTest } from '../../support/processes';
import { slot } from '../../support/timetable';

const id = (name: string) => `md5('${name}')::uuid`;

/** A class in Berlin as version 0.2.0 stored it. A start may be followed by `cancelled` or `moved`. */
function oldClass(
  name: string,
  days: string[],
  slots: object[],
  starts: string[],
  handovers: string[][] = [],
) {
  const earlier = handovers.map(
    ([teacher = '', before]) => `jsonb_build_object('teacherId', ${id(teacher)}, 'before', '${before}')`,
  );
  const meetings = starts.map((line) => {
    const [day, time, fate] = line.split(' ');
    const start = `('${day} ${time}'::timestamp at time zone 'Europe/Berlin')`;
    const held = fate === 'moved' ? `${start} + interval '26 hours'` : start;
    return `(${id(name)}, ${id('batch')}, ${id('Cleo')}, ${held}, ${held} + interval '1 hour', ${start},
      '${day}', '${day}', '${fate === 'cancelled' ? 'CANCELLED' : 'SCHEDULED'}', ${fate === 'moved'})`;
  });
  return `
    insert into classes (id, batch_id, name, teacher_id, earlier_teachers, slots, time_zone, from_date, until_date)
    values (${id(name)}, ${id('batch')}, '${name}', ${id('Cleo')}, jsonb_build_array(${earlier.join()}),
      '${JSON.stringify(slots)}', 'Europe/Berlin', '${days[0]}', '${days[1]}');
    insert into meetings (class_id, batch_id, teacher_id, starts_at, ends_at, original_start, day, slot_day, status, changed_alone)
    values ${meetings.join()};`;
}

const OLD_SCHOOL = [
  `insert into users (id, name, roles, time_zone, created_at)
   select md5(name)::uuid, name, '{TEACHER}', 'UTC', now() from unnest('{Ada,Ben,Cleo}'::text[]) as name;
   insert into batches (id, name, time_zone, start_date) values (${id('batch')}, 'Sample batch', 'UTC', '2027-01-01');`,
  // It begins and ends in mid-week, and one of its times is skipped by a clock change.
  oldClass(
    'Unchanged',
    ['2027-03-18', '2027-03-30'],
    [slot('MONDAY', '08:00'), slot('SUNDAY', '02:30')],
    ['2027-03-21 02:30', '2027-03-22 08:00 moved', '2027-03-28 02:30', '2027-03-29 08:00 cancelled'],
  ),
  oldClass(
    'Retimed',
    ['2027-01-04', '2027-02-01'],
    [slot('MONDAY', '21:00')],
    [
      '2027-01-04 18:00',
      '2027-01-11 18:00',
      '2027-01-18 21:00',
      '2027-01-25 18:00 cancelled',
      '2027-02-01 21:00',
    ],
    [
      ['Ada', '2027-01-01'],
      ['Ben', '2027-01-07'],
      ['Deleted', '2027-01-09'],
      ['Ada', '2027-01-25'],
    ],
  ),
  oldClass(
    'Grown',
    ['2027-01-04', '2027-01-17'],
    [slot('TUESDAY', '10:00'), slot('FRIDAY', '10:00')],
    ['2027-01-05 10:00', '2027-01-12 10:00', '2027-01-15 10:00'],
  ),
].join('\n');

test.skipIf(noPostgresServer)(
  "an upgrade reads each class's periods from its handovers and its meetings",
  async () => {
    const database = await connectDatabase(await databaseForTest('server', 'blank'), silentLogger);
    onTestFinished(() => database.close());
    const { db } = database;
    await migrate(
      db,
      migrations.filter(({ name }) => name < '0007'),
    );
    await sql.raw(OLD_SCHOOL).execute(db);

    await migrate(db, migrations);

    const periods = await db
      .selectFrom('classPeriods')
      .innerJoin('classes', 'classes.id', 'classPeriods.classId')
      .innerJoin('users', 'users.id', 'classPeriods.teacherId')
      .select(['classes.name', 'classPeriods.fromDate', 'users.name as teacher', 'slots', 'handedOver'])
      .orderBy('classes.name')
      .orderBy('classPeriods.fromDate')
      .execute();
    expect(periods.map(Object.values)).toEqual([
      ['Grown', '2027-01-04', 'Cleo', [slot('TUESDAY', '10:00')], false],
      ['Grown', '2027-01-11', 'Cleo', [slot('TUESDAY', '10:00'), slot('FRIDAY', '10:00')], false],
      ['Retimed', '2027-01-04', 'Ben', [slot('MONDAY', '18:00')], true],
      ['Retimed', '2027-01-07', 'Ada', [slot('MONDAY', '18:00')], true],
      ['Retimed', '2027-01-18', 'Ada', [slot('MONDAY', '21:00')], true],
      ['Retimed', '2027-01-25', 'Cleo', [slot('MONDAY', '21:00')], true],
      ['Unchanged', '2027-03-18', 'Cleo', [slot('MONDAY', '08:00'), slot('SUNDAY', '02:30')], false],
    ]);
  },
);
