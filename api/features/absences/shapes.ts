import { z } from 'zod';
import { pageQueryShape } from '../../platform/db/paging';
import { clearable, dateShape, flagShape, idShape, textShape } from '../../platform/shapes';
import { personShape } from '../accounts';
import { reasonShape } from '../lookups';

const reportShape = z.object({
  id: z.string(),
  student: personShape,
  reason: reasonShape,
  note: z.string().nullable(),
  reportedBy: personShape.nullable(),
  reportedAt: z.string(),
  canWithdraw: z.boolean(),
});

export const absenceShape = reportShape
  .extend({ meetingId: z.string(), late: z.boolean(), cancelledMeeting: z.boolean() })
  .meta({ id: 'Absence' });
export type Absence = z.infer<typeof absenceShape>;

export const absencePeriodShape = reportShape
  .extend({
    from: z.string(),
    until: z.string(),
    timeZone: z.string(),
    everyBatch: z.boolean(),
    meetingCount: z.int(),
  })
  .meta({ id: 'AbsencePeriod' });
export type AbsencePeriod = z.infer<typeof absencePeriodShape>;

export const studentQueryShape = z.object({ studentId: idShape.optional() });

export const absenceQueryShape = studentQueryShape.extend({
  ...pageQueryShape.shape,
  upcoming: flagShape.optional(),
});
export type AbsenceQuery = z.infer<typeof absenceQueryShape>;

const whoAndWhyShape = z.object({
  studentId: idShape,
  reasonId: z.string().max(100),
  note: clearable(textShape),
});
export type WhoAndWhy = z.infer<typeof whoAndWhyShape>;

export const newAbsenceShape = whoAndWhyShape.extend({ meetingId: idShape });
export type NewAbsence = z.infer<typeof newAbsenceShape>;

export const newPeriodShape = whoAndWhyShape.extend({ from: dateShape, until: dateShape });
export type NewPeriod = z.infer<typeof newPeriodShape>;
