import { z } from 'zod';
import { msg } from '../../../languages/server';
import { pageQueryShape } from '../../platform/db/paging';
import { problem } from '../../platform/problems';
import { dateShape, flagShape, idShape, nameShape, searchShape, timeZoneShape } from '../../platform/shapes';
import { personShape } from '../accounts';

export const MAX_BATCH_SIZE = 500;
const MAX_COORDINATORS = 20;

const categoryShape = z.enum(['ONE_TO_ONE', 'GROUP', 'TRIAL'], 'Choose One-to-one, Group or Trial.');

/** Small enough to embed wherever a batch is named. Its people and classes are read by `?ids=`. */
export const batchShape = z
  .object({
    id: z.string(),
    name: z.string(),
    category: categoryShape,
    timeZone: z.string(),
    startDate: z.string(),
    endDate: z.string().nullable(),
    archived: z.boolean(),
  })
  .meta({ id: 'Batch' });
export type Batch = z.infer<typeof batchShape>;

export const rosterShape = z.object({
  id: z.string(),
  coordinators: z.array(personShape),
  students: z.array(personShape),
  canManage: z.boolean(),
});
export type Roster = z.infer<typeof rosterShape>;

export const enrolmentShape = z
  .object({
    id: z.string(),
    batchId: z.string(),
    student: personShape,
    from: z.string(),
    until: z.string().nullable(),
  })
  .meta({ id: 'Enrolment' });
export type Enrolment = z.infer<typeof enrolmentShape>;

const coordinatorIdsShape = z
  .array(idShape)
  .max(
    MAX_COORDINATORS,
    problem(msg('A batch has at most {limit} coordinators.', { limit: MAX_COORDINATORS })),
  );

const studentIdsShape = z
  .array(idShape)
  .max(MAX_BATCH_SIZE, problem(msg('A batch holds at most {limit} students.', { limit: MAX_BATCH_SIZE })));

export const newBatchShape = z.object({
  name: nameShape,
  category: categoryShape.nullish(),
  coordinatorIds: coordinatorIdsShape,
  studentIds: studentIdsShape,
  timeZone: timeZoneShape,
  startDate: dateShape,
  endDate: dateShape.nullish(),
});
export type NewBatch = z.infer<typeof newBatchShape>;

export const batchEditShape = z.object({
  id: idShape,
  name: nameShape.nullish(),
  category: categoryShape.nullish(),
  coordinatorIds: coordinatorIdsShape.nullish(),
  timeZone: timeZoneShape.nullish(),
  startDate: dateShape.nullish(),
  /** Null takes the end away. */
  endDate: dateShape.nullish(),
  archived: z.boolean().nullish(),
});
export type BatchEdit = z.infer<typeof batchEditShape>;

export const newEnrolmentsShape = z.object({
  studentIds: studentIdsShape.min(1, problem(msg('Choose at least one student.'))),
  from: dateShape.nullish(),
  until: dateShape.nullish(),
});
export type NewEnrolments = z.infer<typeof newEnrolmentsShape>;

export const enrolmentEditShape = z.object({ from: dateShape.nullish(), until: dateShape.nullish() });
export type EnrolmentEdit = z.infer<typeof enrolmentEditShape>;

export const batchListShape = pageQueryShape.extend({
  search: searchShape.optional(),
  archived: flagShape.optional(),
  category: categoryShape.optional(),
  studentId: idShape.optional(),
  managed: flagShape.optional(),
});
export type BatchList = z.infer<typeof batchListShape>;
