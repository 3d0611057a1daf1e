import { z } from 'zod';
import { pageShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { byIdShape, byIdsShape, nameShape } from '../../../platform/shapes';
import { moneyShape } from '../amounts';
import { documentLinesShape, throughShape } from '../shapes';
import { draftInvoices } from './drafting';
import { issueInvoice, issueInvoices, voidInvoice } from './issuing';
import { listInvoices, readInvoice, readInvoiceLines, readDrafts, readDraftTotals } from './queries';
import { invoiceQueryShape, invoiceShape, bulkIssueShape, issueOutcomeShape } from './shapes';

export const invoiceRoutes = [
  route({
    method: 'get',
    path: '/api/money/invoices',
    summary: 'List invoices',
    permission: 'INVOICES_READ',
    query: invoiceQueryShape,
    output: pageShape(invoiceShape),
    handle: (call) => listInvoices(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/money/invoices/{id}',
    summary: 'Read an invoice',
    permission: 'INVOICES_READ',
    params: byIdShape,
    output: invoiceShape,
    handle: (call) => readInvoice(call, call.params.id),
  }),
  route({
    method: 'get',
    path: '/api/money/invoices/lines',
    summary: 'List the lines of invoices',
    permission: 'INVOICES_READ',
    query: byIdsShape,
    output: documentLinesShape,
    handle: (call) => readInvoiceLines(call, call.query.ids),
  }),
  route({
    method: 'get',
    path: '/api/money/draft-totals',
    summary: 'Add up the draft invoices',
    permission: 'MONEY_MANAGE',
    output: z.array(moneyShape),
    handle: (call) => readDraftTotals(call),
  }),
  route({
    method: 'post',
    path: '/api/money/invoices/draft',
    summary: 'Draft invoices',
    permission: 'MONEY_MANAGE',
    body: throughShape,
    output: z.array(invoiceShape),
    handle: async (call) => {
      await draftInvoices(call, call.body.through);
      return readDrafts(call);
    },
  }),
  route({
    method: 'post',
    path: '/api/money/invoices/{id}/issue',
    summary: 'Issue an invoice',
    permission: 'MONEY_MANAGE',
    params: byIdShape,
    output: invoiceShape,
    handle: ({ actor, params, write }) => write((tx) => issueInvoice(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/money/invoices/issue',
    summary: 'Issue several invoices',
    permission: 'MONEY_MANAGE',
    body: bulkIssueShape,
    output: z.array(issueOutcomeShape),
    handle: ({ actor, body, write }) => issueInvoices(write, actor, body.ids),
  }),
  route({
    method: 'post',
    path: '/api/money/invoices/{id}/void',
    summary: 'Void an invoice',
    permission: 'MONEY_MANAGE',
    params: byIdShape,
    body: z.object({ reason: nameShape }),
    output: invoiceShape,
    handle: ({ actor, params, body, write }) => write((tx) => voidInvoice(tx, actor, params.id, body.reason)),
  }),
];
