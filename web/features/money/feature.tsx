import { BankAccountIcon, CreditCardIcon } from '@blueprintjs/icons';
import type { Viewer } from '../../apollo/viewer';
import type { Feature } from '../../feature';
import { bundled } from '../../ui/lazy-component';
import { DueCard } from './invoices/due-card';
import { MONEY_FIELDS } from './money-fields';

const mayBeBilled = ({ roles }: Viewer): boolean => roles.includes('GUARDIAN') || roles.includes('STUDENT');
const isPaid = ({ roles }: Viewer): boolean => roles.includes('TEACHER') || roles.includes('SUPER_TEACHER');

const WHOLE = { merge: false };

export const money: Feature = {
  routes: [
    {
      path: '/money/:tab?',
      access: 'MONEY_MANAGE',
      load: () => import('./money-page').then((module) => module.MoneyPage),
    },
    {
      path: '/money/rates/import',
      access: 'MONEY_MANAGE',
      load: () => import('./rates/import-rates-page').then((module) => module.ImportRatesPage),
    },
    {
      path: '/money/payers/:id',
      access: 'MONEY_MANAGE',
      load: () => import('./accounts/payer-page').then((module) => module.PayerPage),
    },
    {
      path: '/invoices',
      access: 'INVOICES_READ',
      load: () => import('./accounts/own-invoices-page').then((module) => module.OwnInvoicesPage),
    },
    {
      path: '/invoices/:id',
      access: 'INVOICES_READ',
      load: () => import('./invoices/invoice-page').then((module) => module.InvoicePage),
    },
    {
      path: '/pay',
      access: 'PAY_READ',
      load: () => import('./pay/own-pay-page').then((module) => module.OwnPayPage),
    },
    {
      path: '/pay/:id',
      access: 'PAY_READ',
      load: () => import('./pay/pay-statement-page').then((module) => module.PayStatementPage),
    },
  ],
  menu: [
    {
      label: 'money',
      path: '/money',
      also: ['/invoices', '/pay'],
      icon: <BankAccountIcon />,
      access: 'MONEY_MANAGE',
    },
    { label: 'invoices', path: '/invoices', icon: <CreditCardIcon />, access: mayBeBilled },
    { label: 'pay', path: '/pay', icon: <BankAccountIcon />, access: isPaid },
  ],
  homeCards: [
    {
      column: 'side',
      order: 5,
      access: mayBeBilled,
      load: bundled(DueCard),
    },
    {
      column: 'main',
      order: 45,
      access: ({ roles }) => roles.includes('ACCOUNTANT'),
      load: () => import('./reports/debts-card').then((module) => module.DebtsCard),
    },
  ],
  personSections: [
    {
      column: 'main',
      order: 60,
      access: 'MONEY_MANAGE',
      roles: ['STUDENT', 'GUARDIAN'],
      load: () => import('./invoices/person-invoices').then((module) => module.PersonInvoices),
    },
  ],
  recordFields: { MONEY: MONEY_FIELDS },
  typePolicies: {
    MoneySettings: { keyFields: [] },
    // A student who pays is both a student and a payer, with one id.
    MoneyChoice: { keyFields: false },
    Invoice: { fields: { lines: WHOLE } },
    PayStatement: { fields: { lines: WHOLE } },
    Query: {
      fields: {
        agedDebtTotals: WHOLE,
        balance: WHOLE,
        draftTotals: WHOLE,
        income: WHOLE,
        moneyChoices: WHOLE,
        payRunPreview: WHOLE,
      },
    },
  },
};
