import { sql } from 'kysely';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import { coversDay, type EnrolmentDates, type StudentInBatch } from '../../batches';
import { guardianIdsAt } from '../../families';
import type { MeetingRow } from '../tables';
import { latest, sidesOf, type Change } from './change';

/** Changes to one class, as these people see them. */
export interface ChangeAudience {
  userIds: string[];
  changes: Change[];
}

type Enrolled = StudentInBatch & EnrolmentDates;

/**
 * What each teacher and student sees of some changes. A meeting that becomes theirs is added for them, one
 * that stops being theirs is removed, and they hear nothing of the rest.
 */
export async function participantAudiences(db: Db, changes: readonly Change[]): Promise<ChangeAudience[]> {
  const meetings = changes.flatMap(sidesOf);
  const teachers = await activeTeachersAmong(db, [...new Set(meetings.map((meeting) => meeting.teacherId))]);
  const enrolments = await activeEnrolmentsIn(db, [...new Set(meetings.map((meeting) => meeting.batchId))]);
  const enrolmentsByBatch = groupBy(enrolments, (enrolment) => enrolment.batchId);

  return byClass(changes).flatMap((ofClass) => {
    const rows = ofClass.flatMap(sidesOf);
    const students = groupBy(
      enrolmentsByBatch.get(rows[0]?.batchId ?? '') ?? [],
      (enrolment) => enrolment.studentId,
    );
    const teacherIds = new Set(rows.map((row) => row.teacherId).filter((id) => teachers.has(id)));

    // Students with the same dates see the same, so a full batch is worked out once.
    const alike = groupBy(new Set([...teacherIds, ...students.keys()]), (id) =>
      teacherIds.has(id)
        ? id
        : JSON.stringify(students.get(id)?.map((enrolment) => [enrolment.from, enrolment.until])),
    );
    return [...alike.values()].flatMap((userIds) => {
      const [id = ''] = userIds;
      const sees = (meeting: MeetingRow): boolean =>
        (teacherIds.has(id) && meeting.teacherId === id) ||
        (students.get(id) ?? []).some((dates) => coversDay(dates, meeting.day));
      const seen = ofClass.flatMap((change) => narrow(change, sees));
      return seen.length > 0 ? { userIds, changes: seen } : [];
    });
  });
}

export function byClass(changes: readonly Change[]): Change[][] {
  return [...groupBy(changes, (change) => latest(change).classId).values()];
}

function narrow({ before, after }: Change, sees: (meeting: MeetingRow) => boolean): Change[] {
  const seenBefore = before && sees(before) ? before : undefined;
  if (after && sees(after)) return [{ before: seenBefore, after }];
  return seenBefore ? [{ before: seenBefore }] : [];
}

async function activeTeachersAmong(db: Db, ids: readonly string[]): Promise<Set<string>> {
  const teachers = await db
    .selectFrom('users')
    .select('id')
    .where(isAnyOf('id', ids))
    .where(sql<boolean>`active and roles && ${TEACHING_ROLES}::text[]`)
    .execute();
  return new Set(teachers.map((teacher) => teacher.id));
}

/** Each active student's enrolments, once as their own and once as each guardian's. */
async function activeEnrolmentsIn(db: Db, batchIds: readonly string[]): Promise<Enrolled[]> {
  const { rows } = await sql<Enrolled>`
    select batch_id, viewer.id as student_id, from_date as "from", until_date as until
    from enrolments join users on users.id = enrolments.student_id
    cross join lateral (select users.id union all ${guardianIdsAt('users.id')}) as viewer
    where ${isAnyOf('batchId', batchIds)} and active and 'STUDENT' = any(roles)
  `.execute(db);
  return rows;
}
