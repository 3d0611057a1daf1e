import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import { ownStudentIds, type Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { conflict, forbidden, notFound } from '../../platform/refusals';
import { meetingsInReachAsStaff } from '../classes';
import { isHomeworkShown } from '../summaries';
import { STATE } from './expressions';
import { allHomework } from './items';
import type { HomeworkKey } from './shapes';

/** Whose work the actor may read: their own or their wards', and that of the meetings they teach or oversee. */
export function readableWork(actor: Actor, studentColumn: string): RawBuilder<boolean> {
  const asStaff = meetingsInReachAsStaff(actor, 'SUMMARY_READ');
  const studentIds = ownStudentIds(actor, 'SUMMARY_READ');
  return studentIds.length > 0 ? sql`(${asStaff} or ${isAnyOf(studentColumn, studentIds)})` : asStaff;
}

/** Whoever may write a meeting's summary returns its homework. */
export function mayReturn(actor: Actor): RawBuilder<boolean> {
  return meetingsInReachAsStaff(actor, 'SUMMARY_WRITE');
}

export async function assertMayHandIn(
  db: Db,
  actor: Actor,
  { summaryId, studentId }: HomeworkKey,
): Promise<void> {
  if (!ownStudentIds(actor, 'HOMEWORK_HAND_IN').includes(studentId)) {
    throw forbidden(msg('You can hand in homework only for yourself or for your own child.'));
  }
  const { state, shown } = await allHomework(db, actor.school)
    .select([STATE.as('state'), isHomeworkShown(actor.school).as('shown')])
    .where('summaries.id', '=', summaryId)
    .where('students.id', '=', studentId)
    .executeTakeFirstOrThrow(() => notFound(msg('homework')));
  if (state === 'RETURNED') {
    throw conflict(msg('The teacher has returned this homework, so it can no longer be changed.'));
  }
  if (!shown) throw conflict(msg('The school is changing this homework. Try again when it is back.'));
}
