import type { School } from '../../support/school';
import { addMeeting, addStaffedBatch } from '../../support/timetable';

export const NOW = '2027-03-01T12:00:00.000Z';
export const HOUR = 3_600_000;

/** A staffed batch, and a way to give it meetings that never clash. */
export async function addClassroom(school: School) {
  const people = await addStaffedBatch(school);
  const { batch, teacher } = people;
  let next = Date.parse('2027-02-01T00:00:00Z');

  return {
    ...people,
    /** In February unless told otherwise, and so long overdue. */
    meeting: (details: Record<string, unknown> = {}) =>
      addMeeting(school.root, { batch, teacher, start: (next += HOUR), ...details }),
  };
}

export type Classroom = Awaited<ReturnType<typeof addClassroom>>;

export function setSchool(
  school: School,
  settings: { coordinatorsMayApprove?: boolean; lockedThrough?: string | null },
) {
  return school.db.updateTable('school').set(settings).execute();
}
