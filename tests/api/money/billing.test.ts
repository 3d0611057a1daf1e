import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ok } from '../../support/client';
import { addGuardian, linkGuardian } from '../../support/families';
import { draftsOf, issue, lineAmountsOf, pay, setRate } from '../../support/money';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { approveSummary, rejectSummary, submitSummary } from '../../support/summaries';
import { actOn, addMeeting, addStaffedBatch } from '../../support/timetable';

const school = useSchool({ now: '2027-03-01T08:00:00Z' });
const THROUGH = '2027-03-31';

async function addFamily() {
  const { batch, teacher, students } = await addStaffedBatch(school, { startDate: '2027-01-01' });
  const payer = await addGuardian(school, [...students]);
  const book = (start: string) => addMeeting(school.root, { batch, teacher, start });

  async function teach(day: string, content = {}) {
    const meeting = await book(`2027-02-${day}T10:00Z`);
    return approveSummary(school.root, await submitSummary(teacher, meeting, content));
  }
  async function bill() {
    const [draft] = await draftsOf(school.root, payer, THROUGH);
    return ok(issue(school.root, draft!));
  }
  async function drafted() {
    const drafts = await draftsOf(school.root, payer, THROUGH);
    return drafts[0] ? lineAmountsOf(school.root, drafts[0]) : [];
  }
  const fee = (rate = {}) => ok(setRate(school.root, { batchId: batch.id, ...rate }));
  const balance = async () => (await ok(payer.get(`/api/money/balance?payerId=${payer.id}`)))[0]?.amount;
  return { batch, teacher, students, payer, book, teach, bill, drafted, fee, balance };
}

async function changeSettings(change: object) {
  await ok(school.root.put('/api/money/settings', change));
  const usual = { billFrom: null, chargeLateCancellations: true, payLateCancellations: true };
  onTestFinished(async () => void (await ok(school.root.put('/api/money/settings', usual))));
}

function refund(payer: HasId, amount: string, paidOn = '2027-03-01') {
  return school.root.post('/api/money/refunds', {
    id: randomUUID(),
    payerId: payer.id,
    amount,
    currency: 'AED',
    paidOn,
  });
}

const dueOn = async ({ id }: HasId) => (await ok(school.root.get(`/api/money/invoices/${id}`))).due.amount;

test('two siblings, one invoice with tax, an overpayment, and the pay in another currency', async () => {
  const { batch, teacher, students, payer, teach, fee } = await addFamily();
  const [a, b] = students;
  await school.root.graphql('mutation { schoolUpdate(input: { taxPercent: "5" }) { taxPercent } }');
  await fee({ amount: '100.00' });
  await ok(setRate(school.root, { personId: b.id, amount: '80.00' }));
  await ok(setRate(school.root, { kind: 'PAY', batchId: batch.id, amount: '7.125', currency: 'KWD' }));
  await teach('01', { minutes: 50 });
  await teach('08', { minutes: 60, presences: { [a.id]: 'ABSENT', [b.id]: 'EXCUSED' } });

  const [draft] = await draftsOf(school.root, payer, THROUGH);
  await ok(issue(school.root, draft!));
  await ok(school.root.put('/api/school', { taxPercent: '0' }));
  await ok(pay(school.root, payer, '300.00'));

  const { invoice, balance } = await payer.graphql(`{
    invoice(id: "${draft!.id}") { status lines { amount { amount } summaryId } tax { amount } total { amount } due { amount } }
    balance(payerId: "${payer.id}") { amount currency }
  }`);
  expect(invoice.lines.map((line) => line.amount.amount).sort()).toEqual(['100.00', '66.67', '83.33']);
  expect(invoice.lines.map((line) => line.summaryId)).not.toContain(null);
  expect(invoice).toMatchObject({
    status: 'PAID',
    tax: { amount: '12.50' },
    total: { amount: '262.50' },
    due: { amount: '0.00' },
  });
  expect(balance).toEqual([{ amount: '-37.50', currency: 'AED' }]);

  const close = `mutation { payRunClose(through: "${THROUGH}") { teacher { id } lines { amount { amount } } total { amount currency } } }`;
  expect((await school.root.graphql(close)).payRunClose).toEqual([
    {
      teacher: { id: teacher.id },
      lines: [{ amount: { amount: '5.938' } }, { amount: { amount: '7.125' } }],
      total: { amount: '13.063', currency: 'KWD' },
    },
  ]);
  expect((await school.root.graphql(close)).payRunClose).toEqual([]);
});

