import { DAY, HOUR } from '../../../api/platform/time';
import type { Rest } from '../../support/replies';
import { addBatch, addMeeting } from '../../support/timetable';
import { ADMINS, permissionCase, unique, type Case, type World } from './case';

export const SEEING = {
  all: [...ADMINS, 'ACADEMIC_HEAD', 'SUPER_TEACHER', 'COORDINATOR'],
  own: ['TEACHER', 'STUDENT'],
} satisfies Partial<Case>;
export const MANAGING = { all: ADMINS, own: ['COORDINATOR'] } satisfies Partial<Case>;

/** Years away from other features' fixtures, which have the same teachers. */
export const freeTime = (year = 2050) =>
  new Date(Date.UTC(year, 0, 1) + unique() * DAY + 10 * HOUR).toISOString();

export function ownBatch({ school, owners }: World) {
  const people = { coordinators: [owners.COORDINATOR], students: [owners.STUDENT] };
  return addBatch(school.root, { ...people, name: `Matrix batch ${unique()}.`, startDate: '2000-01-01' });
}

export async function ownMeeting(world: World, teacher = world.owners.TEACHER, start = freeTime()) {
  return addMeeting(world.school.root, { batch: await ownBatch(world), teacher, start });
}

/** A read by `?ids=`, which no root field mirrors. */
export function byIds(path: string, idOf: (meeting: Rest<'Meeting'>) => string) {
  return permissionCase({
    route: `GET ${path}`,
    ...SEEING,
    prepare: (world) => ownMeeting(world),
    rest: (meeting) => ({ path: `${path}?ids=${idOf(meeting)}` }),
    shows: idOf,
  });
}
