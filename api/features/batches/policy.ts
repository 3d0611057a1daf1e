import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import { mayAll, mayOwnAs, ownStudentIds, type Actor } from '../../platform/access/permissions';
import { TEACHING_ROLES } from '../../platform/access/roles';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { forbidden, notFound } from '../../platform/refusals';
import { hasNotLeft } from './enrolled';
import type { Batch } from './shapes';
import { currentClassTeachers } from './teachers';

/** Who is looking, and when: a batch stops being one's own on leaving it. */
export interface Viewing {
  actor: Actor;
  now: string;
}

/** Whether the actor manages the batch that a column names. */
export function managesBatch(actor: Actor, column: string): RawBuilder<boolean> {
  if (mayAll(actor, 'TIMETABLE_MANAGE')) return sql`true`;
  if (!mayOwnAs(actor, 'TIMETABLE_MANAGE', 'COORDINATOR')) return sql`false`;
  return sql`${sql.ref(column)} in (select batch_id from batch_coordinators where user_id = ${actor.id})`;
}

/** The rows of `classes` that are the actor's as a teacher. One that has ended stays theirs, as its meetings do. */
export function classesTaught({ actor, now }: Viewing): RawBuilder<boolean> {
  if (!mayOwnAs(actor, 'TIMETABLE_SEE', ...TEACHING_ROLES)) return sql`false`;
  return sql`(classes.teacher_id = ${actor.id} or classes.id in (
    select class_id from (${currentClassTeachers(now)}) as teaching where user_id = ${actor.id}
  ))`;
}

/** The rows of `batches` that the actor sees as staff. One that goes on without a teacher's class is not theirs. */
export function batchesInReachAsStaff({ actor, now }: Viewing): RawBuilder<boolean> {
  if (mayAll(actor, 'TIMETABLE_SEE')) return sql`true`;
  if (!mayOwnAs(actor, 'TIMETABLE_SEE', ...TEACHING_ROLES)) return sql`false`;
  return sql`batches.id in (
    select batch_id from (${currentClassTeachers(now)}) as teaching join batches as taught on taught.id = teaching.batch_id
    where user_id = ${actor.id} and (taught.archived or not teaching.archived)
  )`;
}

export function batchesAttended({ actor, now }: Viewing): RawBuilder<boolean> {
  const studentIds = ownStudentIds(actor, 'TIMETABLE_SEE');
  if (studentIds.length === 0) return sql`false`;
  return sql`exists (
    select from enrolments where batch_id = batches.id and ${isAnyOf('studentId', studentIds)} and ${hasNotLeft(now)}
  )`;
}

export function batchesInReach(viewing: Viewing): RawBuilder<boolean> {
  return sql`(${batchesInReachAsStaff(viewing)} or ${batchesAttended(viewing)})`;
}

/**
 * Every change to a batch's people or timetable takes this lock first, so that each is checked against,
 * and announced to, the batch as it then stands.
 */
export function lockBatches(tx: Transaction, ids: readonly string[]): Promise<Batch[]> {
  return tx.db
    .selectFrom('batches')
    .selectAll()
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

export async function lockManagedBatches(
  tx: Transaction,
  actor: Actor,
  ids: readonly string[],
): Promise<Batch[]> {
  const batches = await lockBatches(tx, ids);
  if (batches.length < new Set(ids).size) throw notFound(msg('batch'));
  await assertManages(tx.db, actor, ids);
  return batches;
}

export async function lockManagedBatch(tx: Transaction, actor: Actor, id: string): Promise<Batch> {
  const [batch] = await lockManagedBatches(tx, actor, [id]);
  if (!batch) throw notFound(msg('batch'));
  return batch;
}

export async function assertManages(db: Db, actor: Actor, batchIds: readonly string[]): Promise<void> {
  const foreign = await db
    .selectFrom('batches')
    .select('name')
    .where(isAnyOf('id', batchIds))
    .where((where) => where.not(managesBatch(actor, 'batches.id')))
    .executeTakeFirst();
  if (foreign) {
    throw forbidden(msg('Only an admin or a coordinator of {name} can change it.', { name: foreign.name }));
  }
}
