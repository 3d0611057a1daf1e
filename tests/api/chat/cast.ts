import { addRecord } from '../../support/people';
import type { School } from '../../support/school';
import { addBatch, addClass } from '../../support/timetable';

/** One batch with its coordinator, teacher and two students, and some people who have no tie to it. */
export async function addCast(school: School) {
  const coordinator = await school.add('COORDINATOR', { name: 'Coordinator' });
  const teacher = await school.add('TEACHER', { name: 'Teacher Zoé' });
  const stranger = await school.add('TEACHER', { name: 'Stranger' });
  const head = await school.add('ACADEMIC_HEAD', { name: 'Head' });
  const student = await school.add('STUDENT', { name: 'Student' });
  const classmate = await school.add('STUDENT', { name: 'Classmate' });
  await addRecord(school, 'STUDENT', { name: 'Unenrolled' });
  await addRecord(school, 'GUEST', { name: 'Guest' });
  const batch = await addBatch(coordinator, { coordinators: [coordinator], students: [student, classmate] });
  await addClass(coordinator, { batch, teacher });
  return { coordinator, teacher, stranger, head, student, classmate };
}
