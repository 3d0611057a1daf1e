import { z } from 'zod';
import { dateShape, idShape } from '../../../platform/shapes';
import { batchShape } from '../../batches';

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
