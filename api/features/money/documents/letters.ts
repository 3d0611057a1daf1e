import { sql, type NotNull, type Selectable } from 'kysely';
import type { Facts } from '../../../platform/actions/facts';
import { transact, type Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Tables } from '../../../platform/db/tables';
import type { Job } from '../../../platform/jobs/job';
import { addToOutbox } from '../../../platform/mail/queue';
import { showDay, HOUR, dayOf, addDays } from '../../../platform/time';
import { readInboxes } from '../../families';
import { readSchool } from '../../school';
import { readBalances } from '../payments/accounts';
import type { Parties } from '../tables';

// Whoever manages a person can read the mail sent to them, so amounts are only in the attached file.

const MAX_REMINDERS = 3;
const DAYS_BETWEEN_REMINDERS = 7;
const REMINDERS_PER_TRANSACTION = 50;

type IssuedInvoice = Selectable<Tables['invoices']> & { dueDate: string; total: number; parties: Parties };

interface InvoiceLetter {
  invoice: IssuedInvoice;
  subject: string;
  text: string;
  attach?: 'invoice' | 'creditNote';
}

export async function mailInvoices(tx: Transaction, { invoiceIds }: Facts['InvoicesIssued']): Promise<void> {
  const letters: InvoiceLetter[] = [];
  for (const invoice of await readIssued(tx.db, invoiceIds)) {
    const { number, status, dueDate } = invoice;
    const state = status === 'PAID' ? 'There is nothing to pay.' : `It is due on ${showDay(dueDate)}.`;
    letters.push({
      invoice,
      subject: `Invoice ${number}`,
      text: `Your invoice ${number} is attached. ${state}`,
      attach: 'invoice',
    });
    if (await leavesCreditLow(tx.db, invoice)) {
      const text = `Invoice ${number} was paid from your credit, in whole or in part. What is left would not cover another like it.`;
      letters.push({ invoice, subject: 'Your credit is running low', text });
    }
  }
  await mailPayers(tx, letters);
}

export async function mailCreditNote(tx: Transaction, { invoiceId }: Facts['InvoiceVoided']): Promise<void> {
  const letters = (await readIssued(tx.db, [invoiceId])).map((invoice): InvoiceLetter => ({
    invoice,
    subject: `Credit note ${invoice.creditNoteNumber}`,
    text: `Invoice ${invoice.number} is cancelled, and its credit note is attached. Anything that you paid on it is kept as credit.`,
    attach: 'creditNote',
  }));
  await mailPayers(tx, letters);
}

/** On the day after an invoice is due, and then weekly, three times in all. */
export const remindPayers: Job = {
  name: 'remind-payers',
  everyMs: HOUR,
  async run(services) {
    let reminded;
    do {
      reminded = await transact(services, remindSome);
    } while (reminded === REMINDERS_PER_TRANSACTION);
  },
};

async function remindSome(tx: Transaction): Promise<number> {
  const today = dayOf(tx.now, (await readSchool(tx.db)).timeZone);
  const due = tx.db
    .selectFrom('invoices')
    .select('id')
    .where('status', '=', 'ISSUED')
    .where('dueDate', '<', today)
    .where('remindersSent', '<', MAX_REMINDERS)
    .where(sql<boolean>`coalesce(reminded_on <= ${addDays(today, -DAYS_BETWEEN_REMINDERS)}, true)`)
    .limit(REMINDERS_PER_TRANSACTION)
    .forNoKeyUpdate()
    .skipLocked();
  const ids = (await due.execute()).map(({ id }) => id);
  if (ids.length === 0) return 0;

  await tx.db
    .updateTable('invoices')
    .set({ remindersSent: sql`reminders_sent + 1`, remindedOn: today })
    .where(isAnyOf('id', ids))
    .execute();
  const letters = (await readIssued(tx.db, ids)).map((invoice): InvoiceLetter => ({
    invoice,
    subject: `Invoice ${invoice.number} is overdue`,
    text: `Invoice ${invoice.number} was due on ${showDay(invoice.dueDate)}, and is not fully paid. If you have paid it since, thank you.`,
    attach: 'invoice',
  }));
  await mailPayers(tx, letters);
  return ids.length;
}

/** Only a payer who was in credit before this invoice prepays. */
async function leavesCreditLow(db: Db, { payerId, currency, total }: IssuedInvoice): Promise<boolean> {
  const balance = (await readBalances(db, payerId)).find((entry) => entry.currency === currency)?.amount ?? 0;
  const creditLeft = -balance;
  return creditLeft + total > 0 && creditLeft < total;
}

function readIssued(db: Db, ids: readonly string[]): Promise<IssuedInvoice[]> {
  return db
    .selectFrom('invoices')
    .selectAll()
    .where(isAnyOf('id', ids))
    .orderBy('number')
    .$narrowType<{ dueDate: NotNull; total: NotNull; parties: NotNull }>()
    .execute();
}

/** To the payer alone: their own address or, for a student without one, the contact on their record. */
async function mailPayers(tx: Transaction, letters: readonly InvoiceLetter[]): Promise<void> {
  const inboxes = await readInboxes(
    tx.db,
    letters.map(({ invoice }) => invoice.payerId),
  );
  const mails = letters.flatMap(({ invoice, subject, text, attach }) => {
    const inbox = inboxes.find(({ userId }) => userId === invoice.payerId);
    if (!inbox) return [];
    const { school, payer } = invoice.parties;
    return {
      userId: inbox.userId,
      address: inbox.address,
      subject: `${subject}: ${school.name}`,
      body: [
        `Hello ${inbox.name ?? payer.name},`,
        text,
        `${tx.settings.publicUrl}/invoices/${invoice.id}`,
      ].join('\n\n'),
      attachment: attach && { kind: attach, id: invoice.id },
    };
  });
  await addToOutbox(tx, mails);
}
