import { chunksOf } from '../../../api/platform/chunks';
import { cookieOf, idOf, seedSchool, type SchoolSize } from '../../support/bulk-school';
import { Client, ok } from '../../support/client';
import { setRate } from '../../support/money';
import { timeBesideChat } from '../harness/chat-probe';
import { seeded, startServe } from '../harness/classwire';
import { printTable } from '../harness/measure';
import { ServerProcess } from '../harness/server-process';
import { SIZES } from '../harness/sizes';

const MONTH: SchoolSize = { ...SIZES.school, pastWeeks: 4, messagesPerBatch: 1 };
const TENFOLD: SchoolSize = { ...MONTH, teachers: MONTH.teachers * 10, batches: MONTH.batches * 10 };

async function monthEnd(size: SchoolSize, { draftOnly = false } = {}) {
  const { url } = await startServe(await seeded('embedded', (db) => seedSchool(db, size)));
  const admin = new Client(url, { cookie: cookieOf(idOf('admin')) });
  const through = new Date().toISOString().slice(0, 10);
  for (const kind of ['FEE', 'PAY']) await ok(setRate(admin, { kind, from: '2000-01-01' }));

  let draftIds: string[] = [];
  async function draft() {
    draftIds = (await ok(admin.post('/api/money/invoices/draft', { through }))).map(({ id }) => id);
    if (draftIds.length === 0) throw new Error('Nothing was drafted.');
  }
  async function issueAll() {
    for (const ids of chunksOf(draftIds, 200)) await ok(admin.post('/api/money/invoices/issue', { ids }));
  }
  const steps = {
    Draft: draft,
    ...(!draftOnly && {
      'Draft again': draft,
      'Issue all': issueAll,
      'Close the pay run': () => ok(admin.post('/api/money/pay-run', { through })),
    }),
  };

  const rows: Record<string, string | number>[] = [];
  for (const [step, action] of Object.entries(steps)) {
    const timing = await timeBesideChat(url, idOf('group'), action);
    rows.push({ Students: size.batches * size.studentsPerBatch, Step: step, ...timing });
  }
  await ServerProcess.stopAll();
  return rows;
}

/** How long a month end takes, and how long it keeps the rest of the school waiting. */
export async function money() {
  const rows = [...(await monthEnd(MONTH)), ...(await monthEnd(TENFOLD, { draftOnly: true }))];
  printTable('A month end, on the embedded engine', rows);
}
