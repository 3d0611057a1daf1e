/** The fields of `Query` that any change to money may alter. */
export const MONEY_FIELDS = [
  'accountEntries',
  'agedDebts',
  'agedDebtTotals',
  'balance',
  'draftTotals',
  'income',
  'invoice',
  'invoices',
  'manualLines',
  'missingRates',
  'moneySettings',
  'payments',
  'payRunPreview',
  'payStatement',
  'payStatements',
  'rates',
] as const;
