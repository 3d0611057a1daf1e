import { sql } from 'kysely';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { peopleAmong } from '../../accounts';
import {
  ENROLLED_ON_THE_DAY,
  batchesInReach,
  hasNotLeft,
  isAheadOrRecent,
  managesBatch,
  type Roster,
  type Viewing,
} from '../../batches';
import { WRITABLE } from '../../lookups';
import { meetingsInReachAsStaff, meetingsInReach } from './reach';

/**
 * Someone who has only meetings in a batch, such as a substitute or a former teacher, is told its coordinators, and
 * no more students than their coming and recent meetings have, and those whose attendance they have yet to enter.
 */
export function readRosters(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Roster[]> {
  const { actor, now } = viewing;
  const inReach = batchesInReach(viewing);
  const awaitsAttendance = sql`exists (
    select from summaries where meeting_id = meetings.id and summaries.status = any(${WRITABLE}::text[])
  )`;
  const students = sql`
    select student_id from enrolments where batch_id = batches.id and ${hasNotLeft(now)} and (${inReach} or exists (
      select from meetings
      where ${ENROLLED_ON_THE_DAY} and ${meetingsInReachAsStaff(actor, 'TIMETABLE_SEE')}
        and (${isAheadOrRecent(now)} or ${awaitsAttendance})
    ))`;
  return db
    .selectFrom('batches')
    .select([
      'id',
      peopleAmong(sql`select user_id from batch_coordinators where batch_id = batches.id`).as('coordinators'),
      peopleAmong(students).as('students'),
      managesBatch(actor, 'batches.id').as('canManage'),
    ])
    .where(isAnyOf('id', ids))
    .where(
      sql<boolean>`(${inReach} or exists (
        select from meetings where batch_id = batches.id and ${meetingsInReach(actor, 'TIMETABLE_SEE')}
      ))`,
    )
    .execute();
}
