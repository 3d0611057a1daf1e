import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { forbidden, notFound } from '../../../platform/refusals';
import { lockBatches, managesBatch, type Batch } from '../../batches';
import { meetingsInReach } from '../calendar/reach';
import { readClassRow } from '../series/rows';
import type { ClassRow, MeetingRow } from '../tables';

/** A meeting that is locked, with its batch. */
export interface Held {
  meeting: MeetingRow;
  series: ClassRow;
  batch: Batch;
  manages: boolean;
}

export async function lockToManage(tx: Transaction, actor: Actor, id: string): Promise<Held> {
  const held = await lockMeeting(tx, actor, id);
  if (!held.manages) {
    throw forbidden(msg("Only its batch's coordinator or an admin can do this to a meeting."));
  }
  return held;
}

export async function lockMeeting(tx: Transaction, actor: Actor, id: string): Promise<Held> {
  const visible = tx.db
    .selectFrom('meetings')
    .selectAll()
    .select(managesBatch(actor, 'meetings.batchId').as('manages'))
    .where('id', '=', id)
    .where(meetingsInReach(actor, 'TIMETABLE_SEE'));
  const { batchId } = await visible.executeTakeFirstOrThrow(() => notFound(msg('meeting')));
  const [batch] = await lockBatches(tx, [batchId]);
  const row = await visible.forNoKeyUpdate().executeTakeFirst();
  if (!batch || !row) throw notFound(msg('meeting'));

  const { manages, ...meeting } = row;
  return { meeting, series: await readClassRow(tx.db, meeting.classId), batch, manages };
}