describe('rates', () => {
  test.each([
    [{ amount: '-1' }, 'amount'],
    [{ amount: '1.005' }, 'amount'],
    [{ amount: '1.5', currency: 'JPY' }, 'amount'],
    [{ currency: 'ABC' }, 'currency'],
    [{ kind: 'PAY', basis: 'PER_MONTH' }, 'basis'],
  ])('%o is refused on its field', async (rate, field) => {
    const { status, body } = await setRate(school.root, rate);
    expect({ status, fields: Object.keys(body.fields) }).toEqual({ status: 400, fields: [field] });
  });

  test('zero is billed as zero, and no rate waits as a problem', async () => {
    const { batch, students, teach, drafted } = await addFamily();
    await ok(setRate(school.root, { personId: students[0].id, amount: '0' }));
    await teach('01');

    expect(await drafted()).toEqual(['0.00']);
    const missing = await ok(school.root.get(`/api/money/rates/missing?kind=FEE&through=${THROUGH}`));
    expect(missing.nodes.filter((row) => row.batch.id === batch.id)).toMatchObject([
      { person: { id: students[1].id }, meetings: 1, firstDay: '2027-02-01' },
    ]);
  });

  test('a monthly fee is charged for each month begun, by enrolled days, in place of the meetings', async () => {
    const { teach, fee, drafted } = await addFamily();
    await fee({ basis: 'PER_MONTH', amount: '280', from: '2027-02-15' });
    await teach('22');
    expect(await drafted()).toEqual(['140.00', '140.00', '280.00', '280.00']);
  });

  test('no month is charged through a day before the first day to bill', async () => {
    const { fee, payer } = await addFamily();
    await fee({ basis: 'PER_MONTH' });
    await changeSettings({ billFrom: '2027-02-15' });
    expect(await draftsOf(school.root, payer, '2027-02-10')).toEqual([]);
  });
});

test('a student who attended is charged, even with no enrolment left', async () => {
  const { batch, teach, fee, drafted } = await addFamily();
  await fee();
  await teach('01');
  const enrolments = school.db.selectFrom('enrolments').select('id').where('batchId', '=', batch.id);
  for (const { id } of await enrolments.execute()) {
    await ok(school.root.put(`/api/enrolments/${id}`, { from: '2027-02-15' }));
    await ok(school.root.delete(`/api/enrolments/${id}`));
  }
  expect(await drafted()).toEqual(['100.00', '100.00']);
});

describe('what has been billed', () => {
  test('stands while its summary is reopened, and the next invoice carries the difference', async () => {
    const { teacher, teach, fee, bill, drafted } = await addFamily();
    await fee();
    const summary = await teach('01');
    await bill();

    await rejectSummary(school.root, summary);
    expect(await drafted()).toEqual([]);
    await approveSummary(school.root, await submitSummary(teacher, summary.meeting, { minutes: 30 }));
    expect(await drafted()).toEqual(['-50.00', '-50.00']);

    await bill();
    await fee({ amount: '120', from: '2027-01-15' });
    expect(await drafted()).toEqual(['10.00', '10.00']);
  });

  test('a first month that began before the day to bill from can still be taken back', async () => {
    const { teach, fee, bill, drafted } = await addFamily();
    await changeSettings({ billFrom: '2027-02-15' });
    await fee({ basis: 'PER_MONTH', amount: '280' });
    await teach('22');
    await bill();

    await fee({ basis: 'PER_HOUR', amount: '100' });
    expect(await drafted()).toEqual(['-140.00', '-140.00', '100.00', '100.00', '-280.00', '-280.00']);
  });

  test('stands when the first day to bill moves into its month', async () => {
    const { fee, bill, drafted } = await addFamily();
    await fee({ basis: 'PER_MONTH', amount: '280', from: '2027-02-01' });
    await bill();
    await changeSettings({ billFrom: '2027-02-15' });
    expect(await drafted()).toEqual([]);
  });

  test('is taken back without the name of a student who has been anonymised', async () => {
    const { students, payer, fee, bill } = await addFamily();
    const rate = await fee({ basis: 'PER_MONTH', amount: '310', from: '2027-03-01' });
    await bill();
    const { name } = await ok(school.root.post(`/api/users/${students[0].id}/anonymise`));
    await ok(school.root.delete(`/api/money/rates/${rate.id}`));

    const [draft] = await draftsOf(school.root, payer, THROUGH);
    const [document] = await ok(school.root.get(`/api/money/invoices/lines?ids=${draft!.id}`));
    expect(document!.lines.map((line) => line.description)).toContain(`Correction: ${name}: 01-03-2027`);
  });

  test('an archived batch is charged for the month of its last meeting, and not until a cancelled one', async () => {
    const { batch, book, teach, fee, payer } = await addFamily();
    await ok(actOn(school.root, await book('2027-06-07T10:00Z'), 'cancel'));
    await fee({ basis: 'PER_MONTH', amount: '280', from: '2027-02-01' });
    await teach('08');
    const [draft] = await draftsOf(school.root, payer, '2027-02-28');
    await ok(issue(school.root, draft!));

    await ok(school.root.delete(`/api/batches/delete?id=${batch.id}`));
    expect(await draftsOf(school.root, payer, THROUGH)).toEqual([]);
  });

  test('can be billed again once its invoice is void, and its payment carries over', async () => {
    const { payer, teach, fee, bill, balance } = await addFamily();
    await fee();
    await teach('01');
    const first = await bill();
    await ok(pay(school.root, payer, '150', { invoiceId: first.id }));
    await ok(school.root.post(`/api/money/invoices/${first.id}/void`, { reason: 'Wrong name' }));

    expect(await balance()).toBe('-150.00');
    expect(await bill()).toMatchObject({ number: first.number! + 1, due: { amount: '50.00' } });
  });

  test('a draft whose summary has been reopened is not issued', async () => {
    const { payer, teach, fee } = await addFamily();
    await fee();
    const summary = await teach('01');
    const [draft] = await draftsOf(school.root, payer, THROUGH);
    await rejectSummary(school.root, summary);
    expect(await issue(school.root, draft!)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('Draft again') },
    });
  });
});

