import { sql } from 'kysely';
import { msg, type Message } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { conflict, notFound } from '../../platform/refusals';
import { AWAITING_DECISION, type SummaryStatus } from '../lookups';
import { holdPeriodLock, type AssertUnlocked } from '../school';
import { lockMeetings } from './follow-meetings';
import type { SummaryRef } from './inputs';
import { assertPermitted, assertPossible, readableSummaries, standingOf, type Standing } from './policy';
import { recordMoves } from './publish';
import type { SummaryAction } from './shapes';

/** A summary that nobody else can change until this transaction ends. */
export interface HeldSummary {
  id: string;
  meetingId: string;
  classId: string;
  startsAt: string;
  endsAt: string;
  status: SummaryStatus;
  version: number;
  writtenBy: string | null;
  submittedAt: string | null;
  standing: Standing;
}

/** Leaves out those that the actor may not read. */
export async function holdSummaries(
  tx: Transaction,
  actor: Actor,
  ids: readonly string[],
): Promise<HeldSummary[]> {
  const readable = tx.db
    .selectFrom('summaries')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .where(isAnyOf('summaries.id', ids))
    .where(readableSummaries(actor));

  const meetings = await readable.select('meetings.id').execute();
  const meetingIds = meetings.map(({ id }) => id);
  await lockMeetings(tx, meetingIds);

  // A statement of its own, so that it sees what the previous holder of the lock committed.
  return readable
    .select([
      'summaries.id',
      'summaries.meetingId',
      'summaries.status',
      'summaries.version',
      'writtenBy',
      'submittedAt',
    ])
    .select(['meetings.classId', 'meetings.startsAt', 'meetings.endsAt', standingOf(actor).as('standing')])
    .where(isAnyOf('meetings.id', meetingIds))
    .execute();
}

export async function holdSummary(tx: Transaction, actor: Actor, id: string): Promise<HeldSummary> {
  const [summary] = await holdSummaries(tx, actor, [id]);
  if (!summary) throw notFound(msg('summary'));
  return summary;
}

export async function assertMayMove(
  tx: Transaction,
  summary: HeldSummary,
  seen: SummaryRef,
  action: SummaryAction,
  heldLock?: AssertUnlocked,
): Promise<void> {
  assertPermitted(summary.standing, action);
  const assertUnlocked = heldLock ?? (await holdPeriodLock(tx));
  assertUnlocked([summary.startsAt]);
  if (summary.version !== seen.version) throw conflict(await whoActedFirst(tx, summary));
  assertPossible(summary.status, action);
}

export async function moveSummaries(
  tx: Transaction,
  actor: Actor,
  summaries: readonly HeldSummary[],
  { to, comment = null }: { to: SummaryStatus; comment?: string | null },
): Promise<void> {
  const ids = summaries.map(({ id }) => id);
  await tx.db
    .updateTable('summaries')
    .set({ status: to, version: sql`version + 1` })
    .where(isAnyOf('id', ids))
    .execute();

  // A draft saves itself every few seconds, so a save is recorded and published only if the writer changed.
  const moves = summaries
    .filter(({ status, writtenBy }) => status !== to || writtenBy !== actor.id)
    .map(({ id, meetingId, status, version }) => ({
      id,
      meetingId,
      from: status,
      status: to,
      version: version + 1,
      comment,
    }));
  await recordMoves(tx, actor.id, moves);
}

async function whoActedFirst(tx: Transaction, summary: HeldSummary): Promise<Message> {
  const latest = await tx.db
    .selectFrom('summaryHistory')
    .innerJoin('users', 'users.id', 'summaryHistory.userId')
    .select(['users.name', 'fromStatus', 'toStatus'])
    .where('summaryId', '=', summary.id)
    .orderBy('summaryHistory.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!latest) return msg('This summary is not at the version that you sent. Load it again.');
  return msg(
    '{name} {move, select, SUBMITTED {submitted} REVIEWED {reviewed} APPROVED {approved} REJECTED {rejected} REOPENED {reopened} SENT_BACK {sent back} other {edited}} this summary first, so nothing was changed.',
    { name: latest.name, move: nameOfMove(latest.fromStatus, latest.toStatus) },
  );
}

function nameOfMove(from: SummaryStatus | null, to: SummaryStatus): string {
  if (from === 'APPROVED') return 'REOPENED';
  return to === 'DRAFT' && from && AWAITING_DECISION.includes(from) ? 'SENT_BACK' : to;
}
