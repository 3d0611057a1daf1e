import { dayText } from '../../../languages/dates';
import { msg } from '../../../languages/server';
import { ADMIN_ROLES, TEACHING_ROLES, hasRole, type Role } from '../../platform/access/roles';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { badField, conflict } from '../../platform/refusals';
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
  if (people.length < new Set(ids).size) {
    throw badField(
      field,
      msg('That {part, select, student {student} teacher {teacher} other {coordinator}} was not found.', {
        part,
      }),
    );
  }
  for (const person of people) {
    if (!hasRole(person, ...ROLES_FOR[part])) {
      throw badField(
        field,
        msg('{person} is not a {part, select, student {student} teacher {teacher} other {coordinator}}.', {
          person: person.name,
          part,
        }),
      );
    }
    if (!person.active) throw badField(field, msg('{person} has been deactivated.', { person: person.name }));
    if (part === 'student' && person.studentStatus === 'LEFT') {
      throw badField(field, msg('{person} has left. Change their status first.', { person: person.name }));
    }
  }
}

export function assertNotArchived({ name, archived }: { name: string; archived: boolean }): void {
  if (archived) throw conflict(msg('{name} is archived, so it cannot be changed.', { name }));
}

export function assertWithinBatch(batch: Batch, day: string, field: string): void {
  if (day < batch.startDate) {
    throw badField(field, msg('The batch starts on {day}.', { day: dayText(batch.startDate) }));
  }
  if (batch.endDate && day > batch.endDate) {
    throw badField(field, msg('The batch ends on {day}.', { day: dayText(batch.endDate) }));
  }
}

export function assertInOrder(first: string, last: string | null | undefined, field: string): void {
  if (last && last < first) {
    throw badField(field, msg('The last day cannot be before {day}.', { day: dayText(first) }));
  }
}
