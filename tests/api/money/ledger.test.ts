import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import { noPostgresServer } from '../../support/databases';
import { draftsOf, issue, pay, setRate } from '../../support/money';
import { useSchool, type School } from '../../support/school';
import { approveSummary, rejectSummary, submitSummary, summaryOf } from '../../support/summaries';
import { addBatch, addMeeting } from '../../support/timetable';

const NOW = '2027-03-01T08:00:00Z';
const THROUGH = '2027-02-28';
/** 1.00 AED a minute is charged, and 0.50 paid. */
const FILS_A_MINUTE = { fee: 100, pay: 50 };

const fils = ({ amount }: { amount: string }) => Number(amount.replace('.', ''));
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

async function addPupil(school: School, meetingCount: number) {
  const { root } = school;
  const teacher = await school.add('TEACHER');
  const student = await ok(root.put('/api/users/add', { name: 'Sample pupil', roles: ['Student'] }));
  const batch = await addBatch(root, { students: [student], startDate: '2027-01-01' });
  await ok(setRate(root, { batchId: batch.id, amount: '60' }));
  await ok(setRate(root, { kind: 'PAY', batchId: batch.id, amount: '30' }));
  const meetings: { id: string }[] = [];
  for (let day = 1; day <= meetingCount; day++) {
    meetings.push(await addMeeting(root, { batch, teacher, start: `2027-02-0${day}T10:00Z` }));
  }
  return { teacher, student, meetings };
}

describe('through any sequence of approvals, reopenings, runs, voids and payments', () => {
  const school = useSchool({ now: NOW });
  const which = fc.nat(2);
  const step = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({ do: fc.constant('approve'), which, minutes: fc.integer({ min: 1, max: 90 }) }),
    },
    { weight: 3, arbitrary: fc.record({ do: fc.constant('run') }) },
    fc.record({ do: fc.constant('reopen'), which }),
    fc.record({ do: fc.constant('void'), which }),
    fc.record({ do: fc.constant('pay'), which, amount: fc.integer({ min: 1, max: 120 }) }),
    fc.record({ do: fc.constant('reverse'), which }),
  );

  async function play(steps: (typeof step extends fc.Arbitrary<infer Step> ? Step : never)[]) {
    const { root } = school;
    const { teacher, student, meetings } = await addPupil(school, 3);
    const minutes = new Map<number, number>();
    const invoices = async () => (await ok(root.get(`/api/money/invoices?payerId=${student.id}`))).nodes;
    const standing = async () => (await invoices()).filter(({ status }) => status !== 'VOID');
    const payments = async () =>
      (await ok(root.get(`/api/money/payments?payerId=${student.id}`))).nodes.filter(
        (payment) => !payment.reversedOn,
      );

    async function reopen(index: number) {
      const summary = await summaryOf(root, meetings[index]!);
      if (summary.status === 'APPROVED') await rejectSummary(root, summary);
    }
    async function approve(index: number, taught: number) {
      await reopen(index);
      await approveSummary(root, await submitSummary(teacher, meetings[index]!, { minutes: taught }));
      minutes.set(index, taught);
    }
    async function run() {
      for (const draft of await draftsOf(root, student, THROUGH)) await ok(issue(root, draft));
      await ok(root.post('/api/money/pay-run', { through: THROUGH }));
    }
    async function checkBalance() {
      const all = await invoices();
      const invoiced = sum(all.map(({ total }) => fils(total)));
      const credited = sum(all.filter(({ status }) => status === 'VOID').map(({ total }) => fils(total)));
      const owed = invoiced - credited - sum((await payments()).map(({ amount }) => fils(amount)));
      expect(sum((await ok(root.get(`/api/money/balance?payerId=${student.id}`))).map(fils))).toBe(owed);
      expect(sum(all.map(({ due }) => fils(due)))).toBe(Math.max(owed, 0));
      const [latest] = (await ok(root.get(`/api/money/account?payerId=${student.id}`))).nodes;
      expect(latest ? fils(latest.balance) : 0).toBe(owed);
    }

    for (const next of steps) {
      if (next.do === 'approve') await approve(next.which, next.minutes);
      if (next.do === 'reopen') await reopen(next.which);
      if (next.do === 'run') await run();
      if (next.do === 'pay') {
        await ok(pay(root, student, String(next.amount), { invoiceId: (await standing())[next.which]?.id }));
      }
      const voided = next.do === 'void' && (await standing())[next.which];
      if (voided) await ok(root.post(`/api/money/invoices/${voided.id}/void`, { reason: 'Sample' }));
      const reversed = next.do === 'reverse' && (await payments())[next.which];
      if (reversed) await ok(root.post(`/api/money/payments/${reversed.id}/reverse`, { reason: 'Sample' }));
      await checkBalance();
    }

    for (const [index, taught] of minutes) await approve(index, taught);
    await run();
    await checkBalance();
    const taught = sum([...minutes.values()]);
    const statements = await ok(root.get(`/api/money/statements?teacherId=${teacher.id}`));
    expect(sum((await standing()).map(({ subtotal }) => fils(subtotal)))).toBe(taught * FILS_A_MINUTE.fee);
    expect(sum(statements.nodes.map(({ total }) => fils(total)))).toBe(taught * FILS_A_MINUTE.pay);
  }

  test('invoiced less credited less paid is the balance, and billed and paid are what was earned', async () => {
    await ok(school.root.put('/api/school', { taxPercent: '7.5' }));
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 16, maxLength: 20 }), play), {
      seed: 20,
      numRuns: 4,
      endOnFailure: true,
    });
  }, 180_000);
});

