import { instantText } from '../../../../languages/dates';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { Refusal, badField, conflict } from '../../../platform/refusals';
import { readLeave, type Leave } from '../../availability';
import { lockBatches } from '../../batches';
import { applyChanges } from '../changes/apply';
import type { Change } from '../changes/change';
import { cancelled, requireReason } from '../meetings/actions';
import { lockToManage, type Held } from '../meetings/locks';
import { assertIsOn, planCover, planMakeUp, planMove } from '../meetings/plans';
import type { Settlement, Step } from './shapes';

/** Families see why a meeting changed, so it is always this, whatever the leave's own reason. */
const REASON_ID = 'teacher-leave';

/** Covers, moves and cancels a leave's meetings in one step: all or none, and one notification for each person. */
export async function settleLeave(
  tx: Transaction,
  actor: Actor,
  id: string,
  { steps, note }: Settlement,
): Promise<Leave> {
  const viewing = { actor, now: tx.now };
  const leave = await readLeave(tx.db, viewing, id);
  if (leave.status !== 'APPROVED') throw conflict(msg('Only approved leave can be settled.'));
  await lockBatchesOf(tx, steps);

  const changes: Change[] = [];
  for (const [index, step] of steps.entries()) {
    const held = await lockToManage(tx, actor, step.meetingId);
    assertIsDuring(leave, held, actor);
    changes.push(...(await planStep(tx, held, step, note).catch(blameStep(index))));
  }

  const reason = requireReason({ reasonId: REASON_ID });
  await applyChanges(tx, actor, changes, { headline: msg('Teacher away'), reason, note });
  return readLeave(tx.db, viewing, id);
}

async function planStep(
  tx: Transaction,
  held: Held,
  { action, teacherId, start }: Step,
  note: Settlement['note'],
): Promise<Change[]> {
  const before = held.meeting;
  const why = { reasonId: REASON_ID, note };
  assertIsOn(before);
  switch (action) {
    case 'COVER':
      if (!teacherId) throw badField('teacherId', msg('Choose a substitute.'));
      return [{ before, after: await planCover(tx.db, held, teacherId) }];
    case 'MOVE':
      if (!start) throw badField('start', msg('Choose the new time.'));
      return [{ before, after: planMove(held, { ...why, start }, tx.now) }];
    case 'CANCEL': {
      const cancellation = { before, after: cancelled(before, { reason: requireReason(why), note }, tx.now) };
      if (!start) return [cancellation];
      const makeUp = await planMakeUp(tx.db, held, { start, teacherId });
      // Cancelling a make-up leaves the meeting that it made up for owed again, so the new one is that meeting's.
      return [cancellation, { after: { ...makeUp, makesUpForId: before.makesUpForId ?? before.id } }];
    }
  }
}

/** All at once and in order, before any of their meetings. */
async function lockBatchesOf(tx: Transaction, steps: readonly Step[]): Promise<void> {
  const ids = steps.map((step) => step.meetingId);
  const meetings = await tx.db.selectFrom('meetings').select('batchId').where(isAnyOf('id', ids)).execute();
  await lockBatches(
    tx,
    meetings.map((meeting) => meeting.batchId),
  );
}

/** Someone else may have covered or moved it while this settlement was being filled in. */
function assertIsDuring(leave: Leave, { meeting, series }: Held, { timeZone }: Actor): void {
  const { teacherId, startsAt, endsAt } = meeting;
  if (teacherId === leave.teacher.id && startsAt < leave.end && endsAt > leave.start) return;
  throw conflict(
    msg('{name} on {time} is not affected by this leave.', {
      name: series.name,
      time: instantText(startsAt, timeZone),
    }),
  );
}

/** Puts a refusal on the fields of the step that caused it. */
function blameStep(index: number): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refusal)) throw error;
    const fields = Object.entries(error.details.fields ?? { action: error.text });
    throw new Refusal(error.code, error.text, {
      fields: Object.fromEntries(fields.map(([name, message]) => [`steps.${index}.${name}`, message])),
    });
  };
}
