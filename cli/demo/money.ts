import { randomUUID } from 'node:crypto';
import {
  addManualLine,
  closePayRun,
  draftInvoices,
  issueInvoice,
  markStatementsPaid,
  readDrafts,
  recordPayment,
  setRate,
  updateMoneySettings,
} from '../../api/features/money';
import type { Write } from '../../api/platform/actions/transaction';
import { DAY, addDays, dayOf } from '../../api/platform/time';
import { FOUNDED_AGO_MS, ago, type Stage } from './stage';

const BILLED_AGO_MS = 20 * DAY;
const currency = 'AED';

/** Sample rates, and one round of billing and pay some weeks ago. What has been approved since is left to draft. */
export async function addMoney({ tx: present, cast }: Stage): Promise<void> {
  const tx = ago(present, BILLED_AGO_MS);
  const actor = cast.accountant;
  const from = dayOf(ago(present, FOUNDED_AGO_MS).now, actor.school.timeZone);
  const billedOn = dayOf(tx.now, actor.school.timeZone);
  const through = addDays(billedOn, -1);

  const { taxPercent } = await updateMoneySettings(tx, {
    billFrom: from,
    taxPercent: '5',
    address: '1 Sample Street\nDubai',
    taxNumber: 'SAMPLE-100',
    howToPay: 'This is a sample. A real school gives its bank details here.',
  });
  const hourly = { basis: 'PER_HOUR', currency, from } as const;
  await setRate(tx, { ...hourly, kind: 'FEE', amount: '90' });
  await setRate(tx, { ...hourly, kind: 'FEE', amount: '70', personId: cast.yusuf.id });
  await setRate(tx, { ...hourly, kind: 'PAY', amount: '110' });
  await setRate(tx, { ...hourly, kind: 'PAY', amount: '140', personId: cast.superteacher.id });
  await addManualLine(tx, actor, {
    kind: 'FEE',
    personId: cast.student.id,
    amount: '150',
    currency,
    reason: 'Registration fee',
    day: from,
  });

  const write: Write = (action) => action(tx);
  const accountant = { ...actor, school: { ...actor.school, taxPercent } };
  await draftInvoices({ db: tx.db, write }, through);
  for (const [index, draft] of (await readDrafts({ ...tx, actor: accountant })).entries()) {
    const { id, payer, total } = await issueInvoice(tx, accountant, draft.id);
    const isLate = index % 4 === 1;
    if (isLate || Number(total.amount) <= 0) continue;
    const amount = index % 4 === 2 ? '100' : total.amount;
    await recordPayment(tx, {
      id: randomUUID(),
      payerId: payer.id,
      invoiceId: id,
      amount,
      currency,
      paidOn: addDays(billedOn, 3),
    });
  }

  const statements = await closePayRun({ db: tx.db, write, actor }, through);
  await markStatementsPaid(tx, actor, { ids: statements.map(({ id }) => id), paidOn: billedOn });
}
