import { sql, type RawBuilder } from 'kysely';
import { rolesWithAny } from '../../platform/access/permissions';
import type { Role } from '../../platform/access/roles';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { currentClassTeachers, hasNotLeft, isAheadOrRecent } from '../batches';

/** A query that selects one column of ids. */
type Ids = RawBuilder<unknown>;

export function given(ids: readonly string[]): Ids {
  return sql`select unnest(${ids}::uuid[])`;
}

export function holdersOf(roles: readonly Role[]): Ids {
  return sql`select id from users where roles && ${roles}::text[]`;
}

export function withGuardians(students: Ids): Ids {
  return sql`(${students}) union select guardian_id from guardianships where student_id in (${students})`;
}

export function wardsOf(guardianIds: readonly string[]): Ids {
  return sql`select student_id from guardianships where ${isAnyOf('guardianId', guardianIds)}`;
}

/** The students of these batches with their guardians, their teachers, and their substitutes. */
export function peopleOfBatches(batches: Ids, now: string): Ids {
  const students = sql`
    select student_id from enrolments join batches on batches.id = enrolments.batch_id
    where batches.id in (${batches}) and ${hasNotLeft(now)}`;
  return sql`
    ${withGuardians(students)}
    union select user_id from (${currentClassTeachers(now)}) as teaching where batch_id in (${batches})
    union select teacher_id from meetings where batch_id in (${batches}) and ${isAheadOrRecent(now)}`;
}

/** The batches in which any of these people has studied, taught or coordinated. */
export function batchesOf(userIds: readonly string[]): Ids {
  return sql`
    select batch_id from enrolments where ${isAnyOf('studentId', userIds)}
    union select batch_id from meetings where ${isAnyOf('teacherId', userIds)}
    union select batch_id from batch_coordinators where ${isAnyOf('userId', userIds)}`;
}

export function chatPartnersOf(userIds: readonly string[]): Ids {
  return sql`
    select user_id from thread_members
    where thread_id in (select thread_id from thread_members where ${isAnyOf('userId', userIds)})`;
}

/**
 * The members in any of these groups, in one query. Whoever has never signed in has no screen and no cursor, and is
 * left out, which keeps an import's events small.
 */
export async function readAudience(tx: Transaction, ...groups: Ids[]): Promise<string[]> {
  const everyone = sql.join(
    groups.map((group) => sql`(${group})`),
    sql` union `,
  );
  const { rows } = await sql<{ id: string }>`
    select id from users
    where id in (${everyone}) and active and first_sign_in_at is not null
      and roles && ${rolesWithAny('SCHOOL_MEMBER')}::text[]
  `.execute(tx.db);
  return rows.map((row) => row.id);
}

export function coordinatorsOfSummaries(summaryIds: readonly string[]): Ids {
  return sql`
    select user_id from batch_coordinators
    join meetings using (batch_id) join summaries on summaries.meeting_id = meetings.id
    where ${isAnyOf('summaries.id', summaryIds)}`;
}
