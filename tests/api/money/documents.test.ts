import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { extractText, getDocumentProxy } from 'unpdf';
import { beforeAll, expect, test } from 'vitest';
import { ok, type Client } from '../../support/client';
import { addGuardian } from '../../support/families';
import { chooseLanguage } from '../../support/languages';
import { useMailbox } from '../../support/mail';
import { draftsOf, issue, pay, setRate } from '../../support/money';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { approveSummary, submitSummary } from '../../support/summaries';
import { addBatch, addMeeting } from '../../support/timetable';

const mailbox = await useMailbox();
const school = useSchool({ now: '2027-03-01T08:00:00Z', env: { SMTP_URL: mailbox.url } });

const pdfOf = (viewer: Client, { id }: HasId, kind: 'pdf' | 'credit-note' = 'pdf') =>
  ok(viewer.get(`/api/money/invoices/${id}/${kind}`));
const textOf = async (pdf: Buffer) => (await extractText(new Uint8Array(pdf), { mergePages: true })).text;
const mailsTo = async ({ id }: HasId) => (await ok(school.root.get(`/api/users/${id}/mails`))).nodes;

async function billFamily(names = ['Sample child'], payerName = 'Sample payer') {
  const { root } = school;
  const students: { id: string }[] = [];
  for (const name of names) students.push(await ok(root.put('/api/users/add', { name, roles: ['Student'] })));
  const payer = await addGuardian(school, students, { name: payerName });
  const teacher = await school.add('TEACHER');
  const batch = await addBatch(root, { students, startDate: '2027-01-01' });
  await approveSummary(
    root,
    await submitSummary(teacher, await addMeeting(root, { batch, teacher, start: '2027-02-01T10:00Z' })),
  );
  const [draft] = await draftsOf(root, payer, '2027-02-28');
  return { payer, students, batch, draft: draft! };
}

beforeAll(async () => {
  await ok(setRate(school.root, {}));
  await ok(setRate(school.root, { kind: 'PAY', amount: '40' }));
  const details = {
    address: '1 Sample Street\nدبي، الإمارات',
    taxNumber: 'TRN-100',
    howToPay: 'IBAN AE00 0000',
    taxPercent: '5',
  };
  await ok(school.root.put('/api/money/settings', details));
  await ok(school.root.put('/api/money/logo', readFileSync('tests/fixtures/pictures/bare.png')));
});

test('an issued invoice is mailed as a PDF, in any of the scripts, and never changes', async () => {
  const { payer, students, draft } = await billFamily(
    ['ليلى عبد الله', 'अर्जुन शर्मा', 'Zoë Łukasiewicz'],
    'فاطمة (أم ليلى) Khan',
  );
  expect((await payer.get(`/api/money/invoices/${draft.id}`)).status).toBe(404);
  const invoice = await ok(issue(school.root, draft));

  const mail = await mailbox.next(payer.email, `invoice-${invoice.number}.pdf`);
  expect(mail.attachments).toMatchObject([{ mimeType: 'application/pdf' }]);
  expect(JSON.stringify(await mailsTo(payer))).not.toContain('315');

  const pdf = await pdfOf(payer, invoice);
  mkdirSync('test-results', { recursive: true });
  writeFileSync('test-results/invoice.pdf', pdf);
  const text = await textOf(pdf);
  for (const part of ['1 Sample Street', 'TRN-100', 'IBAN AE00 0000', '315.00', 'Due 15-03-2027', 'Khan']) {
    expect(text).toContain(part);
  }
  expect(text).toMatch(/\p{Script=Arabic}/u);
  expect(text).toMatch(/\p{Script=Devanagari}/u);

  await ok(school.root.put('/api/money/settings', { taxNumber: 'TRN-200' }));
  await ok(school.root.delete('/api/money/logo'));
  await ok(school.root.post(`/api/users/${students[0]!.id}/anonymise`));
  await ok(school.root.post(`/api/users/${payer.id}/anonymise`));
  expect(await textOf(await pdfOf(school.root, invoice))).toBe(text);
});

test('voiding mails a credit note for the whole amount', async () => {
  const { payer, draft } = await billFamily();
  const invoice = await ok(issue(school.root, draft));
  await ok(school.root.post(`/api/money/invoices/${invoice.id}/void`, { reason: 'Billed in error' }));

  await mailbox.next(payer.email, 'credit-note-1.pdf');
  expect(await textOf(await pdfOf(payer, invoice, 'credit-note'))).toMatch(/Billed in error[^]*-105\.00/);
});

