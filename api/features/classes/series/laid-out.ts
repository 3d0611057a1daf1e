import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { assertCanServeAs, assertNotArchived, assertWithinBatch, lockManagedBatches } from '../../batches';
import { applyChanges } from '../changes/apply';
import { teacherIdsOf } from '../changes/clashes';
import type { ClassRow, MeetingRow } from '../tables';
import { setSubjects } from './actions';
import { insertClassRow, updateClassRow } from './rows';

/** A class whose meetings are given, with their exceptions, and not worked out from its slots. */
export interface LaidOutClass {
  series: ClassRow;
  subjectIds: readonly string[];
  meetings: readonly MeetingRow[];
  /** A long class comes in stretches. Each after the first moves its last day on. */
  continues: boolean;
}

/** Adds several classes in one step, so that each person hears of them once, if at all. */
export async function addLaidOutClasses(
  tx: Transaction,
  actor: Actor,
  classes: readonly LaidOutClass[],
  { quietly }: { quietly: boolean },
): Promise<void> {
  const batchIds = [...new Set(classes.map(({ series }) => series.batchId))];
  const meetings = classes.flatMap((laidOut) => laidOut.meetings);
  for (const batch of await lockManagedBatches(tx, actor, batchIds)) {
    assertNotArchived(batch);
    for (const { batchId, day } of meetings) {
      if (batchId === batch.id) assertWithinBatch(batch, day, 'from');
    }
  }
  await assertCanServeAs(tx.db, 'teacher', teacherIdsOf(meetings), 'teacherId');

  for (const { series, subjectIds, continues } of classes) {
    await (continues ? updateClassRow(tx, series) : insertClassRow(tx, series));
    await setSubjects(tx, series.id, subjectIds);
  }
  const changes = meetings.map((after) => ({ after }));
  await applyChanges(tx, actor, changes, quietly ? undefined : { headline: msg('New class') }, {
    mayNeedCover: true,
  });
  await announce(tx, 'ClassesChanged', { batchIds });
}
