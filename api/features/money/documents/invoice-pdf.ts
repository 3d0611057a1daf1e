import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { dayText } from '../../../../languages/dates';
import { joined, msg, translate, type Message, type Text } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import type { AttachedFile } from '../../../platform/mail/couriers';
import type { Weight } from '../../../platform/pdf/fonts';
import { PdfPages } from '../../../platform/pdf/pages';
import { notFound } from '../../../platform/refusals';
import { readSchool } from '../../school';
import { toMoney, sumOf, taxOn } from '../amounts';
import { readParties } from '../invoices/parties';
import { readInvoiceRow } from '../invoices/queries';
import type { InvoiceRow, Parties } from '../tables';
import { readLogo } from './logo';

const MUTED = '#5f6b7c';
const LOGO_BOX: [number, number] = [160, 56];

interface Heading {
  title: Message;
  facts: Message[];
  /** A credit note shows the invoice's amounts below zero. */
  sign: 1 | -1;
}

/** An issued invoice reads only what was stored at its issue, so it is the same whenever it is made. */
export async function invoicePdf(db: Db, id: string): Promise<AttachedFile> {
  const invoice = await readInvoiceRow(db, id);
  const { number, issueDate, dueDate } = invoice;
  const facts =
    issueDate && dueDate
      ? [msg('Issued {day}', { day: dayText(issueDate) }), msg('Due {day}', { day: dayText(dueDate) })]
      : [msg('Not issued')];
  const title = number ? msg('Invoice {number}', { number }) : msg('Draft invoice');
  return writePdf(db, invoice, { title, facts, sign: 1 });
}

export async function creditNotePdf(db: Db, id: string): Promise<AttachedFile> {
  const invoice = await readInvoiceRow(db, id);
  const { number, creditNoteNumber, voidedOn, voidReason } = invoice;
  if (!voidedOn) throw notFound(msg('credit note'));
  const facts = [
    msg('Issued {day}', { day: dayText(voidedOn) }),
    msg('Cancels invoice {number}: {reason}', { number, reason: voidReason }),
  ];
  const title = msg('Credit note {number}', { number: creditNoteNumber });
  return writePdf(db, invoice, { title, facts, sign: -1 });
}

async function writePdf(db: Db, invoice: InvoiceRow, heading: Heading): Promise<AttachedFile> {
  const parties = invoice.parties ?? (await readParties(db, invoice.payerId));
  const { logoId, howToPay } = parties.school;
  const pages = new PdfPages(heading.title, parties.payer.language ?? 'en');

  if (logoId) {
    pages.picture(await readLogo(db, logoId), LOGO_BOX);
    pages.space(12);
  }
  writeParties(pages, parties, heading);
  await writeLines(pages, db, invoice, heading);
  if (howToPay && heading.sign > 0) {
    pages.space(24);
    pages.row({ text: msg('How to pay'), share: 1, weight: 700 });
    pages.row({ text: howToPay, share: 1 });
  }

  const fileName = `${translate(heading.title, 'en').toLowerCase().replaceAll(' ', '-')}.pdf`;
  return { fileName, contentType: 'application/pdf', body: await pages.finish() };
}

function writeParties(pages: PdfPages, { school, payer }: Parties, { title, facts }: Heading): void {
  const linesOf = (...texts: (Text | null)[]): Text => joined(texts, '\n');
  pages.row(
    { text: school.name, share: 0.6, size: 15, weight: 700 },
    { text: title, share: 0.4, size: 15, weight: 700, align: 'end' },
  );
  pages.row(
    {
      text: linesOf(
        school.address,
        school.taxNumber && msg('Tax number {number}', { number: school.taxNumber }),
      ),
      share: 0.6,
      color: MUTED,
    },
    { text: linesOf(...facts), share: 0.4, align: 'end' },
  );
  pages.space(20);
  pages.row({ text: msg('To'), share: 1, color: MUTED });
  pages.row({ text: payer.name, share: 1, weight: 700 });
  pages.row({ text: linesOf(payer.email, payer.phone), share: 1 });
  pages.space(20);
}

async function writeLines(pages: PdfPages, db: Db, invoice: InvoiceRow, { sign }: Heading): Promise<void> {
  const { currency } = invoice;
  const lines = await db
    .selectFrom('moneyLines')
    .select(['description', 'amount'])
    .where('invoiceId', '=', invoice.id)
    .orderBy('id')
    .execute();
  const amountOf = (units: number): string => toMoney(sign * units, currency).amount;

  pages.row(
    { text: msg('Description'), share: 0.8, color: MUTED },
    { text: currency, share: 0.2, color: MUTED, align: 'end' },
  );
  pages.rule();
  for (const { description, amount } of lines) {
    pages.row({ text: description, share: 0.8 }, { text: amountOf(amount), share: 0.2, align: 'end' });
    pages.rule();
    await yieldToOthers();
  }

  const subtotal = sumOf(lines);
  const taxPercent = invoice.taxPercent ?? (await readSchool(db)).taxPercent;
  const tax = invoice.tax ?? taxOn(subtotal, taxPercent);
  const writeSum = (label: Message, units: number, weight: Weight = 400): void =>
    pages.row(
      { text: label, share: 0.8, align: 'end', weight },
      { text: amountOf(units), share: 0.2, align: 'end', weight },
    );
  writeSum(msg('Subtotal'), subtotal);
  writeSum(msg('Tax {percent}%', { percent: taxPercent }), tax);
  writeSum(msg('Total {currency}', { currency }), subtotal + tax, 700);
}
