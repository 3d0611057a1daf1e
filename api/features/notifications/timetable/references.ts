import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { latest, sidesOf, type Change, type MeetingRow } from '../../classes';

/** What the changes refer to, by id. */
export interface References {
  classes: Map<string, { name: string; batch: string }>;
  teacherNames: Map<string, string>;
  /** The starts of the meetings that make-ups replace. */
  missedStarts: Map<string, string>;
  /** Each meeting after the action, even where a reader no longer sees it. */
  outcomes: Map<string, MeetingRow | undefined>;
}

export async function readReferences({ db }: Transaction, changes: readonly Change[]): Promise<References> {
  const meetings = changes.flatMap(sidesOf);
  const classes = await db
    .selectFrom('classes')
    .innerJoin('batches', 'batches.id', 'classes.batchId')
    .select(['classes.id', 'classes.name', 'batches.name as batch'])
    .where(isAnyOf('classes.id', [...new Set(meetings.map((meeting) => meeting.classId))]))
    .execute();
  const teachers = await db
    .selectFrom('users')
    .select(['id', 'name'])
    .where(isAnyOf('id', [...new Set(meetings.map((meeting) => meeting.teacherId))]))
    .execute();
  const missed = await db
    .selectFrom('meetings')
    .select(['id', 'startsAt'])
    .where(
      isAnyOf(
        'id',
        meetings.flatMap((meeting) => meeting.makesUpForId ?? []),
      ),
    )
    .execute();
  return {
    missedStarts: new Map(missed.map((meeting) => [meeting.id, meeting.startsAt])),
    outcomes: new Map(changes.map((change) => [latest(change).id, change.after])),
    classes: new Map(classes.map((series) => [series.id, series])),
    teacherNames: new Map(teachers.map((teacher) => [teacher.id, teacher.name])),
  };
}
