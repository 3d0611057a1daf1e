import { sql, type RawBuilder } from 'kysely';
import { rolesWithAll } from '../../platform/access/permissions';
import { TEACHING_ROLES } from '../../platform/access/roles';
import type { Facts } from '../../platform/actions/facts';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { resetStreams } from '../../platform/events/access';
import { idsOfThoseWhoMayAll, personAt, type Person } from '../accounts';
import type { SummaryStatus } from '../lookups';

const ROWS_PER_INSERT = 1000;

interface SummaryIds {
  id: string;
  meetingId: string;
}

export interface Move extends SummaryIds {
  from: SummaryStatus | null;
  status: SummaryStatus;
  version: number;
  comment: string | null;
}

/** Writes each move into its summary's history and tells those who follow it. `byId` is null for the clock. */
export async function recordMoves(
  tx: Transaction,
  byId: string | null,
  moves: readonly Move[],
): Promise<void> {
  if (moves.length === 0) return;
  await appendHistory(tx, byId, moves);

  const by = byId ? await readPerson(tx, byId) : null;
  for (const [move, { audience, ...meeting }] of await withMeetings(tx, moves)) {
    const { id, from, status, version, comment } = move;
    tx.emit({
      stream: 'summary',
      type: 'SummaryStatusChanged',
      payload: { ...meeting, summaryId: id, previousStatus: from, status, version, comment, by, at: tx.now },
      audience,
      subjectId: id,
    });
  }
  await announceMoves(tx, byId, moves);
}

async function announceMoves(
  tx: Transaction,
  actorId: string | null,
  recorded: readonly Move[],
): Promise<void> {
  const moves = recorded
    .filter(({ from, status }) => from !== status)
    .map(({ id, meetingId, from, status, comment }) => ({
      summaryId: id,
      meetingId,
      from,
      to: status,
      comment,
    }));
  if (moves.length > 0) await announce(tx, 'SummariesMoved', { actorId, moves });
}

export async function publishWithdrawals(tx: Transaction, withdrawn: readonly SummaryIds[]): Promise<void> {
  if (withdrawn.length === 0) return;
  for (const [{ id }, { audience, meetingId, batchId }] of await withMeetings(tx, withdrawn)) {
    tx.emit({
      stream: 'summary',
      type: 'SummaryWithdrawn',
      payload: { summaryId: id, meetingId, batchId, at: tx.now },
      audience,
      subjectId: id,
    });
  }
}

async function appendHistory(tx: Transaction, userId: string | null, moves: readonly Move[]): Promise<void> {
  const entries = moves.map(({ id, meetingId, from, status, comment }) => ({
    summaryId: id,
    meetingId,
    userId,
    fromStatus: from,
    toStatus: status,
    comment,
    createdAt: tx.now,
  }));
  for (let start = 0; start < entries.length; start += ROWS_PER_INSERT) {
    await tx.db
      .insertInto('summaryHistory')
      .values(entries.slice(start, start + ROWS_PER_INSERT))
      .execute();
  }
}

export async function readPerson(tx: Transaction, id: string): Promise<Person> {
  const { person } = await tx.db
    .selectFrom('users')
    .select(personAt('users.id').as('person'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return person;
}

/** Those who hold SUMMARY_EVENTS over a row of `meetings`. */
const FOLLOWERS = sql<string[]>`to_json(array(
  select id from users where active and roles && ${rolesWithAll('SUMMARY_EVENTS')}::text[]
  union
  select id from users where id = meetings.teacher_id and roles && ${TEACHING_ROLES}::text[]
  union
  select users.id from batch_coordinators join users on users.id = batch_coordinators.user_id
  where batch_coordinators.batch_id = meetings.batch_id and 'COORDINATOR' = any(users.roles)
))`;

/** The staff who follow the summaries of the rows of `meetings` that meet a condition. */
export async function followerIdsAt(tx: Transaction, meetings: RawBuilder<boolean>): Promise<string[]> {
  const rows = await tx.db.selectFrom('meetings').select(FOLLOWERS.as('ids')).where(meetings).execute();
  return [...new Set(rows.flatMap(({ ids }) => ids))];
}

interface PublishedMeeting {
  meetingId: string;
  meetingName: string;
  batchId: string;
  batchName: string;
  teacher: Person;
  audience: string[];
}

async function withMeetings<Summary extends SummaryIds>(
  tx: Transaction,
  summaries: readonly Summary[],
): Promise<[Summary, PublishedMeeting][]> {
  const meetingIds = summaries.map((summary) => summary.meetingId);
  const meetings = await tx.db
    .selectFrom('meetings')
    .innerJoin('classes', 'classes.id', 'meetings.classId')
    .innerJoin('batches', 'batches.id', 'meetings.batchId')
    .select([
      'meetings.id as meetingId',
      'classes.name as meetingName',
      'batches.id as batchId',
      'batches.name as batchName',
      personAt('meetings.teacherId').as('teacher'),
      FOLLOWERS.as('audience'),
    ])
    .where(isAnyOf('meetings.id', meetingIds))
    .execute();

  const byId = new Map(meetings.map((meeting) => [meeting.meetingId, meeting]));
  return summaries.flatMap((summary): [Summary, PublishedMeeting][] => {
    const meeting = byId.get(summary.meetingId);
    return meeting ? [[summary, meeting]] : [];
  });
}

/** Open apps hold what their people may do, and must ask again. */
export async function resetApprovers(
  tx: Transaction,
  { before, after }: Facts['SchoolChanged'],
): Promise<void> {
  if (after.coordinatorsMayApprove === before.coordinatorsMayApprove) return;
  resetStreams(tx, await idsOfThoseWhoMayAll(tx.db, 'STAFF_LIST'), ['summary']);
}
