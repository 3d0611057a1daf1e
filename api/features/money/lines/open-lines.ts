import { sql } from 'kysely';
import { dayText } from '../../../../languages/dates';
import { joined, msg, type Text } from '../../../../languages/server';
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
  /** What an anonymised student is called now. The stored description still has their name. */
  anonymousName: string | null;
}

/** Works everything out afresh from summaries and rates, and takes away what documents already carry. */
export async function readOpenLines(reckoning: Reckoning): Promise<OpenLine[]> {
  // A summary can be reopened or approved while the earnings are read, and must not then pass for one that is gone.
  const reopenedBefore = await readReopened(reckoning);
  const { earnings, withoutRate } = await readEarnings(reckoning);
  const waiting = new Set([
    ...reopenedBefore,
    ...(await readReopened(reckoning)),
    ...withoutRate.map(sourceOfMeeting),
  ]);
  const settled = new Map((await readSettled(reckoning)).map((line) => [keyOf(line), line]));

  const lines = earnings.flatMap((earning): OpenLine[] => {
    const earlier = settled.get(keyOf(earning));
    if (!earlier) return [{ ...earning, revision: 0, billedPayerId: null }];
    if (isBeforeFirstDay(earlier, reckoning)) return [];
    return differenceOf({ ...earning, description: asCorrection(earning.description) }, earlier);
  });

  const earned = new Set(earnings.map(keyOf));
  for (const line of settled.values()) {
    const isInRange = line.day <= reckoning.through && !isBeforeFirstDay(line, reckoning);
    if (earned.has(keyOf(line)) || waiting.has(line.source) || !isInRange) continue;
    lines.push(...differenceOf({ ...line, amount: 0, description: describeTakenBack(line) }, line));
  }
  return lines.sort((one, other) => one.day.localeCompare(other.day));
}

function differenceOf(earning: Earning, { amount, revision, billedPayerId }: Settled): OpenLine[] {
  if (earning.amount === amount) return [];
  return [{ ...earning, amount: earning.amount - amount, revision: revision + 1, billedPayerId }];
}

function describeTakenBack({ description, revision, day, anonymousName }: Settled): Text {
  if (anonymousName) return asCorrection(joined([anonymousName, dayText(day)], ': '));
  const saysCorrection = revision > 0;
  return saysCorrection ? description : asCorrection(description);
}

function asCorrection(line: Text): Text {
  return msg('Correction: {line}', { line });
}

function keyOf({ source, currency }: Earning): string {
  return `${source} ${currency}`;
}

/** Moving the first day to bill takes nothing back, even from the month that it falls in. */
function isBeforeFirstDay({ day }: Settled, { settings }: Reckoning): boolean {
  return settings.billFrom !== null && day < settings.billFrom;
}

/** Meetings that no rate covers wait, and are never taken as zero. */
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

/** The sources of lines whose summaries are not approved now. Their documents stand until that is decided. */
async function readReopened({ db, kind, personIds }: Reckoning): Promise<string[]> {
  const { rows } = await sql<{ source: string }>`
    select source from money_lines join summaries using (meeting_id)
    where kind = ${kind} and stands and ${isAnyOf('personId', personIds)} and summaries.status <> 'APPROVED'
  `.execute(db);
  return rows.map(({ source }) => source);
}

async function readSettled({ db, kind, personIds }: Reckoning): Promise<Settled[]> {
  const { rows } = await sql<Settled>`
    select distinct on (source, currency)
      source, currency, revision, person_id, meeting_id, batch_id, teacher_id, day, minutes, description,
      sum(amount) over (partition by source, currency) as amount,
      (select payer_id from invoices where id = invoice_id) as billed_payer_id,
      (select name from users where id = person_id and anonymised_at is not null and kind = 'FEE') as anonymous_name
    from money_lines
    where kind = ${kind} and stands and ${isAnyOf('personId', personIds)}
    order by source, currency, revision desc
  `.execute(db);
  return rows;
}
