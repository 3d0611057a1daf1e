import { z } from 'zod';
import { pageQueryShape } from '../../../platform/db/paging';
import { clearable, flagShape, idShape, instantShape, textShape } from '../../../platform/shapes';
import { subjectShape } from '../../academics';
import { personShape } from '../../accounts';
import { newHolidayShape } from '../../availability';
import { batchShape } from '../../batches';
import { reasonShape } from '../../lookups';
import { minutesShape, platformShape } from './class';

export const MAX_STARTED_MEETINGS = 200;

export const meetingStatusShape = z.enum([
  'SCHEDULED',
  'RESCHEDULED',
  'COMPLETED',
  'CANCELLED',
  'STUDENT_NO_SHOW',
  'TEACHER_NO_SHOW',
]);

export const meetingShape = z
  .object({
    id: z.string(),
    classId: z.string(),
    name: z.string(),
    start: z.string(),
    end: z.string(),
    originalStart: z.string(),
    timeZone: z.string(),
    status: meetingStatusShape,
    version: z.int(),
    teacher: personShape,
    substitute: z.boolean(),
    batch: batchShape,
    subjects: z.array(subjectShape),
    platform: platformShape,
    joinLink: z.string().nullable(),
    details: z.string().nullable(),
    reason: reasonShape.nullable(),
    note: z.string().nullable(),
    makesUpForId: z.string().nullable(),
    makeUpId: z.string().nullable(),
    wards: z.array(personShape),
    canMove: z.boolean(),
    canManage: z.boolean(),
  })
  .meta({ id: 'Meeting' });
export type Meeting = z.infer<typeof meetingShape>;

export const meetingFilterShape = z.object({
  batchId: idShape.optional(),
  teacherId: idShape.optional(),
  subjectId: idShape.optional(),
  studentId: idShape.optional(),
  mine: flagShape.optional(),
});
export type MeetingFilter = z.infer<typeof meetingFilterShape>;

export const calendarQueryShape = meetingFilterShape.extend({ from: instantShape, to: instantShape });

export const upcomingQueryShape = meetingFilterShape.extend(pageQueryShape.shape);
export type UpcomingQuery = z.infer<typeof upcomingQueryShape>;

export const upcomingOrCancelledQueryShape = upcomingQueryShape.extend({ cancelled: flagShape.optional() });

export const cancelledQueryShape = upcomingQueryShape.extend({
  from: instantShape.optional(),
  to: instantShape.optional(),
  noShows: flagShape.optional(),
  madeUp: flagShape.optional(),
});
export type CancelledQuery = z.infer<typeof cancelledQueryShape>;

const reasonIdShape = z.string().max(100);
const noteShape = clearable(textShape);

export const cancellationShape = z.object({ reasonId: reasonIdShape, note: noteShape });
export type Cancellation = z.infer<typeof cancellationShape>;

export const newTimeShape = z.object({ start: instantShape, minutes: minutesShape.nullish() });

export const rescheduleShape = cancellationShape.extend(newTimeShape.shape);
export type Reschedule = z.infer<typeof rescheduleShape>;

export const restorationShape = z.object({ note: noteShape });
export type Restoration = z.infer<typeof restorationShape>;

export const noShowShape = z.object({ reasonId: reasonIdShape.nullish(), note: noteShape });
export type NoShow = z.infer<typeof noShowShape>;

export const coverShape = z.object({ teacherId: idShape, note: noteShape });
export type Cover = z.infer<typeof coverShape>;

export const makeUpShape = newTimeShape.extend({ teacherId: idShape.nullish(), note: noteShape });
export type MakeUp = z.infer<typeof makeUpShape>;

export const holidayDaysShape = newHolidayShape.omit({ name: true }).extend({
  /** The days are a kept holiday's, and so are counted in each batch's zone and not in each class's. */
  kept: z.boolean().nullish(),
});
export type HolidayDays = z.infer<typeof holidayDaysShape>;

export const holidayScopeShape = holidayDaysShape.extend({
  /** Of the meetings that have started, only these are cancelled. Left out, all are. */
  startedMeetingIds: z.array(idShape).max(MAX_STARTED_MEETINGS).nullish(),
});
export type HolidayScope = z.infer<typeof holidayScopeShape>;

export const holidayCancellationShape = holidayScopeShape
  .omit({ kept: true })
  .extend({ reasonId: reasonIdShape.nullish(), note: noteShape });
export type HolidayCancellation = z.infer<typeof holidayCancellationShape>;
