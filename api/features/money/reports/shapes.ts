import { z } from 'zod';
import { dateShape } from '../../../platform/shapes';
import { personShape } from '../../accounts';
import { moneyShape } from '../amounts';

export const agedDebtShape = z
  .object({
    payer: personShape,
    notDue: moneyShape,
    upTo30: moneyShape,
    upTo60: moneyShape,
    upTo90: moneyShape,
    over90: moneyShape,
    total: moneyShape,
  })
  .meta({ id: 'AgedDebt' });
export type AgedDebt = z.infer<typeof agedDebtShape>;

export const agedTotalsShape = z
  .object(agedDebtShape.omit({ payer: true }).shape)
  .meta({ id: 'AgedDebtTotals' });
export type AgedTotals = z.infer<typeof agedTotalsShape>;

export const accountEntryShape = z
  .object({
    day: z.string(),
    kind: z.enum(['INVOICE', 'CREDIT_NOTE', 'PAYMENT', 'REFUND', 'REVERSAL']),
    description: z.string(),
    invoiceId: z.string().nullable(),
    paymentId: z.string().nullable(),
    isReversed: z.boolean(),
    amount: moneyShape,
    balance: moneyShape,
  })
  .meta({ id: 'AccountEntry' });
export type AccountEntry = z.infer<typeof accountEntryShape>;

export const incomeRowShape = z
  .object({
    key: z.string().nullable(),
    name: z.string(),
    income: moneyShape,
    pay: moneyShape,
    margin: moneyShape,
  })
  .meta({ id: 'IncomeRow' });
export type IncomeRow = z.infer<typeof incomeRowShape>;

export const incomeGroupingShape = z.enum(['MONTH', 'BATCH', 'TEACHER']);

export const incomeQueryShape = z.object({ from: dateShape, until: dateShape, by: incomeGroupingShape });
export type IncomeQuery = z.infer<typeof incomeQueryShape>;