test('a family that prepays hears when its credit would not cover another invoice', async () => {
  const [low, ample] = [await billFamily(), await billFamily()];
  await ok(pay(school.root, low.payer, '150'));
  await ok(pay(school.root, ample.payer, '500'));
  const outcomes = await ok(
    school.root.post('/api/money/invoices/issue', { ids: [low.draft.id, ample.draft.id, low.draft.id] }),
  );
  expect(outcomes.map(({ refusal }) => refusal)).toEqual([null, null, expect.stringContaining('already')]);

  const warned = async ({ payer }: { payer: HasId }) =>
    (await mailsTo(payer)).some(({ subject }) => subject.includes('running low'));
  expect([await warned(low), await warned(ample)]).toEqual([true, false]);
});

test('income stands against pay by batch, and its lines export with minutes and payers', async () => {
  const { batch, draft } = await billFamily(['Exported child'], '=Exported payer');
  await ok(issue(school.root, draft));
  await ok(school.root.post('/api/money/pay-run', { through: '2027-02-28' }));

  const rows = await ok(school.root.get('/api/money/income?from=2027-02-01&until=2027-02-28&by=BATCH'));
  expect(rows.find(({ key }) => key === batch.id)).toMatchObject({
    income: { amount: '100.00' },
    pay: { amount: '40.00' },
    margin: { amount: '60.00' },
  });

  const exported = (table: string, format = 'csv') =>
    ok(school.root.get(`/api/money/export?table=${table}&format=${format}&payerId=${draft.payer.id}`));
  const lines = parse(await exported('invoice-lines'), { bom: true, columns: true });
  expect(lines).toContainEqual(
    expect.objectContaining({
      Student: 'Exported child',
      Minutes: '60',
      Amount: '100',
      Payer: "'=Exported payer",
    }),
  );
  for (const table of ['invoices', 'account', 'aged-debts', 'pay-statements', 'pay-lines', 'income']) {
    expect(parse(await exported(table), { bom: true }).length, table).toBeGreaterThan(1);
  }
  expect((await exported('payments', 'xlsx')).toString('latin1', 0, 2)).toBe('PK');
});

test('an unpaid invoice ages, and its payer is reminded weekly, three times at most', async () => {
  const { payer, draft } = await billFamily();
  await ok(issue(school.root, draft));

  const reminders: number[] = [];
  for (const day of ['03-15', '03-16', '03-22', '03-23', '03-30', '04-20']) {
    await school.travelTo(`2027-${day}T08:00:00Z`);
    await school.api.runJob('remind-payers');
    reminders.push((await mailsTo(payer)).filter(({ subject }) => subject.includes('overdue')).length);
  }
  expect(reminders).toEqual([0, 1, 1, 2, 3, 3]);

  const { nodes } = await ok(school.root.get('/api/money/aged-debts'));
  expect(nodes.find((debt) => debt.payer.id === payer.id)).toMatchObject({
    upTo30: { amount: '0.00' },
    upTo60: { amount: '105.00' },
  });
});

test("an invoice, its lines and its mail are in the payer's language, and the invoice stays in it", async () => {
  const { payer } = await billFamily();
  await chooseLanguage(payer, 'de');
  const [draft] = await draftsOf(school.root, payer, '2027-02-28');
  const invoice = await ok(issue(school.root, draft!));
  const mail = await mailbox.next(payer.email, `invoice-${invoice.number}.pdf`);
  expect(mail.subject).toContain(`Rechnung ${invoice.number}`);

  await chooseLanguage(payer, 'es');
  const text = await textOf(await pdfOf(payer, invoice));
  for (const part of [`Rechnung ${invoice.number}`, 'Beschreibung', '01.02.2027']) {
    expect(text).toContain(part);
  }
});

test('an Arabic invoice is mirrored', async () => {
  const { payer } = await billFamily(['ليلى عبد الله']);
  await chooseLanguage(payer, 'ar');
  const [draft] = await draftsOf(school.root, payer, '2027-02-28');
  const pdf = await pdfOf(payer, await ok(issue(school.root, draft!)));
  mkdirSync('test-results', { recursive: true });
  writeFileSync('test-results/invoice-arabic.pdf', pdf);

  const page = await (await getDocumentProxy(new Uint8Array(pdf))).getPage(1);
  const pieces = (await page.getTextContent()).items.flatMap((item) => ('str' in item ? item : []));
  const leftEdgeOf = (text: string) => pieces.find(({ str }) => str.includes(text))!.transform[4];
  expect(leftEdgeOf('105.00')).toBeLessThan(leftEdgeOf('Sample payer'));
});
