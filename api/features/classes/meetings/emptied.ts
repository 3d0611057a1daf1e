// For a feature that has decided who may, and has locked the batches and the meetings.

import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { Refusal } from '../../../platform/refusals';
import { holidayAt, lockTeachers, readHolidaysOfBatch } from '../../availability';
import { lockBatches } from '../../batches';
import type { Reason } from '../../lookups';
import { applyChanges } from '../changes/apply';
import { findTeacherClashes } from '../changes/clashes';
import { findLeaveClashes } from '../changes/leave-clashes';
import type { Notice } from '../changes/notice';
import { touchMeetings } from '../series/actions';
import { readClassRow } from '../series/rows';
import type { MeetingRow } from '../tables';
import { cancelled } from './actions';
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
  return applyEdits(tx, actor, edits, { headline: msg('Cancelled'), reason });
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
  await applyEdits(tx, actor, edits, { headline: msg('Restored') });
  return edits.length;
}

async function planIfPossible(tx: Transaction, meeting: MeetingRow): Promise<MeetingRow | undefined> {
  const [batch] = await lockBatches(tx, [meeting.batchId]);
  if (!batch || (await isReplaced(tx, meeting))) return undefined;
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

/** It has a make-up, or it was a make-up for a meeting that has since been restored or has another. */
async function isReplaced(tx: Transaction, { id, makesUpForId }: MeetingRow): Promise<boolean> {
  const missedIds = makesUpForId ? [makesUpForId] : [];
  const replacement = await tx.db
    .selectFrom('meetings')
    .select('id')
    .where((where) =>
      where.or([
        where.and([isAnyOf('makesUpForId', [id, ...missedIds]), where('status', '<>', 'CANCELLED')]),
        where.and([
          isAnyOf('id', missedIds),
          where('status', 'in', ['SCHEDULED', 'RESCHEDULED', 'COMPLETED']),
        ]),
      ]),
    )
    .executeTakeFirst();
  return replacement !== undefined;
}

async function applyEdits(
  tx: Transaction,
  actor: Actor,
  edits: readonly Edit[],
  notice: Notice,
): Promise<void> {
  await applyChanges(tx, actor, edits, notice);
  // A missed meeting shows whether it has a make-up.
  const missedIds = edits.flatMap(({ after }) => after.makesUpForId ?? []);
  if (missedIds.length === 0) return;
  await touchMeetings(
    tx,
    await tx.db.selectFrom('meetings').selectAll().where(isAnyOf('id', missedIds)).execute(),
  );
}
