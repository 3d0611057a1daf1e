import { sql, type NotNull } from 'kysely';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { forbidden } from '../../../platform/refusals';
import { sumOf } from '../amounts';

/** What one payer is billed and pays in one currency. */
export interface PayerAccount {
  payerId: string;
  currency: string;
}

export function accountKey({ payerId, currency }: PayerAccount): string {
  return `${payerId} ${currency}`;
}

export function assertMayReadAccount(actor: Actor, payerId: string): void {
  if (payerId !== actor.id && !mayAll(actor, 'INVOICES_READ')) throw forbidden();
}

/** By currency, what was invoiced, less what was credited and paid. Below zero is credit. */
export async function readBalances(db: Db, payerId: string): Promise<{ currency: string; amount: number }[]> {
  const { rows } = await sql<{ currency: string; amount: number }>`
    select currency, sum(amount) as amount from (
      select currency, case when status = 'VOID' then 0 else total end as amount
      from invoices where payer_id = ${payerId} and status <> 'DRAFT'
      union all
      select currency, case when reversed_on is null then -amount else 0 end from payments where payer_id = ${payerId}
    ) as entries
    group by currency order by currency
  `.execute(db);
  return rows;
}

/** Below zero where the payer owes. */
export async function readCredit(db: Db, { payerId, currency }: PayerAccount): Promise<number> {
  const balances = await readBalances(db, payerId);
  return -sumOf(balances.filter((balance) => balance.currency === currency));
}

/**
 * Shares an account's money out afresh among its invoices: each payment to the invoice that it names, and the rest to
 * the oldest. Nothing else stores the shares, so a void, a reversal or a refund needs no undoing.
 */
export async function settleAccount(tx: Transaction, { payerId, currency }: PayerAccount): Promise<void> {
  const payments = await tx.db
    .selectFrom('payments')
    .select(['amount', 'invoiceId'])
    .where('payerId', '=', payerId)
    .where('currency', '=', currency)
    .where('reversedOn', 'is', null)
    .execute();
  const invoices = await tx.db
    .selectFrom('invoices')
    .select(['id', 'total as amount', 'paid', 'status'])
    .where('payerId', '=', payerId)
    .where('currency', '=', currency)
    .where('status', 'in', ['ISSUED', 'PAID'])
    .orderBy('number')
    .$narrowType<{ amount: NotNull }>()
    .execute();

  const shares = invoices.map((invoice) => {
    const named = sumOf(payments.filter((payment) => payment.invoiceId === invoice.id));
    return { invoice, amount: Math.max(Math.min(named, invoice.amount), 0) };
  });
  // An invoice whose corrections outweigh its fees is money for the others.
  let left = sumOf(payments) - sumOf(shares) - sumOf(invoices.filter((invoice) => invoice.amount < 0));

  const newlyPaidIds: string[] = [];
  for (const { invoice, amount: named } of shares) {
    const unnamed = Math.max(Math.min(invoice.amount - named, left), 0);
    left -= unnamed;
    const paid = named + unnamed;
    const status = paid >= invoice.amount ? 'PAID' : 'ISSUED';
    if (paid === invoice.paid && status === invoice.status) continue;
    await tx.db.updateTable('invoices').set({ paid, status }).where('id', '=', invoice.id).execute();
    if (status === 'PAID' && invoice.status !== 'PAID') newlyPaidIds.push(invoice.id);
  }
  if (newlyPaidIds.length > 0) await announce(tx, 'InvoicesPaid', { invoiceIds: newlyPaidIds });
}
