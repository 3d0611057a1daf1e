import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { notFound } from '../../../platform/refusals';
import { lastPeriod, type Period } from '../schedule/periods';
import type { ClassRow, MeetingRow } from '../tables';

/** A class with its periods, whoever asks. One statement, so that a preview never sees half of an edit. */
export function readClassRow(db: Db, id: string): Promise<ClassRow> {
  const periods = sql<Period[]>`(
    select json_agg(
      json_build_object('from', from_date, 'teacherId', teacher_id, 'slots', slots, 'timeZone', time_zone)
      order by from_date
    )
    from class_periods where class_id = classes.id
  )`;
  return db
    .selectFrom('classes')
    .select(['id', 'batchId', 'name', 'fromDate', 'untilDate', 'platform', 'joinLink', 'details', 'archived'])
    .select(periods.as('periods'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('class')));
}

export function readMeetingRows(db: Db, classId: string): Promise<MeetingRow[]> {
  return db.selectFrom('meetings').selectAll().where('classId', '=', classId).execute();
}

export async function insertClassRow(tx: Transaction, series: ClassRow): Promise<void> {
  const { periods, ...columns } = series;
  const { teacherId, timeZone } = lastPeriod(periods);
  await tx.db
    .insertInto('classes')
    .values({ ...columns, teacherId, timeZone, enteredAt: tx.now })
    .execute();
  await insertPeriods(tx, series);
}

export async function updateClassRow(tx: Transaction, series: ClassRow): Promise<void> {
  const { periods, ...columns } = series;
  const { teacherId, timeZone } = lastPeriod(periods);
  const hasOtherTeachers = periods.some((period) => period.teacherId !== teacherId);
  const handedOver = sql<boolean>`handed_over or teacher_id <> ${teacherId} or ${hasOtherTeachers}`;
  await tx.db
    .updateTable('classes')
    .set({ ...columns, teacherId, timeZone, handedOver })
    .where('id', '=', series.id)
    .execute();
  await tx.db.deleteFrom('classPeriods').where('classId', '=', series.id).execute();
  await insertPeriods(tx, series);
}

async function insertPeriods(tx: Transaction, { id, periods }: ClassRow): Promise<void> {
  const rows = periods.map(({ from, teacherId, slots, timeZone }) => ({
    classId: id,
    fromDate: from,
    teacherId,
    slots: JSON.stringify(slots),
    timeZone,
  }));
  await tx.db.insertInto('classPeriods').values(rows).execute();
}
