import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { announce, type Transaction, type Write } from '../../../platform/actions/transaction';
import { chunksOf } from '../../../platform/chunks';
import { isAnyOf } from '../../../platform/db/expressions';
import { Refusal, conflict } from '../../../platform/refusals';
import { dayOf, addDays } from '../../../platform/time';
import { taxOn, sumOf } from '../amounts';
import type { OpenLine } from '../lines/open-lines';
import { settleAccount } from '../payments/accounts';
import { publishMoney } from '../publish';
import { lockBooks, type MoneySettings } from '../settings';
import type { InvoiceRow } from '../tables';
import { readOpenFees } from './drafting';
import { readParties } from './parties';
import { readInvoice, readInvoiceRow } from './queries';
import type { Invoice, IssueOutcome } from './shapes';

const DRAFTS_PER_TRANSACTION = 4;
const OUT_OF_DATE = msg('A summary, a rate or the payer has changed since this draft was made. Draft again.');

export async function issueInvoice(tx: Transaction, actor: Actor, id: string): Promise<Invoice> {
  await issueDraft(tx, actor, id);
  await followIssue(tx, actor, [id]);
  return readInvoice({ ...tx, actor }, id);
}

/** Issues each that can be issued, in the order given, and says of each other why not. */
export async function issueInvoices(
  write: Write,
  actor: Actor,
  ids: readonly string[],
): Promise<IssueOutcome[]> {
  const outcomes: IssueOutcome[] = [];
  for (const some of chunksOf(ids, DRAFTS_PER_TRANSACTION)) {
    outcomes.push(...(await write((tx) => issueEach(tx, actor, some))));
  }
  return outcomes;
}

async function issueEach(tx: Transaction, actor: Actor, ids: readonly string[]): Promise<IssueOutcome[]> {
  const outcomes: IssueOutcome[] = [];
  for (const id of ids) {
    try {
      outcomes.push({ id, number: await issueDraft(tx, actor, id), refusal: null });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.push({ id, number: null, refusal: error.message });
    }
  }
  await followIssue(
    tx,
    actor,
    outcomes.filter(({ number }) => number).map(({ id }) => id),
  );
  return outcomes;
}

/** Refuses before it writes anything. Answers the invoice's number. */
async function issueDraft(tx: Transaction, { school }: Actor, id: string): Promise<number> {
  const settings = await lockBooks(tx);
  const draft = await readInvoiceRow(tx.db, id);
  if (draft.status !== 'DRAFT') {
    throw conflict(msg('This is already invoice {number}.', { number: draft.number }));
  }
  const subtotal = await checkedSubtotal(tx, settings, draft);

  const parties = await readParties(tx.db, draft.payerId);
  const number = settings.lastInvoiceNumber + 1;
  const issueDate = dayOf(tx.now, school.timeZone);
  const tax = taxOn(subtotal, school.taxPercent);

  await tx.db.updateTable('moneySettings').set({ lastInvoiceNumber: number }).execute();
  await tx.db.updateTable('moneyLines').set({ stands: true }).where('invoiceId', '=', id).execute();
  await tx.db
    .updateTable('invoices')
    .set({
      status: 'ISSUED',
      number,
      issueDate,
      dueDate: addDays(issueDate, settings.paymentDays),
      parties: JSON.stringify(parties),
      taxPercent: school.taxPercent,
      tax,
      total: subtotal + tax,
    })
    .where('id', '=', id)
    .execute();
  await settleAccount(tx, draft);
  return number;
}

/** Every line must still be owed as drafted. What has been approved since can wait for the next invoice. */
async function checkedSubtotal(tx: Transaction, settings: MoneySettings, draft: InvoiceRow): Promise<number> {
  const lines = await tx.db.selectFrom('moneyLines').selectAll().where('invoiceId', '=', draft.id).execute();
  const open = await readOpenFees(
    tx,
    settings,
    lines.map((line) => line.personId),
    draft.through,
  );

  const keyOf = ({ source, currency, revision, amount }: Omit<OpenLine, 'billedPayerId'>): string =>
    [source, currency, revision, amount].join();
  const owed = new Set(open.filter((line) => line.payerId === draft.payerId).map(keyOf));
  if (!lines.every((line) => owed.has(keyOf(line)))) throw conflict(OUT_OF_DATE);
  return sumOf(lines);
}

async function followIssue(tx: Transaction, actor: Actor, invoiceIds: readonly string[]): Promise<void> {
  if (invoiceIds.length === 0) return;
  const invoices = await tx.db
    .selectFrom('invoices')
    .select('payerId')
    .where(isAnyOf('id', invoiceIds))
    .execute();
  await publishMoney(
    tx,
    invoices.map((invoice) => invoice.payerId),
  );
  await announce(tx, 'InvoicesIssued', { actor, invoiceIds });
}

/** Makes a credit note for the whole invoice. Its lines can be billed again, and what was paid on it is credit. */
export async function voidInvoice(
  tx: Transaction,
  actor: Actor,
  id: string,
  reason: string,
): Promise<Invoice> {
  const creditNoteNumber = (await lockBooks(tx)).lastCreditNoteNumber + 1;
  const invoice = await readInvoiceRow(tx.db, id);
  if (invoice.status === 'DRAFT') {
    throw conflict(msg('A draft has not been issued, so there is nothing to void.'));
  }
  if (invoice.status === 'VOID') {
    throw conflict(msg('Invoice {number} is already void.', { number: invoice.number }));
  }

  await tx.db.updateTable('moneySettings').set({ lastCreditNoteNumber: creditNoteNumber }).execute();
  await tx.db.updateTable('moneyLines').set({ stands: false }).where('invoiceId', '=', id).execute();
  await tx.db
    .updateTable('invoices')
    .set({
      status: 'VOID',
      paid: 0,
      creditNoteNumber,
      voidReason: reason,
      voidedOn: dayOf(tx.now, actor.school.timeZone),
    })
    .where('id', '=', id)
    .execute();
  await settleAccount(tx, invoice);
  await publishMoney(tx, [invoice.payerId]);
  await announce(tx, 'InvoiceVoided', { actor, invoiceId: id });
  return readInvoice({ ...tx, actor }, id);
}