test("only a student's late cancellation is charged and paid, and its make-up is only paid", async () => {
  const { batch, teacher, book, fee, drafted } = await addFamily();
  await fee();
  await ok(setRate(school.root, { kind: 'PAY', batchId: batch.id, amount: '40' }));
  const late = await book('2027-03-01T14:00Z');
  await ok(actOn(school.root, late, 'cancel', { reasonId: 'student-illness' }));
  await ok(actOn(school.root, await book('2027-03-01T16:00Z'), 'cancel', { reasonId: 'teacher-illness' }));
  await ok(actOn(school.root, await book('2027-03-05T14:00Z'), 'cancel', { reasonId: 'student-illness' }));
  const makeUp = await ok(actOn(school.root, late, 'make-up', { start: '2027-03-01T06:00:00Z' }));
  await approveSummary(school.root, await submitSummary(teacher, makeUp));

  expect(await drafted()).toEqual(['100.00', '100.00']);
  expect(await ok(teacher.get(`/api/money/pay-run?through=${THROUGH}`))).toMatchObject([
    { total: { amount: '80.00' } },
  ]);

  const period = 'period: { year: 2027, month: 3 }';
  const { teacherHours, teacherHoursMeetings } = await teacher.graphql(`{
    teacherHours(${period}) { lateCancellations lateStudentCancellations lateStudentCancellationMinutes }
    teacherHoursMeetings(${period}, figure: LATE_STUDENT_CANCELLATION) { nodes { id } }
  }`);
  expect(teacherHours).toEqual([
    { lateCancellations: 2, lateStudentCancellations: 1, lateStudentCancellationMinutes: 60 },
  ]);
  expect(teacherHoursMeetings.nodes).toEqual([{ id: late.id }]);
});

describe('stricter terms reach only the cancellations that follow them:', () => {
  const setNotice = (hours: number) =>
    school.root.graphql(`mutation { schoolUpdate(input: { noticeHours: ${hours} }) { noticeHours } }`);

  async function expectOnlyTheSecondToCount(day: string, tighten: () => Promise<unknown>) {
    const { teacher, book, fee, drafted } = await addFamily();
    await fee();
    await fee({ kind: 'PAY', amount: '40' });
    const cancel = async (time: string) =>
      ok(actOn(school.root, await book(`${day}T${time}Z`), 'cancel', { reasonId: 'student-illness' }));
    await cancel('14:00');
    await tighten();
    await cancel('16:00');

    expect(await drafted()).toEqual(['100.00', '100.00']);
    expect(await ok(teacher.get(`/api/money/pay-run?through=${THROUGH}`))).toMatchObject([
      { total: { amount: '40.00' } },
    ]);
  }

  test('a longer notice', async () => {
    onTestFinished(async () => void (await setNotice(24)));
    await expectOnlyTheSecondToCount('2027-03-03', () => setNotice(72));
  });

  test('charging and paying, once switched on', async () => {
    await changeSettings({ chargeLateCancellations: false, payLateCancellations: false });
    await expectOnlyTheSecondToCount('2027-03-01', () =>
      changeSettings({ chargeLateCancellations: true, payLateCancellations: true }),
    );
  });
});

