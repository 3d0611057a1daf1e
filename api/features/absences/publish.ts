import { sql } from 'kysely';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { publishRecords } from '../../platform/events/records';
import { idsOfThoseWhoMayAll } from '../accounts';
import { guardianIdsOf } from '../families';

/** A period that has no meeting yet is named by its student alone. */
export interface ChangedAbsence {
  studentId: string;
  meetingId?: string;
}

/**
 * Tells the families, and the staff of the meetings and batches, to read their absences again. It names no
 * absence, because its readers may each see different ones.
 */
export async function publishAbsences(tx: Transaction, changed: readonly ChangedAbsence[]): Promise<void> {
  if (changed.length === 0) return;
  const studentIds = [...new Set(changed.map((absence) => absence.studentId))];
  const meetingIds = changed.flatMap((absence) => absence.meetingId ?? []);
  const { rows: staff } = await sql<{ id: string }>`
    select teacher_id as id from meetings where ${isAnyOf('id', meetingIds)}
    union
    select user_id from batch_coordinators where batch_id in (
      select batch_id from meetings where ${isAnyOf('id', meetingIds)}
      union
      select batch_id from enrolments where ${isAnyOf('studentId', studentIds)}
    )
  `.execute(tx.db);

  const audience = new Set([
    ...studentIds,
    ...(await guardianIdsOf(tx.db, studentIds)),
    ...staff.map(({ id }) => id),
    ...(await idsOfThoseWhoMayAll(tx.db, 'ABSENCE_READ')),
  ]);
  publishRecords(tx, 'ABSENCE', [], [...audience]);
}
