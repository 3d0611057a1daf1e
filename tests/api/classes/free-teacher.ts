import type { School } from '../../support/school';
import { addBatch, addClass, classInput, slot } from '../../support/timetable';

/** A new teacher and an empty batch, with ways to book the one for the other. */
export async function addFreeTeacher(school: School, batchInput = {}) {
  const teacher = await school.add('TEACHER');
  const batch = await addBatch(school.root, batchInput);
  return {
    teacher,
    batch,
    book: (details: object = {}) => addClass(school.root, { batch, teacher, ...details }),
    attempt: (details: object) =>
      school.root.post('/api/classes/add', classInput({ batch, teacher, ...details })),
  };
}

/** The dates and slot of a class that meets once. */
export const on = (day: string, weekday: string, time: string, timeZone: string) => ({
  from: day,
  until: day,
  timeZone,
  slots: [slot(weekday, time)],
});
