import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { notFound, Refusal } from '../../platform/refusals';
import type { Objection, SummaryRef } from './inputs';
import { assertMayMove, holdSummaries, holdSummary, moveSummaries, type HeldSummary } from './moves';
import { readSummaries, readSummary } from './queries';
import type { Summary, SummaryApproval } from './shapes';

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
): Promise<SummaryApproval[]> {
  const ids = seen.map(({ id }) => id);
  const held = byId(await holdSummaries(tx, actor, ids));

  const approved: HeldSummary[] = [];
  const refusals = new Map<string, SummaryApproval['refusal']>();
  for (const ref of seen) {
    try {
      const summary = held.get(ref.id);
      if (!summary) throw notFound('summary');
      await assertMayMove(tx, summary, ref, 'APPROVE');
      approved.push(summary);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.set(ref.id, { code: error.code, message: error.message });
    }
  }
  await moveSummaries(tx, actor, approved, { to: 'APPROVED' });

  const current = byId(await readSummaries({ ...tx, actor }, { ids }));
  return ids.map((id) => ({ id, summary: current.get(id) ?? null, refusal: refusals.get(id) ?? null }));
}

function byId<Row extends { id: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}
