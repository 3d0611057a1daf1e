import type { Selectable } from 'kysely';
import { z } from 'zod';
import { msg } from '../../../languages/server';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';
import { problem } from '../../platform/problems';
import { dateShape, clearable, textShape, nameShape } from '../../platform/shapes';
import { taxPercentShape, readSchool, updateSchool } from '../school';
import { keepCancellationTerms } from './cancellation-terms';
import { publishMoney } from './publish';

const MAX_PAYMENT_DAYS = 365;
const PAYMENT_DAYS = msg('Enter whole days, from 0 to {limit}.', { limit: MAX_PAYMENT_DAYS });

export type MoneySettings = Selectable<Tables['moneySettings']>;

export const moneySettingsShape = z
  .object({
    billFrom: z.string().nullable(),
    chargeLateCancellations: z.boolean(),
    payLateCancellations: z.boolean(),
    paymentDays: z.int(),
    taxPercent: z.string(),
    address: z.string().nullable(),
    taxNumber: z.string().nullable(),
    howToPay: z.string().nullable(),
    logoId: z.string().nullable(),
  })
  .meta({ id: 'MoneySettings' });

export const moneySettingsChangeShape = z.object({
  billFrom: dateShape.nullish(),
  chargeLateCancellations: z.boolean().nullish(),
  payLateCancellations: z.boolean().nullish(),
  paymentDays: z
    .int(problem(PAYMENT_DAYS))
    .min(0, problem(PAYMENT_DAYS))
    .max(MAX_PAYMENT_DAYS, problem(PAYMENT_DAYS))
    .nullish(),
  taxPercent: taxPercentShape.nullish(),
  address: clearable(textShape),
  taxNumber: clearable(nameShape),
  howToPay: clearable(textShape),
});

export function readMoneySettings(db: Db): Promise<MoneySettings> {
  return db.selectFrom('moneySettings').selectAll().executeTakeFirstOrThrow();
}

/** Every change to money starts here, so each sees all that came before it, and numbers have no gaps. */
export function lockBooks(tx: Transaction): Promise<MoneySettings> {
  return tx.db.selectFrom('moneySettings').selectAll().forUpdate().executeTakeFirstOrThrow();
}

export async function updateMoneySettings(
  tx: Transaction,
  { taxPercent, ...change }: z.infer<typeof moneySettingsChangeShape>,
): Promise<z.infer<typeof moneySettingsShape>> {
  const before = await lockBooks(tx);
  const chargeLateCancellations = change.chargeLateCancellations ?? before.chargeLateCancellations;
  const payLateCancellations = change.payLateCancellations ?? before.payLateCancellations;
  const termsChange =
    chargeLateCancellations !== before.chargeLateCancellations ||
    payLateCancellations !== before.payLateCancellations;
  if (termsChange) await keepCancellationTerms(tx, (await readSchool(tx.db)).noticeHours);

  const after = await tx.db
    .updateTable('moneySettings')
    .set({
      ...change,
      chargeLateCancellations,
      payLateCancellations,
      paymentDays: change.paymentDays ?? before.paymentDays,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const school = taxPercent == null ? await readSchool(tx.db) : await updateSchool(tx, { taxPercent });
  await publishMoney(tx);
  return { ...after, taxPercent: school.taxPercent };
}
