import { z } from 'zod';
import { pageShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { idShape, byIdShape, nameShape } from '../../../platform/shapes';
import { moneyShape } from '../amounts';
import {
  readBalance,
  paymentQueryShape,
  paymentShape,
  listPayments,
  newPaymentShape,
  recordPayment,
  newRefundShape,
  recordRefund,
  reversePayment,
} from './payments';

export const paymentRoutes = [
  route({
    method: 'get',
    path: '/api/money/balance',
    summary: "Read a payer's balance",
    permission: 'INVOICES_READ',
    query: z.object({ payerId: idShape }),
    output: z.array(moneyShape),
    handle: ({ db, actor, query }) => readBalance(db, actor, query.payerId),
  }),
  route({
    method: 'get',
    path: '/api/money/payments',
    summary: 'List payments and refunds',
    permission: 'INVOICES_READ',
    query: paymentQueryShape,
    output: pageShape(paymentShape),
    handle: ({ db, actor, query }) => listPayments(db, actor, query),
  }),
  route({
    method: 'post',
    path: '/api/money/payments',
    summary: 'Record a payment',
    permission: 'MONEY_MANAGE',
    body: newPaymentShape,
    output: paymentShape,
    handle: ({ body, write }) => write((tx) => recordPayment(tx, body)),
  }),
  route({
    method: 'post',
    path: '/api/money/refunds',
    summary: 'Record a refund',
    permission: 'MONEY_MANAGE',
    body: newRefundShape,
    output: paymentShape,
    handle: ({ body, write }) => write((tx) => recordRefund(tx, body)),
  }),
  route({
    method: 'post',
    path: '/api/money/payments/{id}/reverse',
    summary: 'Reverse a payment',
    permission: 'MONEY_MANAGE',
    params: byIdShape,
    body: z.object({ reason: nameShape }),
    output: paymentShape,
    handle: ({ actor, params, body, write }) =>
      write((tx) => reversePayment(tx, actor, params.id, body.reason)),
  }),
];