describe.skipIf(noPostgresServer)('at the same moment', () => {
  const school = useSchool({ now: NOW, engine: 'server' });

  test('two runs pay each meeting once, and two issuers number each draft once, without gaps', async () => {
    const [one, other] = [await school.add('ACCOUNTANT'), await school.add('ACCOUNTANT')];
    for (let count = 0; count < 3; count++) {
      const { teacher, meetings } = await addPupil(school, 1);
      await approveSummary(school.root, await submitSummary(teacher, meetings[0]!));
    }
    const both = (path: string, body: object) =>
      Promise.all([one, other].map((by) => ok(by.post(path, body))));

    expect((await both('/api/money/pay-run', { through: THROUGH })).flat()).toHaveLength(3);

    await both('/api/money/invoices/draft', { through: THROUGH });
    const { nodes: drafts } = await ok(one.get('/api/money/invoices'));
    const answers = await Promise.all(drafts.flatMap((draft) => [issue(one, draft), issue(other, draft)]));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 409, 409, 409]);
    expect(answers.flatMap(({ body }) => body.number ?? []).sort()).toEqual([1, 2, 3]);
  });

  test('a summary that is approved again during a run is not taken back from its teacher', async () => {
    const { root, db } = school;
    const { teacher, meetings } = await addPupil(school, 1);
    const close = () => ok(root.post('/api/money/pay-run', { through: THROUGH }));
    const approved = await approveSummary(root, await submitSummary(teacher, meetings[0]!));
    await close();
    await rejectSummary(root, approved);
    const submitted = await submitSummary(teacher, meetings[0]!);

    const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    let closing: ReturnType<typeof close> | undefined;
    await db.transaction().execute(async (holder) => {
      // A run reads this table after the summaries, for what is already on documents.
      await sql`lock table invoices`.execute(holder);
      closing = close();
      await expect.poll(async () => (await waiting.execute(db)).rows, { timeout: 30_000 }).toHaveLength(1);
      await approveSummary(root, submitted);
    });
    expect(await closing).toEqual([]);
  });

  test('the database itself refuses a second line for the same thing', async () => {
    const line = await school.db.selectFrom('moneyLines').selectAll().executeTakeFirstOrThrow();
    const copy = school.db.insertInto('moneyLines').values({ ...line, id: undefined });
    await expect(copy.execute()).rejects.toThrow('money_lines_once');
  });
});
