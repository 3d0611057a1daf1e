import { z } from 'zod';
import { pageQueryShape, pageShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { idShape } from '../../../platform/shapes';
import { dayOf } from '../../../platform/time';
import { listAccountEntries } from './account';
import { listAgedDebts, readAgedTotals } from './debts';
import { moneyExportShape, exportMoney } from './export';
import { readIncome } from './income';
import {
  accountEntryShape,
  agedDebtShape,
  agedTotalsShape,
  incomeQueryShape,
  incomeRowShape,
} from './shapes';

export const moneyReportRoutes = [
  route({
    method: 'get',
    path: '/api/money/account',
    summary: "List the entries of a payer's account",
    permission: 'INVOICES_READ',
    query: pageQueryShape.extend({ payerId: idShape }),
    output: pageShape(accountEntryShape),
    handle: ({ db, actor, query }) => listAccountEntries(db, actor, query),
  }),
  route({
    method: 'get',
    path: '/api/money/aged-debts',
    summary: 'List debts by age',
    permission: 'MONEY_MANAGE',
    query: pageQueryShape,
    output: pageShape(agedDebtShape),
    handle: ({ db, actor, now, query }) => listAgedDebts(db, dayOf(now, actor.school.timeZone), query),
  }),
  route({
    method: 'get',
    path: '/api/money/aged-debts/totals',
    summary: 'Add up debts by age',
    permission: 'MONEY_MANAGE',
    output: z.array(agedTotalsShape),
    handle: ({ db, actor, now }) => readAgedTotals(db, dayOf(now, actor.school.timeZone)),
  }),
  route({
    method: 'get',
    path: '/api/money/income',
    summary: 'Read income against pay',
    permission: 'MONEY_MANAGE',
    query: incomeQueryShape,
    output: z.array(incomeRowShape),
    handle: ({ db, actor, query }) => readIncome(db, actor, query),
  }),
  route({
    method: 'get',
    path: '/api/money/export',
    summary: 'Export a table of money',
    permission: 'MONEY_MANAGE',
    audit: true,
    query: moneyExportShape,
    output: 'file',
    handle: (call) => exportMoney(call, call.query),
  }),
];
