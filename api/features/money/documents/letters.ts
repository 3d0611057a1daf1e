import { sql, type NotNull } from 'kysely';
import { plainDayText } from '../../../../languages/dates';
import { joined, msg, paragraphs, type Message, type Text } from '../../../../languages/server';
import type { Facts } from '../../../platform/actions/facts';
import { transact, type Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Job } from '../../../platform/jobs/job';
import { addToOutbox } from '../../../platform/mail/queue';
import { greeting } from '../../../platform/mail/wording';
import { HOUR, dayOf, addDays } from '../../../platform/time';
import { readInboxes, type Inbox } from '../../families';
import { readSchool } from '../../school';
import { readCredit } from '../payments/accounts';
import type { InvoiceRow, Parties } from '../tables';

// Whoever manages a person can read the mail sent to them, so amounts are only in the attached file.

const MAX_REMINDERS = 3;
const DAYS_BETWEEN_REMINDERS = 7;
const REMINDERS_PER_TRANSACTION = 50;

type IssuedInvoice = InvoiceRow & { dueDate: string; total: number; parties: Parties };

interface InvoiceLetter {
  invoice: IssuedInvoice;
  subject: Message;
  text: Text;
  attach?: 'invoice' | 'creditNote';
}

export async function mailInvoices(tx: Transaction, { invoiceIds }: Facts['InvoicesIssued']): Promise<void> {
  const letters: InvoiceLetter[] = [];
  for (const invoice of await readIssued(tx.db, invoiceIds)) {
    const { number, status, dueDate } = invoice;
    const state =
      status === 'PAID'
        ? msg('There is nothing to pay.')
        : msg('It is due on {day}.', { day: plainDayText(dueDate) });
    letters.push({
      invoice,
      subject: msg('Invoice {number}', { number }),
      text: joined([msg('Your invoice {number} is attached.', { number }), state], ' '),
      attach: 'invoice',
    });
    if (await leavesCreditLow(tx.db, invoice)) {
      const text = msg(
        'Invoice {number} was paid from your credit, in whole or in part. What is left would not cover another like it.',
        { number },
      );
      letters.push({ invoice, subject: msg('Your credit is running low'), text });
    }
  }
  await mailPayers(tx, letters);
}

export async function mailCreditNote(tx: Transaction, { invoiceId }: Facts['InvoiceVoided']): Promise<void> {
  const letters = (await readIssued(tx.db, [invoiceId])).map((invoice): InvoiceLetter => ({
    invoice,
    subject: msg('Credit note {number}', { number: invoice.creditNoteNumber }),
    text: msg(
      'Invoice {number} is cancelled, and its credit note is attached. Anything that you paid on it is kept as credit.',
      { number: invoice.number },
    ),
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
    subject: msg('Invoice {number} is overdue', { number: invoice.number }),
    text: msg(
      'Invoice {number} was due on {day}, and is not fully paid. If you have paid it since, thank you.',
      { number: invoice.number, day: plainDayText(invoice.dueDate) },
    ),
    attach: 'invoice',
  }));
  await mailPayers(tx, letters);
  return ids.length;
}

/** Only a payer who was in credit before this invoice prepays. */
async function leavesCreditLow(db: Db, invoice: IssuedInvoice): Promise<boolean> {
  const creditLeft = await readCredit(db, invoice);
  return creditLeft + invoice.total > 0 && creditLeft < invoice.total;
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
  // One payer at a time: asked for together, two who share an address would get one inbox between them.
  const inboxes: Inbox[] = [];
  for (const payerId of new Set(letters.map(({ invoice }) => invoice.payerId))) {
    const theirs = await readInboxes(tx.db, [payerId]);
    inboxes.push(...theirs.filter(({ userId }) => userId === payerId));
  }
  const mails = letters.flatMap(({ invoice, subject, text, attach }) => {
    const inbox = inboxes.find(({ userId }) => userId === invoice.payerId);
    if (!inbox) return [];
    const { school, payer } = invoice.parties;
    return {
      userId: inbox.userId,
      address: inbox.address,
      subject: joined([subject, school.name], ': '),
      body: paragraphs(
        greeting(inbox.name ?? payer.name),
        text,
        `${tx.settings.publicUrl}/invoices/${invoice.id}`,
      ),
      attachment: attach && { kind: attach, id: invoice.id },
    };
  });
  await addToOutbox(tx, mails);
}
