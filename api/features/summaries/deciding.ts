import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { notFound, Refusal } from '../../platform/refusals';
import { holdPeriodLock } from '../school';
import type { Objection, SummaryRef } from './inputs';
import { assertMayMove, holdSummaries, holdSummary, moveSummaries, type HeldSummary } from './moves';
import { readSummaries, readSummary, type Reading } from './queries';
import type { Summary, SummaryApproval } from './shapes';

type Verdict = Omit<SummaryApproval, 'summary'>;

export async function reviewSummary(tx: Transaction, actor: Actor, seen: SummaryRef): Promise<Summary> {
  const summary = await holdSummary(tx, actor, seen.id);
  await assertMayMove(tx, summary, seen, 'REVIEW');
  await moveSummaries(tx, actor, [summary], { to: 'REVIEWED' });
  return readSummary({ ...tx, actor }, summary.id);
}

export async function sendSummaryBack(tx: Transaction, actor: Actor, seen: Objection): Promise<Summary> {
  const summary = await holdSummary(tx, actor, seen.id);
  await assertMayMove(tx, summary, seen, 'SEND_BACK');
  await moveSummaries(tx, actor, [summary], { to: 'DRAFT', comment: seen.comment });
  return readSummary({ ...tx, actor }, summary.id);
}

export async function approveSummary(tx: Transaction, actor: Actor, seen: SummaryRef): Promise<Summary> {
  const summary = await holdSummary(tx, actor, seen.id);
  await assertMayMove(tx, summary, seen, 'APPROVE');
  await moveSummaries(tx, actor, [summary], { to: 'APPROVED' });
  return readSummary({ ...tx, actor }, summary.id);
}

/** Also reopens an approved summary. */
export async function rejectSummary(tx: Transaction, actor: Actor, seen: Objection): Promise<Summary> {
  const summary = await holdSummary(tx, actor, seen.id);
  // With a stale version the caller meant to reject, not to reopen, and gets the conflict that names the approver.
  const reopening = summary.status === 'APPROVED' && summary.version === seen.version;
  await assertMayMove(tx, summary, seen, reopening ? 'REOPEN' : 'REJECT');
  await moveSummaries(tx, actor, [summary], { to: 'REJECTED', comment: seen.comment });
  return readSummary({ ...tx, actor }, summary.id);
}

/** Approves those that can be approved, and gives the reason for each refusal. */
export async function approveSummaries(
  tx: Transaction,
  actor: Actor,
  seen: readonly SummaryRef[],
): Promise<Verdict[]> {
  const ids = seen.map(({ id }) => id);
  const held = byId(await holdSummaries(tx, actor, ids));
  const periodLock = await holdPeriodLock(tx);

  const approved: HeldSummary[] = [];
  const refusals = new Map<string, SummaryApproval['refusal']>();
  for (const ref of seen) {
    try {
      const summary = held.get(ref.id);
      if (!summary) throw notFound(msg('summary'));
      await assertMayMove(tx, summary, ref, 'APPROVE', periodLock);
      approved.push(summary);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.set(ref.id, { code: error.code, message: error.message });
    }
  }
  await moveSummaries(tx, actor, approved, { to: 'APPROVED' });
  return ids.map((id) => ({ id, refusal: refusals.get(id) ?? null }));
}

/** Read after the commit: many summaries take longer to read than to approve, and others would wait meanwhile. */
export async function withSummaries(reading: Reading, verdicts: Verdict[]): Promise<SummaryApproval[]> {
  const current = byId(await readSummaries(reading, { ids: verdicts.map(({ id }) => id) }));
  return verdicts.map((verdict) => ({ ...verdict, summary: current.get(verdict.id) ?? null }));
}

function byId<Row extends { id: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}
