import { ok } from '../../support/client';
import { addGuardian } from '../../support/families';
import type { School } from '../../support/school';
import { addBatch, addClass, meetingsOf } from '../../support/timetable';

/** A child's class, with or without a classmate, on the Mondays from 4 to 25 January 2027 at 10:00 UTC. */
export async function addLessons(school: School, size: 'alone' | 'group', childDetails = {}) {
  const coordinator = await school.add('COORDINATOR');
  const teacher = await school.add('TEACHER');
  const child = await school.add('STUDENT', { name: 'Sample child', timeZone: 'UTC', ...childDetails });
  const classmate = await school.add('STUDENT', { name: 'Sample classmate' });
  const parent = await addGuardian(school, [child]);
  const students = size === 'alone' ? [child] : [child, classmate];
  const batch = await addBatch(coordinator, { coordinators: [coordinator], students });
  const series = await addClass(coordinator, { batch, teacher });
  return {
    ...{ coordinator, teacher, child, classmate, parent, batch, series },
    meetings: series.meetings,
    statuses: async () => (await meetingsOf(school.root, series)).map((meeting) => meeting.status),
    absences: async () =>
      (await ok(school.root.get(`/api/absences?studentId=${child.id}&upcoming=true`))).nodes,
  };
}
