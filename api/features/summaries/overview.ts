import { sql } from 'kysely';
import { DAY, shift } from '../../platform/time';
import { personAt } from '../accounts';
import { meetingAt } from '../classes';
import { MISSING, WRITABLE } from '../lookups';
import { CHANGE, isOverdue } from './expressions';
import { matchingSummaries } from './filter';
import type { SummaryFilter } from './inputs';
import type { Reading } from './queries';
import type { MissingSummaries, SummaryActivity } from './shapes';

const MAX_TEACHERS_LISTED = 500;
const ACTIVITY_WINDOW_MS = 14 * DAY;

/** The latest submissions and decisions. Summaries being opened and drafts being saved are left out. */
export function listActivity({ db, now, actor }: Reading, count: number): Promise<SummaryActivity[]> {
  return db
    .selectFrom('summaryHistory')
    .innerJoin('summaries', 'summaries.id', 'summaryHistory.summaryId')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .select([
      'summaries.id as summaryId',
      meetingAt('meetings.id', { actor, now }).as('meeting'),
      CHANGE.as('change'),
    ])
    .where('summaryHistory.createdAt', '>', shift(now, -ACTIVITY_WINDOW_MS))
    .where((entry) => entry.or([entry('toStatus', 'not in', MISSING), entry('comment', 'is not', null)]))
    .where(matchingSummaries(actor, now, { scope: 'OVERSEEN' }))
    .orderBy('summaryHistory.createdAt', 'desc')
    .orderBy('summaryHistory.id', 'desc')
    .limit(count)
    .execute();
}

/** Null while any of a teacher's summaries was never asked for. */
const ALL_REMINDED_SINCE = sql<string | null>`case
  when every(summary_reminders.sent_at is not null) then min(summary_reminders.sent_at)
end`;

export function listMissingByTeacher(
  { db, now, actor }: Reading,
  filter: SummaryFilter,
): Promise<MissingSummaries[]> {
  return db
    .selectFrom('summaries')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .innerJoin('users', 'users.id', 'meetings.teacherId')
    .leftJoin('summaryReminders', (join) =>
      join
        .onRef('summaryReminders.summaryId', '=', 'summaries.id')
        .onRef('summaryReminders.teacherId', '=', 'meetings.teacherId'),
    )
    .select([
      personAt('users.id').as('teacher'),
      'users.active',
      ALL_REMINDED_SINCE.as('remindedAt'),
      sql<number>`count(*) filter (where summaries.status <> 'REJECTED')`.as('count'),
      sql<number>`count(*) filter (where summaries.status = 'REJECTED')`.as('rejectedCount'),
      sql<number>`count(*) filter (where ${isOverdue(now)})`.as('overdueCount'),
      sql<string>`min(meetings.starts_at)`.as('oldestStart'),
    ])
    .where(matchingSummaries(actor, now, { ...filter, scope: 'OVERSEEN', statuses: [...WRITABLE] }))
    .groupBy('users.id')
    .orderBy('oldestStart')
    .orderBy('users.id')
    .limit(MAX_TEACHERS_LISTED)
    .execute();
}
