import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import { ownStudentIds } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { containsText, isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import { notFound } from '../../platform/refusals';
import { personAt } from '../accounts';
import { batchesInReach, batchesInReachAsStaff, managesBatch, type Viewing } from './policy';
import type { Batch, BatchList, Enrolment } from './shapes';

/** Embeds the batch that a column names. */
export function batchAt<Result extends Batch | null = Batch>(column: string): RawBuilder<Result> {
  return sql`(select to_json(batch) from batches as batch where batch.id = ${sql.ref(column)})`;
}

/** Embeds the batches whose ids a subquery selects. */
export function batchesAmong(ids: RawBuilder<unknown>): RawBuilder<Batch[]> {
  return sql`(select coalesce(json_agg(batch), '[]') from batches as batch where batch.id in (${ids}))`;
}

export async function readBatch(db: Db, viewing: Viewing, id: string): Promise<Batch> {
  const batch = await db
    .selectFrom('batches')
    .selectAll()
    .where('id', '=', id)
    .where(batchesInReach(viewing))
    .executeTakeFirst();
  if (!batch) throw notFound(msg('batch'));
  return batch;
}

export function listBatches(db: Db, viewing: Viewing, list: BatchList): Promise<Page<Batch>> {
  let query = db.selectFrom('batches').selectAll().where(batchesInReach(viewing));
  if (list.archived !== undefined) query = query.where('archived', '=', list.archived);
  if (list.category) query = query.where('category', '=', list.category);
  if (list.search) query = query.where(containsText('name', list.search));
  if (list.managed) query = query.where(managesBatch(viewing.actor, 'batches.id'));
  if (list.studentId) {
    const attended = selectEnrolments(db, viewing).where('studentId', '=', list.studentId);
    query = query.where('id', 'in', attended.clearSelect().select('enrolments.batchId'));
  }
  return readPage(query, { by: ['name', 'id'] }, list);
}

export function readEnrolments(db: Db, viewing: Viewing, batchIds: readonly string[]): Promise<Enrolment[]> {
  return selectEnrolments(db, viewing)
    .where(isAnyOf('batches.id', batchIds))
    .orderBy(sql`(select name from users where users.id = enrolments.student_id)`)
    .orderBy('fromDate')
    .execute();
}

export function readEnrolment(db: Db, viewing: Viewing, id: string): Promise<Enrolment> {
  return selectEnrolments(db, viewing)
    .where('enrolments.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('enrolment')));
}

/** When a classmate joined or left is not a student's to see. */
function selectEnrolments(
  db: Db,
  viewing: Viewing,
): SelectQueryBuilder<Tables, 'enrolments' | 'batches', Enrolment> {
  return db
    .selectFrom('enrolments')
    .innerJoin('batches', 'batches.id', 'enrolments.batchId')
    .select(['enrolments.id', 'batchId', 'fromDate as from', 'untilDate as until'])
    .select(personAt('enrolments.studentId').as('student'))
    .where((where) =>
      where.or([
        batchesInReachAsStaff(viewing),
        isAnyOf('studentId', ownStudentIds(viewing.actor, 'TIMETABLE_SEE')),
      ]),
    );
}
