import type { SelectQueryBuilder } from 'kysely';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Tables } from '../../../platform/db/tables';
import { groupBy } from '../../../platform/group-by';
import { leavesInReach, readLeave } from '../../availability';
import { managesBatch, type Viewing } from '../../batches';
import { readMeetings } from '../calendar/queries';
import { rankFreeTeachers } from '../planning/free-teachers';
import { MAX_STEPS, type CoverOptions, type LeaveMeetings } from './shapes';

const SUBSTITUTES_OFFERED = 10;

/** A meeting that is covered has another teacher, and so is no longer among them. */
export async function readLeaveMeetings(
  db: Db,
  viewing: Viewing,
  leaveIds: readonly string[],
): Promise<LeaveMeetings[]> {
  const overlaps = await selectOverlapped(db, viewing, leaveIds).execute();
  const meetings = await readMeetings(
    db,
    viewing,
    overlaps.map(({ meetingId }) => meetingId),
  );
  const byId = new Map(meetings.map((meeting) => [meeting.id, meeting]));
  return [...groupBy(overlaps, ({ leaveId }) => leaveId)].map(([id, ofLeave]) => ({
    id,
    meetings: ofLeave.flatMap(({ meetingId }) => byId.get(meetingId) ?? []),
  }));
}

/** The next of a leave's meetings that the actor can settle, each with the best substitutes. */
export async function listCoverOptions(db: Db, viewing: Viewing, leaveId: string): Promise<CoverOptions[]> {
  await readLeave(db, viewing, leaveId);
  const open = await selectOverlapped(db, viewing, [leaveId])
    .where('meetings.endsAt', '>', viewing.now)
    .where('meetings.status', 'in', ['SCHEDULED', 'RESCHEDULED'])
    .where(managesBatch(viewing.actor, 'meetings.batchId'))
    .limit(MAX_STEPS)
    .execute();
  const ids = open.map(({ meetingId }) => meetingId);

  const options: CoverOptions[] = [];
  for (const meeting of await readMeetings(db, viewing, ids)) {
    const free = await rankFreeTeachers(db, viewing, meeting);
    options.push({ meeting, substitutes: free.slice(0, SUBSTITUTES_OFFERED) });
  }
  return options;
}

function selectOverlapped(
  db: Db,
  { actor }: Viewing,
  leaveIds: readonly string[],
): SelectQueryBuilder<Tables, 'leaves' | 'meetings', { leaveId: string; meetingId: string }> {
  return db
    .selectFrom('leaves')
    .innerJoin('meetings', 'meetings.teacherId', 'leaves.teacherId')
    .select(['leaves.id as leaveId', 'meetings.id as meetingId'])
    .where(isAnyOf('leaves.id', leaveIds))
    .where(leavesInReach(actor))
    .whereRef('meetings.startsAt', '<', 'leaves.endsAt')
    .whereRef('meetings.endsAt', '>', 'leaves.startsAt')
    .where('meetings.status', '<>', 'CANCELLED')
    .orderBy('meetings.startsAt');
}
