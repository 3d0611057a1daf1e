import { sql } from 'kysely';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import { mapYielding } from '../../../platform/map-yielding';
import { IS_ACTIVE_TEACHER } from '../../availability';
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

  const audiences: ChangeAudience[] = [];
  for (const ofClass of byClass(changes)) {
    const rows = ofClass.flatMap(sidesOf);
    const teacherIds = new Set(rows.map((row) => row.teacherId).filter((id) => teachers.has(id)));
    audiences.push(
      ...(await audiencesOfClass(ofClass, teacherIds, enrolmentsByBatch.get(rows[0]?.batchId ?? '') ?? [])),
    );
  }
  return audiences;
}

async function audiencesOfClass(
  changes: readonly Change[],
  teacherIds: ReadonlySet<string>,
  enrolments: readonly Enrolled[],
): Promise<ChangeAudience[]> {
  const students = groupBy(enrolments, (enrolment) => enrolment.studentId);
  const days = [...new Set(changes.flatMap(sidesOf).map((meeting) => meeting.day))];
  const isEnrolled = (id: string, day: string): boolean =>
    (students.get(id) ?? []).some((dates) => coversDay(dates, day));

  // Students who are enrolled on the same of these days see the same, so a full batch is worked out once.
  const viewers = await mapYielding(new Set([...teacherIds, ...students.keys()]), (id) => ({
    id,
    sight: teacherIds.has(id) ? id : days.map((day) => Number(isEnrolled(id, day))).join(''),
  }));
  const audiences = await mapYielding(groupBy(viewers, (viewer) => viewer.sight).values(), (alike) => {
    const userIds = alike.map((viewer) => viewer.id);
    const [id = ''] = userIds;
    const sees = (meeting: MeetingRow): boolean =>
      (teacherIds.has(id) && meeting.teacherId === id) || isEnrolled(id, meeting.day);
    return {
      userIds,
      changes: changes.map((change) => narrow(change, sees)).filter((change) => change !== undefined),
    };
  });
  return audiences.filter((audience) => audience.changes.length > 0);
}

export function byClass(changes: readonly Change[]): Change[][] {
  return [...groupBy(changes, (change) => latest(change).classId).values()];
}

function narrow(change: Change, sees: (meeting: MeetingRow) => boolean): Change | undefined {
  const before = change.before && sees(change.before) ? change.before : undefined;
  const after = change.after && sees(change.after) ? change.after : undefined;
  if (before === change.before && after === change.after) return change;
  return after ? { after } : before && { before };
}

async function activeTeachersAmong(db: Db, ids: readonly string[]): Promise<Set<string>> {
  const teachers = await db
    .selectFrom('users')
    .select('id')
    .where(isAnyOf('id', ids))
    .where(IS_ACTIVE_TEACHER)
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
