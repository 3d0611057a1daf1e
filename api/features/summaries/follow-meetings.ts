import { sql, type RawBuilder } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { WRITABLE } from '../lookups';
import { publishWithdrawals, recordMoves } from './publish';

/** The rows of `meetings` that have a summary: all that have started, unless nothing was taught. */
export function needsSummary(now: string): RawBuilder<boolean> {
  return sql`(meetings.starts_at <= ${now} and meetings.status not in ('CANCELLED', 'TEACHER_NO_SHOW'))`;
}

export function syncSummariesOfChanged(
  tx: Transaction,
  { changes }: Facts['MeetingsChanged'],
): Promise<void> {
  // A new meeting that has yet to start neither has a summary nor needs one.
  return syncSummaries(
    tx,
    changes.flatMap(({ before, after }) => (after && (before || after.startsAt <= tx.now) ? after.id : [])),
  );
}

/** Each meeting that needs a summary gets a PENDING one, and each that no longer does loses its unsubmitted one. */
export async function syncSummaries(tx: Transaction, meetingIds: readonly string[]): Promise<void> {
  const meetings = await lockMeetings(tx, meetingIds);
  const idsWhere = (needed: boolean): string[] =>
    meetings.filter((meeting) => meeting.needsSummary === needed).map((meeting) => meeting.id);

  await withdrawSummaries(tx, { meetingIds: idsWhere(false) });
  await openSummaries(tx, idsWhere(true));
}

/** A meeting's row lock guards its summary too. Taking them in one order keeps two bulk changes from deadlock. */
export async function lockMeetings(
  tx: Transaction,
  meetingIds: readonly string[],
): Promise<{ id: string; needsSummary: boolean }[]> {
  if (meetingIds.length === 0) return [];
  return tx.db
    .selectFrom('meetings')
    .select(['id', needsSummary(tx.now).as('needsSummary')])
    .where(isAnyOf('id', meetingIds))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

async function openSummaries(tx: Transaction, meetingIds: readonly string[]): Promise<void> {
  if (meetingIds.length === 0) return;
  const opened = await tx.db
    .insertInto('summaries')
    .columns(['meetingId'])
    .expression(
      tx.db.selectFrom('meetings').select('id').where(isAnyOf('id', meetingIds)).orderBy('startsAt'),
    )
    .onConflict((existing) => existing.column('meetingId').doNothing())
    .returning(['id', 'meetingId', 'status', 'version'])
    .execute();
  const moves = opened.map((summary) => ({ ...summary, from: null, comment: null }));
  await recordMoves(tx, null, moves);
}

export async function withdrawSummaries(
  tx: Transaction,
  { meetingIds }: Facts['MeetingsRemoving'],
): Promise<void> {
  if (meetingIds.length === 0) return;
  const withdrawn = await tx.db
    .selectFrom('summaries')
    .select(['id', 'meetingId'])
    .where(isAnyOf('meetingId', meetingIds))
    .where('status', 'in', WRITABLE)
    .forUpdate()
    .execute();
  if (withdrawn.length === 0) return;

  const summaryIds = withdrawn.map(({ id }) => id);
  await announce(tx, 'SummariesWithdrawing', { summaryIds });
  await tx.db.deleteFrom('summaries').where(isAnyOf('id', summaryIds)).execute();
  await publishWithdrawals(tx, withdrawn);
}
