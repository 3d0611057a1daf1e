import { sql, type RawBuilder } from 'kysely';
import { TEACHING_ROLES } from '../../platform/access/roles';
import { isAnyOf } from '../../platform/db/expressions';

// Conditions on a row of `users`.

export const TEACHES = sql<boolean>`users.roles && ${TEACHING_ROLES}::text[]`;

export const IS_ACTIVE_TEACHER = sql<boolean>`(users.active and ${TEACHES})`;

/** They have ticked one of the subjects, or have a class in one, before or after any handover. */
export function teachesAnyOf(subjectIds: readonly string[]): RawBuilder<boolean> {
  return sql`users.id in (
    select teacher_id from teacher_subjects where ${isAnyOf('subjectId', subjectIds)}
    union all
    select teacher_id from class_periods join class_subjects using (class_id) where ${isAnyOf('subjectId', subjectIds)}
  )`;
}
