import { z } from 'zod';
import { msg } from '../../../../languages/server';
import { problem } from '../../../platform/problems';
import { commaListShape, idShape, instantShape } from '../../../platform/shapes';
import { WEEKDAYS } from '../../../platform/wall-clock';
import { subjectShape } from '../../academics';
import { personShape } from '../../accounts';

/** Every other half hour of a week. */
const MAX_SLOTS = 168;
const MAX_SUBJECTS = 200;
const LENGTH = msg('A stretch of hours lasts 15 minutes to 24 hours.');

const slotShape = z.object({
  weekday: z.enum(WEEKDAYS, 'Choose a day of the week.'),
  time: z.iso.time({ precision: -1, ...problem(msg('Enter a time, such as 17:30.')) }),
  minutes: z.int(problem(LENGTH)).min(15, problem(LENGTH)).max(1440, problem(LENGTH)),
});
export type HoursSlot = z.infer<typeof slotShape>;

export const hoursInputShape = z.object({
  slots: z
    .array(slotShape)
    .max(MAX_SLOTS, problem(msg('A week has at most {limit} stretches of hours.', { limit: MAX_SLOTS }))),
});

export const subjectsInputShape = z.object({
  subjectIds: z
    .array(idShape)
    .max(MAX_SUBJECTS, problem(msg('Choose at most {limit} subjects.', { limit: MAX_SUBJECTS }))),
});

export const availabilityShape = z
  .object({
    teacher: personShape,
    timeZone: z.string(),
    slots: z.array(slotShape),
    subjects: z.array(subjectShape),
    canEdit: z.boolean(),
  })
  .meta({ id: 'Availability' });
export type Availability = z.infer<typeof availabilityShape>;

export const hoursQueryShape = z.object({
  from: instantShape,
  to: instantShape,
  teacherIds: commaListShape(idShape).optional(),
});
export type HoursQuery = z.infer<typeof hoursQueryShape>;

export const statedHoursShape = z
  .object({ teacher: personShape, spans: z.array(z.object({ start: z.string(), end: z.string() })) })
  .meta({ id: 'StatedHours' });
export type StatedHours = z.infer<typeof statedHoursShape>;
