import { Temporal } from 'temporal-polyfill';
import { approveLeave, requestLeave, setHours, setTeacherSubjects } from '../../api/features/availability';
import { createHoliday } from '../../api/features/classes';
import type { Actor } from '../../api/platform/access/permissions';
import { addDays, dayOf } from '../../api/platform/time';
import { WEEKDAYS } from '../../api/platform/wall-clock';
import type { PersonKey } from './sample-people';
import type { Stage } from './stage';
import type { Course } from './timetable';

/** Sample data: each day's hours in the teacher's own zone, which hold all their classes, and what they can teach. */
const SAMPLE_HOURS: readonly { teacher: PersonKey; time: string; hours: number; subjects: string[] }[] = [
  { teacher: 'teacher', time: '14:00', hours: 7, subjects: ['Mathematics', 'Physics'] },
  { teacher: 'superteacher', time: '15:00', hours: 6, subjects: ['Biology', 'Mathematics', 'Physics'] },
  { teacher: 'jonas', time: '10:00', hours: 9, subjects: ['Mathematics', 'Physics'] },
  { teacher: 'grace', time: '08:00', hours: 6, subjects: ['English'] },
  { teacher: 'leila', time: '14:00', hours: 6, subjects: ['Arabic', 'English'] },
];

/** Teachers' hours, one leave that waits to be settled, one that waits for a decision, and a holiday. */
export async function addPlanning({ tx, cast }: Stage, courses: readonly Course[]): Promise<void> {
  const syllabuses = courses.map((course) => course.syllabus);
  for (const { teacher, time, hours, subjects } of SAMPLE_HOURS) {
    const actor = cast[teacher];
    const slots = WEEKDAYS.map((weekday) => ({ weekday, time, minutes: hours * 60 }));
    const subjectIds = syllabuses.filter(({ name }) => subjects.includes(name)).map(({ id }) => id);
    await setHours(tx, actor, actor.id, slots);
    await setTeacherSubjects(tx, actor, actor.id, subjectIds);
  }

  const dayIn = (days: number): string => addDays(dayOf(tx.now, 'UTC'), days);
  function askForLeave(actor: Actor, startsIn: number, endsIn: number): Promise<{ id: string }> {
    const midnight = (days: number): string =>
      new Date(
        Temporal.PlainDate.from(dayIn(days)).toZonedDateTime(actor.timeZone).epochMilliseconds,
      ).toISOString();
    const span = { start: midnight(startsIn), end: midnight(endsIn) };
    return requestLeave(tx, actor, { teacherId: actor.id, reasonId: 'teacher-leave', ...span });
  }
  await approveLeave(tx, cast.coordinator, (await askForLeave(cast.jonas, 9, 16)).id);
  await askForLeave(cast.grace, 18, 21);

  await createHoliday(tx, cast.admin, { name: 'Mid-term break', from: dayIn(30), until: dayIn(32) });
}
