import type { Selectable } from 'kysely';
import { z } from 'zod';
import { msg } from '../../../../languages/server';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { mapPage, pageQueryShape, readPage, type Page } from '../../../platform/db/paging';
import type { Tables } from '../../../platform/db/tables';
import { notFound, conflict, badField } from '../../../platform/refusals';
import { idShape, dateShape, clearable, nameShape } from '../../../platform/shapes';
import { dayOf } from '../../../platform/time';
import { personAt, personShape, type Person } from '../../accounts';
import { moneyShape, toMoney, toUnits, type Money } from '../amounts';
import { publishMoney } from '../publish';
import { lockBooks } from '../settings';
import { amountFields } from '../shapes';
import { assertMayReadAccount, settleAccount, readBalances, readCredit, type PayerAccount } from './accounts';

export const paymentShape = z
  .object({
    id: z.string(),
    payer: personShape,
    /** Below zero for a refund. */
    amount: moneyShape,
    paidOn: z.string(),
    invoiceId: z.string().nullable(),
    note: z.string().nullable(),
    reversedOn: z.string().nullable(),
    reversalReason: z.string().nullable(),
  })
  .meta({ id: 'Payment' });
type Payment = z.infer<typeof paymentShape>;

export const newRefundShape = z.object({
  id: idShape,
  payerId: idShape,
  ...amountFields,
  paidOn: dateShape,
  note: clearable(nameShape),
});
export const newPaymentShape = newRefundShape.extend({ invoiceId: idShape.nullish() });
type NewPayment = z.infer<typeof newPaymentShape>;

export const paymentQueryShape = pageQueryShape.extend({ payerId: idShape.optional() });

type PaymentRow = Selectable<Tables['payments']> & { payer: Person };

const PAYER = personAt('payments.payerId').as('payer');

export function recordPayment(tx: Transaction, input: NewPayment): Promise<Payment> {
  return record(tx, input, positiveUnits(input));
}

/** Money given back, which cannot be more than the payer's credit. */
export function recordRefund(tx: Transaction, input: z.infer<typeof newRefundShape>): Promise<Payment> {
  return record(tx, input, -positiveUnits(input));
}

/** For a payment or refund that was entered by mistake. It stays on the payer's statement, and counts for nothing. */
export async function reversePayment(
  tx: Transaction,
  actor: Actor,
  id: string,
  reason: string,
): Promise<Payment> {
  await lockBooks(tx);
  const payment = await findPayment(tx.db, id);
  if (!payment) throw notFound(msg('payment'));
  if (payment.reversedOn) throw conflict(msg('This payment has already been reversed.'));

  const reversal = { reversedOn: dayOf(tx.now, actor.school.timeZone), reversalReason: reason };
  await tx.db.updateTable('payments').set(reversal).where('id', '=', id).execute();
  await settleAccount(tx, payment);
  await publishMoney(tx, [payment.payerId]);
  return toPayment({ ...payment, ...reversal });
}

/** The latest first. */
export async function listPayments(
  db: Db,
  actor: Actor,
  { payerId, ...page }: z.infer<typeof paymentQueryShape>,
): Promise<Page<Payment>> {
  let payments = db.selectFrom('payments').selectAll().select(PAYER);
  if (payerId) payments = payments.where('payerId', '=', payerId);
  if (!mayAll(actor, 'INVOICES_READ')) payments = payments.where('payerId', '=', actor.id);
  return mapPage(
    await readPage(payments, { by: ['paidOn', 'recordedAt', 'id'], descending: true }, page),
    toPayment,
  );
}

export async function readBalance(db: Db, actor: Actor, payerId: string): Promise<Money[]> {
  assertMayReadAccount(actor, payerId);
  return (await readBalances(db, payerId)).map(({ amount, currency }) => toMoney(amount, currency));
}

/** Sending an id again answers the first payment, and records nothing. */
async function record(tx: Transaction, input: NewPayment, amount: number): Promise<Payment> {
  const { id, payerId, currency, paidOn, invoiceId = null } = input;
  await lockBooks(tx);
  const first = await findPayment(tx.db, id);
  if (first) {
    const isSame =
      first.payerId === payerId &&
      first.amount === amount &&
      first.currency === currency &&
      first.paidOn === paidOn &&
      first.invoiceId === invoiceId;
    if (isSame) return toPayment(first);
    throw conflict(msg('Another payment has this id. Choose a new one.'), 'id');
  }

  await tx.db
    .selectFrom('users')
    .select('id')
    .where('id', '=', payerId)
    .executeTakeFirstOrThrow(() => badField('payerId', msg('That person was not found.')));
  if (invoiceId) await assertPayable(tx.db, invoiceId, input);
  if (amount < 0) await assertInCredit(tx.db, input, -amount);

  const payment = await tx.db
    .insertInto('payments')
    .values({ ...input, amount, recordedAt: tx.now })
    .returningAll()
    .returning(PAYER)
    .executeTakeFirstOrThrow();
  await settleAccount(tx, payment);
  await publishMoney(tx, [payerId]);
  return toPayment(payment);
}

function positiveUnits(money: Money): number {
  const units = toUnits(money);
  if (units <= 0) throw badField('amount', msg('Enter an amount above zero.'));
  return units;
}

async function assertPayable(db: Db, invoiceId: string, { payerId, currency }: PayerAccount): Promise<void> {
  const invoice = await db.selectFrom('invoices').selectAll().where('id', '=', invoiceId).executeTakeFirst();
  if (invoice?.payerId !== payerId) {
    throw badField('invoiceId', msg("That is not one of this payer's invoices."));
  }
  if (invoice.currency !== currency) {
    throw badField('currency', msg('That invoice is in {currency}.', { currency: invoice.currency }));
  }
  if (invoice.status === 'DRAFT' || invoice.status === 'VOID') {
    throw conflict(
      invoice.status === 'DRAFT'
        ? msg('That invoice is still a draft. Record the payment without it.')
        : msg('That invoice is void. Record the payment without it.'),
      'invoiceId',
    );
  }
}

async function assertInCredit(db: Db, { payerId, currency }: PayerAccount, refund: number): Promise<void> {
  const credit = Math.max(await readCredit(db, { payerId, currency }), 0);
  if (refund > credit) {
    throw badField(
      'amount',
      msg("The payer's credit is {amount} {currency}.", {
        amount: toMoney(credit, currency).amount,
        currency,
      }),
    );
  }
}

function findPayment(db: Db, id: string): Promise<PaymentRow | undefined> {
  return db.selectFrom('payments').selectAll().select(PAYER).where('id', '=', id).executeTakeFirst();
}

function toPayment(row: PaymentRow): Payment {
  return { ...row, amount: toMoney(row.amount, row.currency) };
}
