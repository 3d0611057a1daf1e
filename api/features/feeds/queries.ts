import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import { may, mayAll, type Actor } from '../../platform/access/permissions';
import { TEACHING_ROLES, hasRole } from '../../platform/access/roles';
import type { Db } from '../../platform/db/database';
import { notFound } from '../../platform/refusals';
import { hashSecret } from '../../platform/secrets';
import { DAY, addDays, dayOf, shift } from '../../platform/time';
import { subjectsOfClass, type Subject } from '../academics';
import type { Person } from '../accounts';
import { findActor } from '../auth';
import { listHolidays, type Holiday } from '../availability';
import { meetingsInReach, wardsAt, meetingsInvolving } from '../classes';

const DAYS_BACK = 60;
const DAYS_AHEAD = 366;
/** Writing the file holds up every other request, so it stays small. */
const MAX_MEETINGS = 1000;

export interface FeedMeeting {
  id: string;
  version: number;
  startsAt: string;
  endsAt: string;
  status: string;
  reasonId: string | null;
  name: string;
  details: string | null;
  joinLink: string | null;
  batchId: string;
  batchName: string;
  teacherName: string;
  subjects: Subject[];
  wards: Person[];
}

export async function readFeedState(db: Db, actor: Actor): Promise<{ createdAt: string | null }> {
  const feed = await db
    .selectFrom('calendarFeeds')
    .select('createdAt')
    .where('userId', '=', actor.id)
    .executeTakeFirst();
  return { createdAt: feed?.createdAt ?? null };
}

/** The owner's roles are read at every fetch, so a feed never shows more than the calendar would. */
export async function readFeedOwner(db: Db, secret: string): Promise<Actor> {
  const feed = await db
    .selectFrom('calendarFeeds')
    .select('userId')
    .where('secretHash', '=', hashSecret(secret))
    .executeTakeFirst();
  const owner = feed && (await findActor(db, feed.userId));
  if (!owner || !may(owner, 'TIMETABLE_SEE')) throw notFound(msg('calendar'));
  return owner;
}

/** Where there are too many, those nearest to now. */
export function listFeedMeetings(db: Db, owner: Actor, now: string): Promise<FeedMeeting[]> {
  // The link is the class's current one, and a past meeting must not let a former student into the next.
  const joinLink = sql<string | null>`case when ends_at > ${now} then join_link end`;
  return db
    .selectFrom('meetings')
    .innerJoin('classes', 'classes.id', 'meetings.classId')
    .innerJoin('batches', 'batches.id', 'meetings.batchId')
    .innerJoin('users', 'users.id', 'meetings.teacherId')
    .select(['meetings.id', 'meetings.version', 'startsAt', 'endsAt', 'meetings.status', 'reasonId'])
    .select(['classes.name', 'details', 'batches.name as batchName', 'users.name as teacherName'])
    .select(['meetings.batchId', joinLink.as('joinLink')])
    .select([subjectsOfClass('meetings.classId').as('subjects'), wardsAt(owner, 'meetings').as('wards')])
    .where(meetingsInReach(owner, 'TIMETABLE_SEE'))
    .where(wantsOwnOnly(owner) ? meetingsInvolving(owner) : sql<boolean>`true`)
    .where('startsAt', '>=', shift(now, -DAYS_BACK * DAY))
    .where('startsAt', '<', shift(now, DAYS_AHEAD * DAY))
    .orderBy(sql`abs(extract(epoch from starts_at - ${now}::timestamptz))`)
    .limit(MAX_MEETINGS)
    .execute();
}

export async function listFeedHolidays(
  db: Db,
  owner: Actor,
  now: string,
  meetings: readonly FeedMeeting[],
): Promise<Holiday[]> {
  const today = dayOf(now, owner.timeZone);
  const days = { from: addDays(today, -DAYS_BACK), until: addDays(today, DAYS_AHEAD) };
  const holidays = await listHolidays(db, { actor: owner, now }, days);
  if (!wantsOwnOnly(owner) || !mayAll(owner, 'TIMETABLE_SEE')) return holidays;

  const batchIds = new Set(meetings.map((meeting) => meeting.batchId));
  return holidays.filter(
    ({ allBatches, batches }) => allBatches || batches.some(({ id }) => batchIds.has(id)),
  );
}

/** Someone with meetings of their own wants those in their phone, though they may see the whole school's. */
function wantsOwnOnly(owner: Actor): boolean {
  return hasRole(owner, ...TEACHING_ROLES, 'COORDINATOR', 'STUDENT');
}
