import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { groupBy } from '../../platform/group-by';
import { mapYielding } from '../../platform/map-yielding';
import { badField } from '../../platform/refusals';
import { wallClocks } from '../../platform/wall-clock';
import { personAt, type Person } from '../accounts';
import {
  IS_ACTIVE_TEACHER,
  hoursDuring,
  intervalOf,
  readApprovedLeave,
  teachesAnyOf,
  type Interval,
} from '../availability';
import type { Slot } from '../classes';
import { chunksFor, readMeetingTimes } from './meeting-times';
import { MAX_TEACHERS, TOO_MANY_TEACHERS, type TimeSearch } from './shapes';

type TeacherFilter = Pick<TimeSearch, 'teacherIds' | 'subjectId'>;

interface Teacher {
  teacher: Person;
  timeZone: string;
  weeklyHours: Slot[];
}

/** One teacher's time within a range. The hours and the meetings are cut to it. */
export interface TeacherTime extends Omit<Teacher, 'weeklyHours'> {
  hours: Interval[];
  leave: Interval[];
  meetings: Interval[];
}

/** The active teachers who pass a filter and have stated their hours, by name. */
export async function listTeachersWithHours(db: Db, filter: TeacherFilter): Promise<Teacher[]> {
  const teachers = await db
    .selectFrom('users')
    .innerJoin('weeklyHours', 'weeklyHours.teacherId', 'users.id')
    .select([personAt('users.id').as('teacher'), 'timeZone', 'slots as weeklyHours'])
    .where(passes(filter))
    .orderBy('name')
    .orderBy('users.id')
    .limit(MAX_TEACHERS + 1)
    .execute();
  if (teachers.length > MAX_TEACHERS) throw badField('teacherIds', TOO_MANY_TEACHERS);
  return teachers;
}

export async function countTeachersWithoutHours(db: Db, filter: TeacherFilter): Promise<number> {
  const { count } = await db
    .selectFrom('users')
    .select(sql<number>`count(*)`.as('count'))
    .where(passes(filter))
    .where(sql<boolean>`not exists (select from weekly_hours where teacher_id = users.id)`)
    .executeTakeFirstOrThrow();
  return count;
}

/** Works through the teachers a few at a time, so that neither the database nor the event loop is held for long. */
export async function mapTeacherTimes<Result>(
  db: Db,
  teachers: readonly Teacher[],
  range: Interval,
  work: (time: TeacherTime) => Result,
): Promise<Result[]> {
  const clockIn = wallClocks();
  const results: Result[] = [];
  for (const chunk of chunksFor(teachers, range)) {
    const ids = chunk.map(({ teacher }) => teacher.id);
    const meetings = await readMeetingTimes(db, 'teacherId', ids, range);
    const leave = groupBy(await readApprovedLeave(db, range, ids), ({ teacherId }) => teacherId);
    const done = await mapYielding(chunk, ({ teacher, timeZone, weeklyHours }) =>
      work({
        teacher,
        timeZone,
        hours: hoursDuring(weeklyHours, clockIn(timeZone), range),
        leave: (leave.get(teacher.id) ?? []).map(intervalOf),
        meetings: (meetings.get(teacher.id) ?? []).map(([start, end]) => ({
          start: Math.max(start, range.start),
          end: Math.min(end, range.end),
        })),
      }),
    );
    results.push(...done);
  }
  return results;
}

function passes({ teacherIds, subjectId }: TeacherFilter): RawBuilder<boolean> {
  const conditions = [
    IS_ACTIVE_TEACHER,
    teacherIds && isAnyOf('users.id', teacherIds),
    subjectId && teachesAnyOf([subjectId]),
  ];
  return sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}
