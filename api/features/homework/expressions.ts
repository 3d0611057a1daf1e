// Parts of a student's homework in SQL. Each expects `summaries`, `hand_ins` and the student's row as `students`.

import { sql, type RawBuilder } from 'kysely';
import { isoInstant } from '../../platform/db/expressions';
import { attachedFiles } from '../../platform/files/attached';
import { personAt } from '../accounts';
import type { HandIn, HomeworkState } from './shapes';

export const HAND_IN_FILES_PATH = '/api/homework/files';

/** The due day ends at the student's own midnight, whoever hands the work in. */
export function studentsDayAt(instant: RawBuilder<unknown>): RawBuilder<string> {
  return sql`(${instant} at time zone students.time_zone)::date`;
}

export function isAfterDueDay(instant: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`coalesce(${studentsDayAt(instant)} > summaries.homework_due, false)`;
}

/** Handed in after the due day, or still to do after it. */
export function isLate(now: string): RawBuilder<boolean> {
  return isAfterDueDay(sql`coalesce(hand_ins.handed_in_at, ${now}::timestamptz)`);
}

/** Separate conditions, so that PostgreSQL can start from the few hand-ins that wait. */
export const IN_STATE: Record<HomeworkState, RawBuilder<boolean>> = {
  TO_DO: sql`hand_ins.summary_id is null`,
  HANDED_IN: sql`(hand_ins.summary_id is not null and hand_ins.returned_at is null)`,
  RETURNED: sql`hand_ins.returned_at is not null`,
};

export const STATE = sql<HomeworkState>`case
  when ${IN_STATE.TO_DO} then 'TO_DO' when ${IN_STATE.RETURNED} then 'RETURNED' else 'HANDED_IN'
end`;

export const HAND_IN = sql<HandIn>`json_build_object(
  'id', hand_ins.id,
  'summaryId', hand_ins.summary_id,
  'version', hand_ins.version,
  'student', ${personAt('handIns.studentId')},
  'text', hand_ins.text,
  'files', ${attachedFiles(
    'handInFiles',
    HAND_IN_FILES_PATH,
    sql`summary_id = hand_ins.summary_id and student_id = hand_ins.student_id`,
  )},
  'late', ${isAfterDueDay(sql`hand_ins.handed_in_at`)},
  'handedInAt', ${isoInstant('handIns.handedInAt')},
  'handedInBy', ${personAt('handIns.handedInBy')},
  'feedback', hand_ins.feedback,
  'mark', hand_ins.mark,
  'returnedAt', ${isoInstant('handIns.returnedAt')},
  'returnedBy', ${personAt('handIns.returnedBy')}
)`;
