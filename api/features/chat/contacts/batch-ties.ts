import { sql, type RawBuilder } from 'kysely';
import { currentClassTeachers, enrolledOn } from '../../batches';

// Each of these selects rows of (batch_id, user_id).

export const BATCH_COORDINATORS = sql`select batch_id, user_id from batch_coordinators`;

/** Until a batch starts, its students are those of its first day, so that they can be welcomed. */
export function batchStudents(now: string): RawBuilder<unknown> {
  return sql`
    select batch_id, student_id as user_id
    from enrolments join batches on batches.id = enrolments.batch_id
    where ${enrolledOn(sql`greatest(${batchToday(now)}, batches.start_date)`)}
  `;
}

export function batchGuardians(now: string): RawBuilder<unknown> {
  return sql`
    select batch_id, guardian_id as user_id
    from (${batchStudents(now)}) as enrolled
    join users as ward on ward.id = enrolled.user_id and ward.active
    join guardianships on guardianships.student_id = ward.id
  `;
}

export function batchTeachers(now: string): RawBuilder<unknown> {
  return sql`select batch_id, user_id from (${currentClassTeachers(now)}) as teaching where not archived`;
}

export function batchIsRunning(now: string): RawBuilder<boolean> {
  return sql`(not batches.archived and coalesce(batches.end_date, 'infinity') >= ${batchToday(now)})`;
}

function batchToday(now: string): RawBuilder<string> {
  return sql`(${now}::timestamptz at time zone batches.time_zone)::date`;
}
