import { sql } from 'kysely';
import { z } from 'zod';
import { msg } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { everyPage, readPage } from '../../../platform/db/paging';
import type { FileReply } from '../../../platform/http/route';
import { badField } from '../../../platform/refusals';
import { idShape, dateShape } from '../../../platform/shapes';
import { replyWithTable } from '../../../platform/sheets/reply';
import { tableOf, type Cell, type Table } from '../../../platform/sheets/table';
import { dayOf, showDay } from '../../../platform/time';
import { toMoney, type Money } from '../amounts';
import { listInvoices, type InvoiceReader } from '../invoices/queries';
import { invoiceQueryShape } from '../invoices/shapes';
import { listStatements, statementQueryShape } from '../pay/statements';
import { listPayments } from '../payments/payments';
import type { MoneyKind } from '../tables';
import { listAccountEntries } from './account';
import { listAgedDebts } from './debts';
import { readIncome } from './income';
import { incomeGroupingShape } from './shapes';

export const moneyExportShape = z.object({
  table: z.enum([
    'invoices',
    'invoice-lines',
    'payments',
    'account',
    'aged-debts',
    'pay-statements',
    'pay-lines',
    'income',
  ]),
  format: z.enum(['csv', 'xlsx']).default('csv'),
  payerId: idShape.optional().describe('Narrows invoices and payments. An account needs it.'),
  ...invoiceQueryShape.pick({ status: true, overdue: true, search: true }).shape,
  ...statementQueryShape.pick({ teacherId: true, paid: true }).shape,
  from: dateShape.optional().describe('For lines and income, by the day that they count on.'),
  until: dateShape.optional(),
  by: incomeGroupingShape.default('MONTH').describe('For income.'),
});
type MoneyExport = z.infer<typeof moneyExportShape>;

const figure = ({ amount }: Money): number => Number(amount);
const date = (day: string | null): Cell => (day ? { local: day } : null);

export async function exportMoney(reader: InvoiceReader, query: MoneyExport): Promise<FileReply> {
  const today = dayOf(reader.now, reader.actor.school.timeZone);
  const name = [query.table, query.from, query.until, 'exported', showDay(today)].filter(Boolean).join('-');
  return replyWithTable(await readMoneyTable(reader, query, today), {
    fileName: `${name}.${query.format}`,
    sheetName: query.table,
    format: query.format,
  });
}

async function readMoneyTable(reader: InvoiceReader, query: MoneyExport, today: string): Promise<Table> {
  const {
    table,
    payerId,
    status,
    overdue,
    search,
    teacherId,
    paid,
    by,
    from = '1970-01-01',
    until = '2199-12-31',
  } = query;
  const { db, actor } = reader;
  switch (table) {
    case 'invoices':
      return tableOf(
        everyPage((page) => listInvoices(reader, { ...page, payerId, status, overdue, search })),
        {
          Number: (row) => row.number,
          Status: (row) => row.status,
          Payer: (row) => row.payerName,
          Issued: (row) => date(row.issueDate),
          'Due on': (row) => date(row.dueDate),
          Currency: (row) => row.total.currency,
          Subtotal: (row) => figure(row.subtotal),
          Tax: (row) => figure(row.tax),
          Total: (row) => figure(row.total),
          Due: (row) => figure(row.due),
          'Credit note': (row) => row.creditNoteNumber,
          'Voided on': (row) => date(row.voidedOn),
          'Payer id': (row) => row.payer.id,
        },
      );
    case 'payments':
      return tableOf(
        everyPage((page) => listPayments(db, actor, { ...page, payerId })),
        {
          Day: (row) => date(row.paidOn),
          Payer: (row) => row.payer.name,
          Currency: (row) => row.amount.currency,
          Amount: (row) => figure(row.amount),
          Note: (row) => row.note,
          'Reversed on': (row) => date(row.reversedOn),
          'Payer id': (row) => row.payer.id,
        },
      );
    case 'account':
      if (!payerId) throw badField('payerId', msg('Say whose account to export.'));
      return tableOf(
        everyPage((page) => listAccountEntries(db, actor, { ...page, payerId })),
        {
          Day: (row) => date(row.day),
          Entry: (row) => row.description,
          Currency: (row) => row.amount.currency,
          Amount: (row) => figure(row.amount),
          Balance: (row) => figure(row.balance),
        },
      );
    case 'aged-debts':
      return tableOf(
        everyPage((page) => listAgedDebts(db, today, page)),
        {
          Payer: (row) => row.payer.name,
          Currency: (row) => row.total.currency,
          'Not due': (row) => figure(row.notDue),
          '1 to 30 days': (row) => figure(row.upTo30),
          '31 to 60 days': (row) => figure(row.upTo60),
          '61 to 90 days': (row) => figure(row.upTo90),
          'Over 90 days': (row) => figure(row.over90),
          Total: (row) => figure(row.total),
          'Payer id': (row) => row.payer.id,
        },
      );
    case 'pay-statements':
      return tableOf(
        everyPage((page) => listStatements(db, actor, { ...page, teacherId, paid })),
        {
          Teacher: (row) => row.teacherName,
          Through: (row) => date(row.through),
          Currency: (row) => row.total.currency,
          Total: (row) => figure(row.total),
          'Paid on': (row) => date(row.paidOn),
          'Teacher id': (row) => row.teacher.id,
        },
      );
    case 'income':
      return tableOf([await readIncome(db, actor, { from, until, by })], {
        Name: (row) => row.name,
        Currency: (row) => row.income.currency,
        Income: (row) => figure(row.income),
        Pay: (row) => figure(row.pay),
        Margin: (row) => figure(row.margin),
      });
    case 'invoice-lines':
    case 'pay-lines':
      return linesTable(db, table === 'pay-lines' ? 'PAY' : 'FEE', from, until);
  }
}

/** The lines that stand, with their minutes, payers and meetings. */
function linesTable(db: Db, kind: MoneyKind, from: string, until: string): Table {
  const lines = db
    .selectFrom('moneyLines')
    .innerJoin('users', 'users.id', 'moneyLines.personId')
    .leftJoin('invoices', 'invoices.id', 'moneyLines.invoiceId')
    .selectAll('moneyLines')
    .select(['users.name', 'invoices.number', sql<string | null>`parties #>> '{payer,name}'`.as('payerName')])
    .where('kind', '=', kind)
    .where('stands', '=', true)
    .where('day', '>=', from)
    .where('day', '<=', until);
  const noCount = (): Promise<number> => Promise.resolve(0);
  const chunks = everyPage((page) => readPage(lines, { by: ['moneyLines.id'] }, page, noCount));

  return tableOf(chunks, {
    Day: (row) => date(row.day),
    [kind === 'FEE' ? 'Student' : 'Teacher']: (row) => row.name,
    Description: (row) => row.description,
    Minutes: (row) => row.minutes,
    Currency: (row) => row.currency,
    Amount: (row) => figure(toMoney(row.amount, row.currency)),
    ...(kind === 'FEE' && { Invoice: (row) => row.number, Payer: (row) => row.payerName }),
    'Person id': (row) => row.personId,
    'Meeting id': (row) => row.meetingId,
  });
}