describe('a cancellation that is on a document', () => {
  const BY_STUDENT = { reasonId: 'student-illness' };

  async function cancelLate() {
    const family = await addFamily();
    await family.fee();
    const meeting = await family.book('2027-03-01T14:00Z');
    await ok(actOn(school.root, meeting, 'cancel', BY_STUDENT));
    return { ...family, meeting };
  }

  test('stands when charging is switched off, but only for those who were billed', async () => {
    const { students, bill, drafted } = await cancelLate();
    const otherPayer = await addGuardian(school, []);
    await ok(linkGuardian(school.root, students[1], otherPayer, true));
    expect(await bill()).toMatchObject({ subtotal: { amount: '100.00' } });

    await changeSettings({ chargeLateCancellations: false });
    expect(await drafted()).toEqual([]);
    expect(await draftsOf(school.root, otherPayer, THROUGH)).toEqual([]);
  });

  test('is taken back once its meeting is restored, moved, and cancelled with notice', async () => {
    const { meeting, bill, drafted } = await cancelLate();
    await bill();
    await ok(actOn(school.root, meeting, 'restore'));
    await ok(actOn(school.root, meeting, 'reschedule', { start: '2027-03-10T14:00:00Z' }));
    await ok(actOn(school.root, meeting, 'cancel', BY_STUDENT));
    expect(await drafted()).toEqual(['-100.00', '-100.00']);
  });

  test('is not what a line for a summary becomes, where cancellations are neither charged nor paid', async () => {
    const { teacher, teach, fee, bill, drafted } = await addFamily();
    await changeSettings({ chargeLateCancellations: false, payLateCancellations: false });
    await fee();
    await fee({ kind: 'PAY', amount: '40' });
    const summary = await teach('01');
    await bill();
    await ok(school.root.post('/api/money/pay-run', { through: THROUGH }));

    await rejectSummary(school.root, summary);
    await ok(actOn(school.root, summary.meeting, 'cancel', BY_STUDENT));
    expect(await drafted()).toEqual(['-100.00', '-100.00']);
    expect(await ok(teacher.get(`/api/money/pay-run?through=${THROUGH}`))).toMatchObject([
      { total: { amount: '-40.00' } },
    ]);
  });
});

test('a refund of a payment that is then reversed is a debt, and takes nothing from a payment for an invoice', async () => {
  const { payer, teach, fee, bill } = await addFamily();
  const bounced = await ok(pay(school.root, payer, '70', { paidOn: '2027-01-10' }));
  await ok(refund(payer, '70', '2027-01-15'));
  await ok(school.root.post(`/api/money/payments/${bounced.id}/reverse`, { reason: 'Bounced' }));
  await fee();
  await teach('01');
  const invoice = await bill();
  await ok(pay(school.root, payer, '200', { invoiceId: invoice.id }));

  const { nodes } = await ok(school.root.get('/api/money/aged-debts'));
  expect(nodes.filter((debt) => debt.payer.id === payer.id)).toMatchObject([
    { upTo60: { amount: '70.00' }, total: { amount: '70.00' } },
  ]);
  expect(await dueOn(invoice)).toBe('0.00');
  expect(await ok(school.root.get('/api/money/aged-debts/totals'))).toMatchObject([
    { upTo60: { amount: '70.00' } },
  ]);
});

test('a payment goes to its invoice, then the oldest; a retry, a reversal and a refund keep the balance true', async () => {
  const { payer, teach, fee, bill, balance } = await addFamily();
  await fee();
  await teach('01');
  const older = await bill();
  await teach('08');
  const newer = await bill();

  const payment = { id: randomUUID(), invoiceId: newer.id };
  await ok(pay(school.root, payer, '250', payment));
  await ok(pay(school.root, payer, '250', payment));
  expect([await dueOn(older), await dueOn(newer), await balance()]).toEqual(['150.00', '0.00', '150.00']);

  await ok(school.root.post(`/api/money/payments/${payment.id}/reverse`, { reason: 'Bounced' }));
  expect([await dueOn(older), await dueOn(newer), await balance()]).toEqual(['200.00', '200.00', '400.00']);

  await ok(pay(school.root, payer, '430'));
  expect([(await refund(payer, '31')).status, (await refund(payer, '30')).status, await balance()]).toEqual([
    400,
    200,
    '0.00',
  ]);
});
