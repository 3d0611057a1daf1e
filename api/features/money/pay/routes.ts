import { z } from 'zod';
import { pageShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { byIdsShape } from '../../../platform/shapes';
import { throughShape, documentLinesShape } from '../shapes';
import { openPayQueryShape, openPayShape, previewPayRun, closePayRun } from './runs';
import {
  payStatementShape,
  statementQueryShape,
  listStatements,
  readStatements,
  readStatementLines,
  paidMarkShape,
  markStatementsPaid,
} from './statements';

export const payRoutes = [
  route({
    method: 'get',
    path: '/api/money/pay-run',
    summary: 'Preview a pay run',
    permission: 'PAY_READ',
    query: openPayQueryShape,
    output: z.array(openPayShape),
    handle: ({ db, actor, query }) => previewPayRun(db, actor, query),
  }),
  route({
    method: 'post',
    path: '/api/money/pay-run',
    summary: 'Close a pay run',
    permission: 'MONEY_MANAGE',
    body: throughShape,
    output: z.array(payStatementShape),
    handle: (call) => closePayRun(call, call.body.through),
  }),
  route({
    method: 'get',
    path: '/api/money/statements',
    summary: 'List pay statements',
    permission: 'PAY_READ',
    query: statementQueryShape,
    output: pageShape(payStatementShape),
    handle: ({ db, actor, query }) => listStatements(db, actor, query),
  }),
  route({
    method: 'get',
    path: '/api/money/statements/by-ids',
    summary: 'Read pay statements by their ids',
    permission: 'PAY_READ',
    query: byIdsShape,
    output: z.array(payStatementShape),
    handle: ({ db, actor, query }) => readStatements(db, actor, query.ids),
  }),
  route({
    method: 'get',
    path: '/api/money/statements/lines',
    summary: 'List the lines of pay statements',
    permission: 'PAY_READ',
    query: byIdsShape,
    output: documentLinesShape,
    handle: ({ db, actor, query }) => readStatementLines(db, actor, query.ids),
  }),
  route({
    method: 'post',
    path: '/api/money/statements/paid',
    summary: 'Mark pay statements as paid',
    permission: 'MONEY_MANAGE',
    body: paidMarkShape,
    output: z.array(payStatementShape),
    handle: ({ actor, body, write }) => write((tx) => markStatementsPaid(tx, actor, body)),
  }),
];
