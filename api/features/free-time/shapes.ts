import { z } from 'zod';
import { msg } from '../../../languages/server';
import { problem } from '../../platform/problems';
import { dateShape, idShape, timeZoneShape } from '../../platform/shapes';
import { WEEKDAYS } from '../../platform/wall-clock';
import { personShape } from '../accounts';
import { minutesShape } from '../classes';

export const MAX_TEACHERS = 1000;
export const TOO_MANY_TEACHERS = msg('Choose at most {limit, number} teachers, or a subject.', {
  limit: MAX_TEACHERS,
});

export const timeSearchShape = z.object({
  from: dateShape,
  until: dateShape,
  minutes: minutesShape,
  timeZone: timeZoneShape,
  teacherIds: z.array(idShape).max(MAX_TEACHERS, problem(TOO_MANY_TEACHERS)).nullish(),
  subjectId: idShape.nullish(),
  batchId: idShape.nullish(),
});
export type TimeSearch = z.infer<typeof timeSearchShape>;

const weeklyStartShape = z.object({ weekday: z.enum(WEEKDAYS), time: z.string() });
export type WeeklyStart = z.infer<typeof weeklyStartShape>;

export const freeTimesShape = z
  .object({
    teachers: z.array(
      z.object({ teacher: personShape, timeZone: z.string(), slots: z.array(weeklyStartShape) }),
    ),
    teachersWithoutHours: z.int(),
    studentTimeZones: z.array(z.string()),
  })
  .meta({ id: 'FreeTimes' });
export type FreeTimes = z.infer<typeof freeTimesShape>;
