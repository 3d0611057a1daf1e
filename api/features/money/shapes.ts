import { z } from 'zod';
import { dateShape } from '../../platform/shapes';
import { decimalShape, currencyShape, moneyShape } from './amounts';

export const moneyKindShape = z.enum(['FEE', 'PAY'], 'Choose a fee or pay.');

export const throughShape = z.object({ through: dateShape });

export const amountFields = { amount: decimalShape, currency: currencyShape };

export const moneyLineShape = z
  .object({
    description: z.string(),
    amount: moneyShape,
    day: z.string(),
    minutes: z.int().nullable(),
    isCorrection: z.boolean(),
    meetingId: z.string().nullable(),
    summaryId: z.string().nullable(),
  })
  .meta({ id: 'MoneyLine' });
export type MoneyLine = z.infer<typeof moneyLineShape>;

export const documentLinesShape = z.array(z.object({ id: z.string(), lines: z.array(moneyLineShape) }));
export type DocumentLines = z.infer<typeof documentLinesShape>;
