import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { badField, badInput, notFound } from '../../../platform/refusals';
import { DAY, shift } from '../../../platform/time';
import { wallClocks } from '../../../platform/wall-clock';
import { personAt } from '../../accounts';
import { assertReaches } from '../policy';
import { assertEndsAfterStart } from '../ranges';
import { IS_ACTIVE_TEACHER, TEACHES } from '../teachers';
import { hoursDuring, intervalOf, type Interval } from './intervals';
import type { Availability, HoursQuery, StatedHours } from './shapes';

const MAX_RANGE_DAYS = 100;
const MAX_SPANS = 20_000;

export async function readAvailability(db: Db, actor: Actor, teacherId: string): Promise<Availability> {
  assertReaches(actor, 'AVAILABILITY_SEE', teacherId);
  const { slots, active, ...found } = await db
    .selectFrom('users')
    .leftJoin('weeklyHours', 'weeklyHours.teacherId', 'users.id')
    .select([personAt('users.id').as('teacher'), 'timeZone', 'active', 'slots'])
    .where('users.id', '=', teacherId)
    .where(TEACHES)
    .executeTakeFirstOrThrow(() => notFound(msg('teacher')));
  const subjects = await db
    .selectFrom('subjects')
    .innerJoin('teacherSubjects', 'teacherSubjects.subjectId', 'subjects.id')
    .selectAll('subjects')
    .where('teacherId', '=', teacherId)
    .orderBy('name')
    .execute();
  const canEdit = active && (teacherId === actor.id || mayAll(actor, 'AVAILABILITY_MANAGE'));
  return { ...found, slots: slots ?? [], subjects, canEdit };
}

/** By teacher: all who are active, or some of them. One who has stated no hours has no entry. */
export async function readStatedHours(
  db: Db,
  range: Interval,
  teacherIds?: readonly string[],
): Promise<Map<string, Interval[]>> {
  const teachers = await db
    .selectFrom('weeklyHours')
    .innerJoin('users', 'users.id', 'weeklyHours.teacherId')
    .select(['teacherId', 'timeZone', 'slots'])
    .where(IS_ACTIVE_TEACHER)
    .where(teacherIds ? isAnyOf('teacherId', teacherIds) : sql<boolean>`true`)
    .execute();
  const clockIn = wallClocks();
  return new Map(
    teachers.map(({ teacherId, timeZone, slots }) => [
      teacherId,
      hoursDuring(slots, clockIn(timeZone), range),
    ]),
  );
}

export async function listStatedHours(db: Db, actor: Actor, query: HoursQuery): Promise<StatedHours[]> {
  const { from, to } = query;
  assertEndsAfterStart(from, to, 'to');
  if (to > shift(from, MAX_RANGE_DAYS * DAY)) {
    throw badField('to', msg('Ask for at most {limit} days at a time.', { limit: MAX_RANGE_DAYS }));
  }
  const teacherIds = mayAll(actor, 'AVAILABILITY_SEE')
    ? query.teacherIds
    : (query.teacherIds ?? [actor.id]).filter((id) => id === actor.id);
  const hours = await readStatedHours(db, intervalOf({ startsAt: from, endsAt: to }), teacherIds);
  if ([...hours.values()].flat().length > MAX_SPANS) {
    throw badInput(msg('That is too many hours to list. Ask for fewer days or fewer teachers.'));
  }

  const teachers = await db
    .selectFrom('users')
    .select(personAt('users.id').as('teacher'))
    .where(isAnyOf('id', [...hours.keys()]))
    .orderBy('name')
    .execute();
  return teachers.map(({ teacher }) => ({
    teacher,
    spans: (hours.get(teacher.id) ?? []).map(({ start, end }) => ({
      start: new Date(start).toISOString(),
      end: new Date(end).toISOString(),
    })),
  }));
}
