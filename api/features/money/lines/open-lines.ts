import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import { isAnyOf } from '../../../platform/db/expressions';
import { RateBook } from '../rates/book';
import type { Earning, Reckoning } from './earning';
import { readManualEarnings } from './manual';
import { priceMeeting, readCountedMeetings, sourceOfMeeting, type CountedMeeting } from './meetings';
import { readMonthlyFees } from './months';

/** What is earned and is on no document yet, or the difference from what is. */
export interface OpenLine extends Earning {
  revision: number;
  /** For a correction of a fee: who was billed, and so gets the difference. */
  billedPayerId: string | null;
}

/** All the lines that stand for one source in one currency, added up. */
interface Settled extends OpenLine {
  /** Its summary was reopened. The document stands until that is decided. */
  isReopened: boolean;
}

export interface OpenLines {
  lines: OpenLine[];
  /** Meetings that count, and that no rate covers. They wait, and are never taken as zero. */
  withoutRate: CountedMeeting[];
}

/** Works everything out afresh from summaries and rates, and takes away what documents already carry. */
export async function readOpenLines(reckoning: Reckoning): Promise<OpenLines> {
  const { earnings, withoutRate } = await readEarnings(reckoning);
  const settled = new Map((await readSettled(reckoning)).map((line) => [keyOf(line), line]));

  const lines = earnings.flatMap((earning) => outstanding(earning, settled.get(keyOf(earning))));

  const earned = new Set(earnings.map(keyOf));
  const waiting = new Set(withoutRate.map(sourceOfMeeting));
  for (const line of settled.values()) {
    const isDecided = !line.isReopened && !waiting.has(line.source) && isInRange(line, reckoning);
    if (isDecided && !earned.has(keyOf(line))) lines.push(...takenBack(line));
  }
  return { lines: lines.sort((one, other) => one.day.localeCompare(other.day)), withoutRate };
}

function outstanding(earning: Earning, settled: Settled | undefined): OpenLine[] {
  if (!settled) return [{ ...earning, revision: 0, billedPayerId: null }];
  if (earning.amount === settled.amount) return [];
  return [
    {
      ...earning,
      description: msg('Correction: {line}', { line: earning.description }),
      amount: earning.amount - settled.amount,
      revision: settled.revision + 1,
      billedPayerId: settled.billedPayerId,
    },
  ];
}

function takenBack(settled: Settled): OpenLine[] {
  const lines = outstanding({ ...settled, amount: 0 }, settled);
  const isCorrection = settled.revision > 0;
  return isCorrection ? lines.map((line) => ({ ...line, description: settled.description })) : lines;
}

function keyOf({ source, currency }: Earning): string {
  return `${source} ${currency}`;
}

/** Moving the first day to bill from, or drafting through an earlier day, takes nothing back. */
function isInRange({ day }: Earning, { through, settings }: Reckoning): boolean {
  return day <= through && day >= (settings.billFrom ?? day);
}

async function readEarnings(
  reckoning: Reckoning,
): Promise<{ earnings: Earning[]; withoutRate: CountedMeeting[] }> {
  const { db, kind, personIds } = reckoning;
  const book = await RateBook.read(db, kind, personIds);
  const earnings = [...(await readMonthlyFees(reckoning, book)), ...(await readManualEarnings(reckoning))];
  const withoutRate: CountedMeeting[] = [];

  for (const meeting of await readCountedMeetings(reckoning)) {
    const rate = book.rateFor(meeting.personId, meeting.batchId, meeting.day);
    if (!rate) withoutRate.push(meeting);
    else if (rate.basis !== 'PER_MONTH') earnings.push(priceMeeting(kind, meeting, rate));
  }
  return { earnings, withoutRate };
}

async function readSettled({ db, kind, personIds }: Reckoning): Promise<Settled[]> {
  const { rows } = await sql<Settled>`
    select distinct on (source, currency)
      source, currency, revision, person_id, meeting_id, batch_id, teacher_id, day, minutes, description,
      sum(amount) over (partition by source, currency) as amount,
      (select payer_id from invoices where id = invoice_id) as billed_payer_id,
      exists (select from summaries where meeting_id = money_lines.meeting_id and status <> 'APPROVED') as is_reopened
    from money_lines
    where kind = ${kind} and stands and ${isAnyOf('personId', personIds)}
    order by source, currency, revision desc
  `.execute(db);
  return rows;
}
