import { setHours } from '../../support/availability';
import { ok, type Client } from '../../support/client';
import type { HasId } from '../../support/replies';
import type { School } from '../../support/school';

export const FREE_SLOTS = `query ($input: FreeSlotsInput!) {
  freeSlots(input: $input) { teacher { id } weekday time }
}`;

/** An hour a week in January 2027, in UTC. */
export const JANUARY = { from: '2027-01-04', until: '2027-01-31', minutes: 60, timeZone: 'UTC' };

export async function addTeacher(school: School, hours: object[], timeZone = 'UTC') {
  const teacher = await school.add('TEACHER', { timeZone });
  await ok(setHours(teacher, teacher, hours));
  return teacher;
}

/** One teacher's, as `MONDAY 09:00`. */
export async function freeStarts(viewer: Client, teacher: HasId, search: object = {}) {
  const input = { ...JANUARY, teacherIds: [teacher.id], ...search };
  const { freeSlots } = await viewer.graphql(FREE_SLOTS, { input });
  return freeSlots.map(({ weekday, time }) => `${weekday} ${time}`);
}

export function enrolFrom(by: Client, batch: HasId, student: HasId, from: string) {
  return by.graphql(
    'mutation ($id: ID!, $input: EnrolInput!) { batchEnrol(id: $id, input: $input) { id } }',
    {
      id: batch.id,
      input: { studentIds: [student.id], from },
    },
  );
}
