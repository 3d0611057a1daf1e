import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Role } from '../../../../api/platform/access/roles';
import { ok } from '../../../support/client';
import { draftsOf, issue, pay, setRate } from '../../../support/money';
import type { Member } from '../../../support/school';
import { ADMINS, permissionCase, TEACHERS, unique, type Case, type World } from '../case';

const all: Role[] = [...ADMINS, 'ACCOUNTANT'];
const PAYERS: Role[] = ['STUDENT', 'GUARDIAN'];
const DAY = '1999-01-01';
const LOGO = readFileSync('tests/fixtures/pictures/bare.png');
const MANUAL = { amount: '10', currency: 'AED', reason: 'Matrix', day: DAY };

type Values = Record<string, unknown>;

/** Enum values are the strings in capitals, other than currencies. */
function literal(value: unknown): string {
  if (typeof value === 'object' && value && !Array.isArray(value)) {
    return `{ ${argumentsOf(value as Values)} }`;
  }
  return /^(FEE|PAY|PAYER|PER_HOUR|MONTH)$/.test(String(value)) ? String(value) : JSON.stringify(value);
}

function argumentsOf(values: Values) {
  return Object.entries(values)
    .map(([name, value]) => `${name}: ${literal(value)}`)
    .join(', ');
}

interface Call<Fixture> extends Omit<Case<Fixture>, 'rest' | 'graphql'> {
  /** The same for both doors. An `id` goes into the path where the route has one. */
  values?: (fixture: Fixture) => Values;
  select?: string;
  /** GraphQL takes the values as `input`. */
  asInput?: boolean;
}

function moneyCase<Fixture>(
  route: string,
  field: string | undefined,
  { values = () => ({}), select = '__typename', asInput, ...details }: Call<Fixture> = {},
) {
  const [method, path] = route.split(' ') as [string, string];
  return permissionCase<Fixture>({
    route: `${method} /api/money/${path}`,
    field,
    all,
    ...details,
    rest(fixture) {
      const given = values(fixture);
      const address = `/api/money/${path.replace('{id}', String(given.id))}`;
      if (method !== 'GET') return { path: address, body: given };
      return { path: `${address}?${new URLSearchParams(given as Record<string, string>)}` };
    },
    graphql(fixture) {
      const [root, name] = field!.split('.');
      const given = argumentsOf(asInput ? { input: values(fixture) } : values(fixture));
      return [`${root!.toLowerCase()} { ${name}${given && `(${given})`} { ${select} } }`];
    },
  });
}

function addChild({ school }: World) {
  return ok(school.root.put('/api/users/add', { name: 'Matrix payer', roles: ['Student'] }));
}

async function manualLine(world: World) {
  return ok(
    world.school.root.post('/api/money/manual-lines', {
      ...MANUAL,
      kind: 'FEE',
      personId: (await addChild(world)).id,
    }),
  );
}

async function draft(world: World) {
  const { person } = await manualLine(world);
  return (await draftsOf(world.school.root, person, DAY))[0]!;
}

async function issued(world: World) {
  return ok(issue(world.school.root, await draft(world)));
}

/** Handed over in the database, since a student who has a guardian is never billed. */
function invoiceOf(kind: 'issued' | 'void') {
  let invoice: Promise<{ id: string }> | undefined;
  async function make(world: World) {
    const made = await issued(world);
    if (kind === 'void') {
      await ok(world.school.root.post(`/api/money/invoices/${made.id}/void`, { reason: 'Matrix' }));
    }
    return made;
  }
  return async (owner: Member, _role: Role, world: World) => {
    const { id } = await (invoice ??= make(world));
    await world.school.db.updateTable('invoices').set({ payerId: owner.id }).where('id', '=', id).execute();
    return { id };
  };
}

function paymentOf(owner: Member, _role: Role, { school }: World) {
  return ok(pay(school.root, owner, '1'));
}

async function statementOf(owner: Member, role: Role, { school: { root }, owners }: World) {
  const teacher = TEACHERS.includes(role) ? owner : owners.TEACHER;
  await ok(root.post('/api/money/manual-lines', { ...MANUAL, kind: 'PAY', personId: teacher.id }));
  const statements = await ok(root.post('/api/money/pay-run', { through: DAY }));
  return statements.find((statement) => statement.teacher.id === teacher.id)!;
}

const byId = ({ id }: { id: string }) => ({ id });
const showsId = ({ id }: { id: string }) => id;
const newPayment = ({ id }: { id: string }) => ({
  id: randomUUID(),
  payerId: id,
  amount: '1',
  currency: 'AED',
  paidOn: DAY,
});
const newRate = () => ({
  kind: 'FEE',
  basis: 'PER_HOUR',
  amount: '1',
  currency: 'AED',
  from: `${2100 + (unique() % 90)}-01-01`,
});

const ownInvoice = () => ({ own: PAYERS, prepareFor: invoiceOf('issued') });
const ownAccount = {
  own: PAYERS,
  prepareFor: paymentOf,
  values: ({ payer }: Awaited<ReturnType<typeof paymentOf>>) => ({ payerId: payer.id }),
};
const ownStatement = { own: TEACHERS, prepareFor: statementOf, shows: showsId };

