import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/client';
import { addGuardian } from '../../support/families';
import { draftsOf, issue, pay } from '../../support/money';
import type { HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';

const school = useSchool({ now: '2027-03-01T08:00:00Z' });
const THROUGH = '2027-03-01';

let accountant: Member;
let guardian: Member;
let ward: Member;

function charge({ id }: HasId, amount: string, currency = 'AED') {
  const line = { kind: 'FEE', personId: id, amount, currency, reason: 'Books' };
  return ok(accountant.post('/api/money/manual-lines', line));
}

beforeAll(async () => {
  accountant = await school.add('ACCOUNTANT');
  ward = await school.add('STUDENT', { name: 'Wardell' });
  guardian = await addGuardian(school, [ward]);
  await ok(accountant.put('/api/money/settings', { taxPercent: '5' }));
});

test('drafts go by name, and add up in each currency as each would be taxed', async () => {
  const names = ['Pupil 1', 'Pupil 2', 'Pupil 3', 'Pupil 10'];
  for (const name of names.toReversed()) await charge(await school.add('STUDENT', { name }), '0.10');
  await charge(ward, '1000', 'JPY');
  await ok(accountant.post('/api/money/invoices/draft', { through: THROUGH }));

  const page = '/api/money/invoices?status=DRAFT&search=Pupil&first=2';
  const first = await ok(accountant.get(page));
  const second = await ok(accountant.get(`${page}&after=${first.pageInfo.endCursor}`));
  expect([...first.nodes, ...second.nodes].map((draft) => draft.payerName)).toEqual(names);
  expect(await ok(accountant.get('/api/money/draft-totals'))).toEqual([
    { amount: '0.44', currency: 'AED' },
    { amount: '1050', currency: 'JPY' },
  ]);
});

test('an accountant finds a teacher who has not taught yet, and a payer by the name of their child', async () => {
  const teacher = await school.add('TEACHER');
  expect(await ok(accountant.get('/api/money/choices?kind=TEACHER'))).toEqual([
    { id: teacher.id, name: teacher.name, paysFor: null },
  ]);
  expect(await ok(accountant.get('/api/money/choices?kind=PAYER&search=wardell'))).toEqual([
    { id: guardian.id, name: guardian.name, paysFor: 'Wardell' },
  ]);
});

test('a statement marks the payment that was reversed', async () => {
  await ok(pay(accountant, guardian, '10'));
  const mistake = await ok(pay(accountant, guardian, '20'));
  await ok(accountant.post(`/api/money/payments/${mistake.id}/reverse`, { reason: 'Typed twice' }));

  const { nodes } = await ok(guardian.get(`/api/money/account?payerId=${guardian.id}`));
  const reversed = nodes.filter((entry) => entry.isReversed);
  expect(reversed.map((entry) => entry.amount.amount)).toEqual(['20.00', '-20.00']);
});

test('siblings who pay for themselves, and share a contact, are each mailed their invoice', async () => {
  const { email: guardianEmail } = await school.add('STUDENT');
  const ids: string[] = [];
  const siblings: HasId[] = [];
  for (const name of ['Elder', 'Younger']) {
    const sibling = await ok(school.root.put('/api/users/add', { name, roles: ['Student'], guardianEmail }));
    await charge(sibling, '10');
    siblings.push(sibling);
    ids.push((await draftsOf(accountant, sibling, THROUGH))[0]!.id);
  }
  await ok(accountant.post('/api/money/invoices/issue', { ids }));

  for (const { id } of siblings) {
    const { nodes } = await ok(school.root.get(`/api/users/${id}/mails`));
    expect(nodes.filter(({ subject }) => subject.startsWith('Invoice'))).toHaveLength(1);
  }
});

test("income names the lines that have no batch in the reader's language", async () => {
  await charge(ward, '5', 'EUR');
  const drafts = await draftsOf(accountant, guardian, THROUGH);
  await ok(
    issue(
      accountant,
      drafts.find(({ total }) => total.currency === 'EUR')!,
    ),
  );

  const path = `/api/money/income?from=${THROUGH}&until=${THROUGH}&by=BATCH` as const;
  const rows = await ok(accountant.send('GET', path, { headers: { 'accept-language': 'de' } }));
  expect(rows).toContainEqual(expect.objectContaining({ key: null, name: 'Keine Lerngruppe' }));
});

test('the export of invoices keeps to the filters of their list', async () => {
  await charge(ward, '500', 'JPY');
  const [draft] = await draftsOf(accountant, guardian, THROUGH);
  await ok(issue(accountant, draft!));

  const csv = String(await ok(accountant.get('/api/money/export?table=invoices&status=ISSUED')));
  expect(csv).toContain(guardian.name);
  expect(csv).not.toContain('Pupil');
});
