import type { Resolvers } from '../schema.generated';
import { idToFind } from './ids';

export const moneyResolvers: Resolvers = {
  Query: {
    moneySettings: (_root, _args, { rest }) => rest.get('/api/money/settings'),
    rates: (_root, query, { rest }) => rest.get('/api/money/rates', { query }),
    missingRates: (_root, query, { rest }) => rest.get('/api/money/rates/missing', { query }),
    manualLines: (_root, query, { rest }) => rest.get('/api/money/manual-lines', { query }),
    invoice: (_root, { id }, { rest }) =>
      rest.find('/api/money/invoices/{id}', { path: { id: idToFind(id) } }),
    invoices: (_root, query, { rest }) => rest.get('/api/money/invoices', { query }),
    draftTotals: (_root, _args, { rest }) => rest.get('/api/money/draft-totals'),
    moneyChoices: (_root, query, { rest }) => rest.get('/api/money/choices', { query }),
    balance: (_root, query, { rest }) => rest.get('/api/money/balance', { query }),
    payments: (_root, query, { rest }) => rest.get('/api/money/payments', { query }),
    accountEntries: (_root, query, { rest }) => rest.get('/api/money/account', { query }),
    agedDebts: (_root, query, { rest }) => rest.get('/api/money/aged-debts', { query }),
    agedDebtTotals: (_root, _args, { rest }) => rest.get('/api/money/aged-debts/totals'),
    income: (_root, query, { rest }) => rest.get('/api/money/income', { query }),
    payRunPreview: (_root, query, { rest }) => rest.get('/api/money/pay-run', { query }),
    payStatement: (_root, { id }, { load }) => load.find('/api/money/statements/by-ids', idToFind(id)),
    payStatements: (_root, query, { rest }) => rest.get('/api/money/statements', { query }),
  },
  Mutation: {
    moneySettingsUpdate: (_root, { input }, { rest }) => rest.put('/api/money/settings', { body: input }),
    rateSet: (_root, { input }, { rest }) => rest.put('/api/money/rates', { body: input }),
    rateDelete: (_root, path, { rest }) => rest.delete('/api/money/rates/{id}', { path }),
    manualLineAdd: (_root, { input }, { rest }) => rest.post('/api/money/manual-lines', { body: input }),
    manualLineDelete: (_root, path, { rest }) => rest.delete('/api/money/manual-lines/{id}', { path }),
    invoicesDraft: (_root, body, { rest }) => rest.post('/api/money/invoices/draft', { body }),
    invoiceIssue: (_root, path, { rest }) => rest.post('/api/money/invoices/{id}/issue', { path }),
    invoicesIssue: (_root, body, { rest }) => rest.post('/api/money/invoices/issue', { body }),
    invoiceVoid: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/money/invoices/{id}/void', { path: { id }, body }),
    paymentRecord: (_root, body, { rest }) => rest.post('/api/money/payments', { body }),
    refundRecord: (_root, body, { rest }) => rest.post('/api/money/refunds', { body }),
    paymentReverse: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/money/payments/{id}/reverse', { path: { id }, body }),
    payRunClose: (_root, body, { rest }) => rest.post('/api/money/pay-run', { body }),
    payStatementsMarkPaid: (_root, { ids, paidOn = null }, { rest }) =>
      rest.post('/api/money/statements/paid', { body: { ids, paidOn } }),
  },
  Invoice: {
    lines: async ({ id }, _args, { load }) => (await load.one('/api/money/invoices/lines', id)).lines,
  },
  PayStatement: {
    lines: async ({ id }, _args, { load }) => (await load.one('/api/money/statements/lines', id)).lines,
  },
};
