import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { badField } from '../../../platform/refusals';
import { assertCanServeAs } from '../../batches';
import { lockTeachers } from '../locks';
import { assertReaches, publishAvailability } from '../policy';
import { placeInWeek } from './intervals';
import { readAvailability } from './queries';
import type { Availability, HoursSlot } from './shapes';

export async function setHours(
  tx: Transaction,
  actor: Actor,
  teacherId: string,
  slots: readonly HoursSlot[],
): Promise<Availability> {
  await lockToEdit(tx, actor, teacherId);
  const inOrder = slots.toSorted((one, other) => placeInWeek(one).start - placeInWeek(other).start);

  await tx.db.deleteFrom('weeklyHours').where('teacherId', '=', teacherId).execute();
  if (inOrder.length > 0) {
    await tx.db
      .insertInto('weeklyHours')
      .values({ teacherId, slots: JSON.stringify(inOrder) })
      .execute();
  }
  await publishAvailability(tx, 'HOURS', teacherId);
  return readAvailability(tx.db, actor, teacherId);
}

export async function setTeacherSubjects(
  tx: Transaction,
  actor: Actor,
  teacherId: string,
  subjectIds: readonly string[],
): Promise<Availability> {
  await lockToEdit(tx, actor, teacherId);
  const subjects = await tx.db
    .selectFrom('subjects')
    .select('id')
    .where(isAnyOf('id', subjectIds))
    .forShare()
    .execute();
  if (subjects.length < new Set(subjectIds).size) {
    throw badField('subjectIds', msg('That subject was not found.'));
  }

  await tx.db.deleteFrom('teacherSubjects').where('teacherId', '=', teacherId).execute();
  const rows = subjects.map((subject) => ({ teacherId, subjectId: subject.id }));
  if (rows.length > 0) await tx.db.insertInto('teacherSubjects').values(rows).execute();
  await publishAvailability(tx, 'HOURS', teacherId);
  return readAvailability(tx.db, actor, teacherId);
}

async function lockToEdit(tx: Transaction, actor: Actor, teacherId: string): Promise<void> {
  assertReaches(actor, 'AVAILABILITY_MANAGE', teacherId);
  await assertCanServeAs(tx.db, 'teacher', [teacherId], 'teacherId');
  await lockTeachers(tx, [teacherId]);
}
