import { ADMIN_ROLES, TEACHING_ROLES, hasRole, type Role } from '../../platform/access/roles';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { badField, conflict } from '../../platform/refusals';
import { showDay } from '../../platform/time';
import type { Batch } from './shapes';

const ROLES_FOR = {
  student: ['STUDENT'],
  teacher: TEACHING_ROLES,
  coordinator: ['COORDINATOR', ...ADMIN_ROLES],
} satisfies Record<string, readonly Role[]>;

/** Refuses, on the given field, anyone who is unknown, deactivated or without the role for that part, and a student who has left. */
export async function assertCanServeAs(
  db: Db,
  part: keyof typeof ROLES_FOR,
  ids: readonly string[],
  field: string,
): Promise<void> {
  const people = await db
    .selectFrom('users')
    .select(['name', 'roles', 'active', 'studentStatus'])
    .where(isAnyOf('id', ids))
    .execute();
  if (people.length < new Set(ids).size) throw badField(field, `That ${part} was not found.`);
  for (const person of people) {
    if (!hasRole(person, ...ROLES_FOR[part])) throw badField(field, `${person.name} is not a ${part}.`);
    if (!person.active) throw badField(field, `${person.name} has been deactivated.`);
    if (part === 'student' && person.studentStatus === 'LEFT') {
      throw badField(field, `${person.name} has left. Change their status first.`);
    }
  }
}

export function assertNotArchived({ name, archived }: { name: string; archived: boolean }): void {
  if (archived) throw conflict(`${name} is archived, so it cannot be changed.`);
}

export function assertWithinBatch(batch: Batch, day: string, field: string): void {
  if (day < batch.startDate) throw badField(field, `The batch starts on ${showDay(batch.startDate)}.`);
  if (batch.endDate && day > batch.endDate) {
    throw badField(field, `The batch ends on ${showDay(batch.endDate)}.`);
  }
}

export function assertInOrder(first: string, last: string | null | undefined, field: string): void {
  if (last && last < first) throw badField(field, `The last day cannot be before ${showDay(first)}.`);
}
