import { z } from 'zod';
import { msg } from '../../../../languages/server';
import { problem } from '../../../platform/problems';
import { dateShape, idShape, nameShape } from '../../../platform/shapes';
import { batchShape } from '../../batches';

const MAX_BATCHES = 2000;

export const newHolidayShape = z.object({
  name: nameShape,
  from: dateShape,
  until: dateShape,
  /** Left out, it is every batch that the actor manages. */
  batchIds: z
    .array(idShape)
    .min(1, problem(msg('Choose at least one batch.')))
    .max(MAX_BATCHES)
    .nullish(),
});
export type NewHoliday = z.infer<typeof newHolidayShape>;

export const holidayShape = z
  .object({
    id: z.string(),
    name: z.string(),
    from: z.string(),
    until: z.string(),
    allBatches: z.boolean(),
    batches: z.array(batchShape),
    canManage: z.boolean(),
  })
  .meta({ id: 'Holiday' });
export type Holiday = z.infer<typeof holidayShape>;

export const holidayQueryShape = z.object({
  from: dateShape.optional(),
  until: dateShape.optional(),
  batchId: idShape.optional(),
});
export type HolidayQuery = z.infer<typeof holidayQueryShape>;
