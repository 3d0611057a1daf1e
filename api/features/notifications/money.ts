import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { isAbout, markRead, settle } from './entries';
import { notify, onePerPerson } from './notify';

export async function notifyPayers(
  tx: Transaction,
  { actor, invoiceIds }: Facts['InvoicesIssued'],
): Promise<void> {
  const invoices = await tx.db
    .selectFrom('invoices')
    .select(['id', 'payerId'])
    .where(isAnyOf('id', invoiceIds))
    .execute();
  const entries = invoices.map(({ id, payerId }) => ({
    userId: payerId,
    subjectIds: [id],
    title: msg('You have a new invoice'),
    link: `/invoices/${id}`,
  }));
  const merged = onePerPerson(entries, (count) => ({
    title: msg('You have {count, plural, one {# new invoice} other {# new invoices}}', { count }),
    link: '/invoices',
  }));
  await notify(tx, 'INVOICE_ISSUED', merged, { actorId: actor.id });
}

export function settleVoidedInvoice(tx: Transaction, { invoiceId }: Facts['InvoiceVoided']): Promise<void> {
  return settle(tx, ['INVOICE_ISSUED'], isAbout([invoiceId]));
}

/** Not among the kind's conditions: an invoice that credit pays as it is issued is still news. */
export function settlePaidInvoices(tx: Transaction, { invoiceIds }: Facts['InvoicesPaid']): Promise<void> {
  const anyUnpaid = sql`exists (select from invoices where id = any(subject_ids) and status = 'ISSUED')`;
  return markRead(tx, sql`kind = 'INVOICE_ISSUED' and ${isAbout(invoiceIds)} and not ${anyUnpaid}`);
}

export async function notifyPaidTeachers(
  tx: Transaction,
  { actor, statementIds }: Facts['PayStatementsClosed'],
): Promise<void> {
  const statements = await tx.db
    .selectFrom('payStatements')
    .select(['id', 'teacherId'])
    .where(isAnyOf('id', statementIds))
    .execute();
  const entries = statements.map(({ id, teacherId }) => ({
    userId: teacherId,
    subjectIds: [id],
    title: msg('Your pay statement is ready'),
    link: `/pay/${id}`,
  }));
  const merged = onePerPerson(entries, (count) => ({
    title: msg('{count, plural, one {# pay statement is} other {# pay statements are}} ready', { count }),
    link: '/pay',
  }));
  await notify(tx, 'PAY_STATEMENT', merged, { actorId: actor.id });
}
