import { z } from 'zod';
import type { Db } from '../../platform/db/database';
import { personShape } from '../accounts';
import { intervalOf } from '../availability';
import type { Period } from '../school';
import { totalMinutes, without } from './intervals';
import { listTeachersWithHours, mapTeacherTimes, type TeacherTime } from './teachers';

export const bookedShareShape = z
  .object({
    teacher: personShape,
    availableMinutes: z.int(),
    leaveMinutes: z.int(),
    bookedMinutes: z.int(),
    outsideMinutes: z.int(),
    share: z.number().nullable(),
  })
  .meta({ id: 'BookedShare' });
export type BookedShare = z.infer<typeof bookedShareShape>;

/** One row for each active teacher who has stated their hours, by name. */
export async function readBookedShares(
  db: Db,
  period: Period,
  { teacherId, subjectId }: { teacherId?: string; subjectId?: string },
): Promise<BookedShare[]> {
  const teachers = await listTeachersWithHours(db, { teacherIds: teacherId ? [teacherId] : null, subjectId });
  return mapTeacherTimes(db, teachers, intervalOf({ startsAt: period.start, endsAt: period.end }), shareOf);
}

function shareOf({ teacher, hours, leave, meetings }: TeacherTime): BookedShare {
  const available = without(hours, leave);
  const availableMinutes = totalMinutes(available);
  const bookedMinutes = availableMinutes - totalMinutes(without(available, meetings));
  return {
    teacher,
    availableMinutes,
    leaveMinutes: totalMinutes(hours) - availableMinutes,
    bookedMinutes,
    outsideMinutes: totalMinutes(meetings) - bookedMinutes,
    share: availableMinutes > 0 ? bookedMinutes / availableMinutes : null,
  };
}
