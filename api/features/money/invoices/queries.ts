import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import { chunksOf } from '../../../platform/chunks';
import type { Db } from '../../../platform/db/database';
import { containsText, isAnyOf } from '../../../platform/db/expressions';
import { mapPage, readPage, type Page } from '../../../platform/db/paging';
import type { Tables } from '../../../platform/db/tables';
import { groupBy } from '../../../platform/group-by';
import { notFound } from '../../../platform/refusals';
import { dayOf } from '../../../platform/time';
import { personAt, type Person } from '../../accounts';
import { sumOf, taxOn, toMoney, type Money } from '../amounts';
import { readLines } from '../lines/stored';
import type { DocumentLines } from '../shapes';
import type { InvoiceRow } from '../tables';
import type { InvoiceQuery, Invoice } from './shapes';

const DRAFTS_PER_STATEMENT = 500;

type Row = InvoiceRow & { payer: Person; subtotal: number };

export interface InvoiceReader {
  db: Db;
  now: string;
  actor: Actor;
}

/** Drafts first, then the highest number. Drafts alone go by their payers' names. */
export async function listInvoices(
  reader: InvoiceReader,
  { payerId, studentId, status, overdue, search, ...page }: InvoiceQuery,
): Promise<Page<Invoice>> {
  let invoices = selectInvoices(reader);
  if (payerId) invoices = invoices.where('payerId', '=', payerId);
  if (studentId) {
    invoices = invoices.where(
      sql<boolean>`invoices.id in (select invoice_id from money_lines where person_id = ${studentId})`,
    );
  }
  if (status) invoices = invoices.where('status', '=', status);
  if (overdue !== undefined) {
    invoices = invoices.where(sql`(status = 'ISSUED' and due_date < ${today(reader)})`, '=', overdue);
  }
  if (search) {
    invoices = invoices.where(
      sql<boolean>`(number::text = ${search} or payer_id in (select id from users where ${containsText('users.name', search)}))`,
    );
  }

  const sortable = invoices
    .select(sql<number>`coalesce(number, 2147483647)`.as('rank'))
    .select(sql<string>`(select name from users where id = payer_id)`.as('sortName'))
    .as('invoice');
  const rows = await readPage(
    reader.db.selectFrom(sortable).selectAll(),
    status === 'DRAFT' ? { by: ['sortName', 'id'] } : { by: ['rank', 'id'], descending: true },
    page,
  );
  return mapPage(rows, (row) => toInvoice(reader, row));
}

export async function readInvoice(reader: InvoiceReader, id: string): Promise<Invoice> {
  const row = await selectInvoices(reader)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('invoice')));
  return toInvoice(reader, row);
}

/** Whoever it belongs to. */
export function readInvoiceRow(db: Db, id: string): Promise<InvoiceRow> {
  return db
    .selectFrom('invoices')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('invoice')));
}

/** All of them, by their payers' names: there is at most one for each payer and currency. */
export async function readDrafts(reader: InvoiceReader): Promise<Invoice[]> {
  const drafts = await reader.db
    .selectFrom('invoices')
    .select('id')
    .where('status', '=', 'DRAFT')
    .orderBy(sql`(select name from users where id = payer_id)`)
    .orderBy('currency')
    .execute();

  const invoices: Invoice[] = [];
  for (const ids of chunksOf(
    drafts.map(({ id }) => id),
    DRAFTS_PER_STATEMENT,
  )) {
    const rows = await selectInvoices(reader)
      .where(isAnyOf('id', ids))
      .orderBy(sql`array_position(${ids}::uuid[], id)`)
      .execute();
    invoices.push(...rows.map((row) => toInvoice(reader, row)));
  }
  return invoices;
}

/** What the drafts come to with tax, for each currency. */
export async function readDraftTotals(reader: InvoiceReader): Promise<Money[]> {
  const drafts = await selectInvoices(reader).where('status', '=', 'DRAFT').orderBy('currency').execute();
  const totals = drafts.map(({ currency, subtotal }) => ({
    currency,
    amount: subtotal + taxOn(subtotal, reader.actor.school.taxPercent),
  }));
  return [...groupBy(totals, (total) => total.currency)].map(([currency, inCurrency]) =>
    toMoney(sumOf(inCurrency), currency),
  );
}

export async function readInvoiceLines(
  { db, actor }: InvoiceReader,
  ids: readonly string[],
): Promise<DocumentLines> {
  const readable = await db
    .selectFrom('invoices')
    .select('id')
    .where(isAnyOf('id', ids))
    .where(invoicesInReach(actor))
    .execute();
  return readLines(
    db,
    'invoiceId',
    readable.map(({ id }) => id),
  );
}

/** A payer sees their own, once issued. */
function invoicesInReach(actor: Actor): RawBuilder<boolean> {
  if (mayAll(actor, 'INVOICES_READ')) return sql`true`;
  return sql`(invoices.payer_id = ${actor.id} and invoices.status <> 'DRAFT')`;
}

function selectInvoices({ db, actor }: InvoiceReader): SelectQueryBuilder<Tables, 'invoices', Row> {
  const subtotal = sql<number>`coalesce(total - tax, (select sum(amount) from money_lines where invoice_id = invoices.id), 0)`;
  return db
    .selectFrom('invoices')
    .selectAll()
    .select([personAt('invoices.payerId').as('payer'), subtotal.as('subtotal')])
    .where(invoicesInReach(actor));
}

function today({ now, actor }: InvoiceReader): string {
  return dayOf(now, actor.school.timeZone);
}

function toInvoice(reader: InvoiceReader, row: Row): Invoice {
  const { currency, subtotal, status, dueDate } = row;
  const taxPercent = row.taxPercent ?? reader.actor.school.taxPercent;
  const tax = row.tax ?? taxOn(subtotal, taxPercent);
  const due = status === 'VOID' ? 0 : Math.max(subtotal + tax - row.paid, 0);
  return {
    ...row,
    payerName: row.parties?.payer.name ?? row.payer.name,
    howToPay: row.parties?.school.howToPay ?? null,
    overdue: status === 'ISSUED' && dueDate !== null && dueDate < today(reader),
    taxPercent,
    subtotal: toMoney(subtotal, currency),
    tax: toMoney(tax, currency),
    total: toMoney(subtotal + tax, currency),
    due: toMoney(due, currency),
  };
}
