// For a feature that has decided who may, and has locked the batches and the meetings.

import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { Refusal } from '../../../platform/refusals';
import { holidayAt, lockTeachers, readHolidaysOfBatch } from '../../availability';
import { lockBatches } from '../../batches';
import type { Reason } from '../../lookups';
import { applyChanges } from '../changes/apply';
import { findTeacherClashes } from '../changes/clashes';
import { findLeaveClashes } from '../changes/leave-clashes';
import { readClassRow, readMeetingRows } from '../series/rows';
import type { MeetingRow } from '../tables';
import { cancelled } from './actions';
import { replacementOf } from './make-ups';
import { planRestoration } from './restoration';

interface Edit {
  before: MeetingRow;
  after: MeetingRow;
}

/** Cancels meetings whose only student will not come. */
export function cancelEmptiedMeetings(
  tx: Transaction,
  actor: Actor,
  meetings: readonly MeetingRow[],
  reason: Reason,
): Promise<void> {
  const edits = meetings.map((before) => ({ before, after: cancelled(before, { reason }, tx.now) }));
  return applyChanges(tx, actor, edits, { headline: msg('Cancelled'), reason });
}

/** Restores those of these cancelled meetings that can still be held, and answers how many. */
export async function restoreWhereFree(
  tx: Transaction,
  actor: Actor,
  meetings: readonly MeetingRow[],
): Promise<number> {
  const planned: Edit[] = [];
  for (const before of meetings) {
    const after = await planIfPossible(tx, before);
    if (after) planned.push({ before, after });
  }
  await lockTeachers(
    tx,
    planned.map(({ after }) => after.teacherId),
  );
  const clashes = await findTeacherClashes(tx.db, actor, planned);
  const onLeave = await findLeaveClashes(tx.db, actor, planned);
  const edits = planned.filter(({ after }) => !clashes.has(after.id) && !onLeave.has(after.id));
  await applyChanges(tx, actor, edits, { headline: msg('Restored') });
  return edits.length;
}

async function planIfPossible(tx: Transaction, meeting: MeetingRow): Promise<MeetingRow | undefined> {
  const [batch] = await lockBatches(tx, [meeting.batchId]);
  if (!batch || replacementOf(meeting, await readMeetingRows(tx.db, meeting.classId))) return undefined;
  try {
    const restored = await planRestoration(tx, {
      meeting,
      batch,
      series: await readClassRow(tx.db, meeting.classId),
    });
    return holidayAt(await readHolidaysOfBatch(tx.db, batch), restored.startsAt) ? undefined : restored;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