export const cases = [
  moneyCase('GET settings', 'Query.moneySettings'),
  moneyCase('PUT settings', 'Mutation.moneySettingsUpdate', {
    asInput: true,
    values: () => ({ paymentDays: 7 }),
  }),
  moneyCase('GET choices', 'Query.moneyChoices', { values: () => ({ kind: 'PAYER' }) }),
  moneyCase('GET draft-totals', 'Query.draftTotals'),
  moneyCase('GET rates', 'Query.rates'),
  moneyCase('PUT rates', 'Mutation.rateSet', { asInput: true, values: newRate }),
  moneyCase('DELETE rates/{id}', 'Mutation.rateDelete', {
    prepare: ({ school }) => ok(setRate(school.root, newRate())),
    values: byId,
  }),
  moneyCase('GET rates/missing', 'Query.missingRates', { values: () => ({ kind: 'FEE', through: DAY }) }),
  moneyCase('GET manual-lines', 'Query.manualLines'),
  moneyCase('POST manual-lines', 'Mutation.manualLineAdd', {
    asInput: true,
    prepare: addChild,
    values: ({ id }) => ({ ...MANUAL, kind: 'FEE', personId: id }),
  }),
  moneyCase('DELETE manual-lines/{id}', 'Mutation.manualLineDelete', { prepare: manualLine, values: byId }),

  moneyCase('GET invoices', 'Query.invoices', {
    ...ownInvoice(),
    values: () => ({ first: 200 }),
    select: 'nodes { id }',
    shows: showsId,
  }),
  moneyCase('GET invoices/{id}', 'Query.invoice', { ...ownInvoice(), values: byId }),
  moneyCase('GET invoices/lines', undefined, {
    ...ownInvoice(),
    values: ({ id }) => ({ ids: id }),
    shows: showsId,
  }),
  moneyCase('GET invoices/{id}/pdf', undefined, { ...ownInvoice(), values: byId }),
  moneyCase('GET invoices/{id}/credit-note', undefined, {
    own: PAYERS,
    prepareFor: invoiceOf('void'),
    values: byId,
  }),
  moneyCase('POST invoices/draft', 'Mutation.invoicesDraft', { values: () => ({ through: DAY }) }),
  moneyCase('POST invoices/{id}/issue', 'Mutation.invoiceIssue', { prepare: draft, values: byId }),
  moneyCase('POST invoices/issue', 'Mutation.invoicesIssue', { values: () => ({ ids: [randomUUID()] }) }),
  moneyCase('POST invoices/{id}/void', 'Mutation.invoiceVoid', {
    prepare: issued,
    values: ({ id }) => ({ id, reason: 'Matrix' }),
  }),

  moneyCase('GET balance', 'Query.balance', ownAccount),
  moneyCase('GET account', 'Query.accountEntries', ownAccount),
  moneyCase('GET payments', 'Query.payments', { ...ownAccount, select: 'nodes { id }', shows: showsId }),
  moneyCase('POST payments', 'Mutation.paymentRecord', { prepare: addChild, values: newPayment }),
  moneyCase('POST refunds', 'Mutation.refundRecord', {
    prepare: async (world) => (await ok(pay(world.school.root, await addChild(world), '1'))).payer,
    values: newPayment,
  }),
  moneyCase('POST payments/{id}/reverse', 'Mutation.paymentReverse', {
    prepare: ({ school, owners }) => ok(pay(school.root, owners.STUDENT, '1')),
    values: ({ id }) => ({ id, reason: 'Matrix' }),
  }),

  moneyCase('GET pay-run', 'Query.payRunPreview', {
    own: TEACHERS,
    prepareFor: (owner, role, { owners }) => (role === 'GUARDIAN' ? owners.TEACHER : owner),
    values: ({ id }) => ({ through: DAY, teacherId: id }),
  }),
  moneyCase('POST pay-run', 'Mutation.payRunClose', { values: () => ({ through: DAY }) }),
  moneyCase('GET statements', 'Query.payStatements', { ...ownStatement, select: 'nodes { id }' }),
  moneyCase('GET statements/by-ids', undefined, { ...ownStatement, values: ({ id }) => ({ ids: id }) }),
  moneyCase('GET statements/lines', undefined, { ...ownStatement, values: ({ id }) => ({ ids: id }) }),
  permissionCase({
    field: 'Query.payStatement',
    all,
    ...ownStatement,
    graphql: ({ id }) => [`{ payStatement(id: "${id}") { id } }`],
  }),
  moneyCase('POST statements/paid', 'Mutation.payStatementsMarkPaid', {
    prepare: (world) => statementOf(world.owners.TEACHER, 'TEACHER', world),
    values: ({ id }) => ({ ids: [id], paidOn: DAY }),
  }),

  moneyCase('GET aged-debts', 'Query.agedDebts'),
  moneyCase('GET aged-debts/totals', 'Query.agedDebtTotals'),
  moneyCase('GET income', 'Query.income', { values: () => ({ from: DAY, until: DAY, by: 'MONTH' }) }),
  moneyCase('GET export', undefined, { values: () => ({ table: 'aged-debts' }) }),

  permissionCase({ route: 'PUT /api/money/logo', all, rest: () => ({ body: LOGO }) }),
  moneyCase('GET logo', undefined, { prepare: ({ school }) => ok(school.root.put('/api/money/logo', LOGO)) }),
  moneyCase('DELETE logo', undefined),
];
