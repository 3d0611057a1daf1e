import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { latest } from '../changes/change';
import { touchMeetings } from '../series/actions';
import type { MeetingRow } from '../tables';

export type Replacement = 'OWN_MAKE_UP' | 'ORIGINAL' | 'OTHER_MAKE_UP';

export function wasMissed({ status }: MeetingRow): boolean {
  return status === 'CANCELLED' || status === 'TEACHER_NO_SHOW' || status === 'STUDENT_NO_SHOW';
}

/**
 * Which of a class's meetings gives a missed one's lesson instead, if any. A make-up can be missed and made up in its
 * turn, and the lesson is still owed only once.
 */
export function replacementOf(meeting: MeetingRow, meetings: readonly MeetingRow[]): Replacement | undefined {
  const originals = madeUpBy(meeting, meetings);
  const line = [meeting, ...originals].map(({ id }) => id);
  const madeUpElsewhere = meetings
    .filter(({ id, status }) => status !== 'CANCELLED' && !line.includes(id))
    .flatMap((other) => madeUpBy(other, meetings))
    .map(({ id }) => id);

  if (madeUpElsewhere.includes(meeting.id)) return 'OWN_MAKE_UP';
  if (!originals.every(wasMissed)) return 'ORIGINAL';
  return originals.some(({ id }) => madeUpElsewhere.includes(id)) ? 'OTHER_MAKE_UP' : undefined;
}

/** A missed meeting shows its make-up, so it reads differently when one comes or goes. */
export async function touchMadeUp(tx: Transaction, { changes }: Facts['MeetingsChanged']): Promise<void> {
  const stands = (meeting?: MeetingRow): boolean => meeting !== undefined && meeting.status !== 'CANCELLED';
  const missedIds = changes
    .filter(({ before, after }) => stands(before) !== stands(after))
    .flatMap((change) => latest(change).makesUpForId ?? []);
  if (missedIds.length === 0) return;
  const missed = await tx.db.selectFrom('meetings').selectAll().where(isAnyOf('id', missedIds)).execute();
  await touchMeetings(tx, missed);
}

/** The meeting that this one makes up for, the one that that makes up for, and so on. */
function madeUpBy({ makesUpForId }: MeetingRow, meetings: readonly MeetingRow[]): MeetingRow[] {
  const missed = makesUpForId && meetings.find(({ id }) => id === makesUpForId);
  return missed ? [missed, ...madeUpBy(missed, meetings)] : [];
}
