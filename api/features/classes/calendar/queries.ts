import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Permission } from '../../../platform/access/permissions';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import { chunksOf } from '../../../platform/chunks';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import type { Tables } from '../../../platform/db/tables';
import { badField, badInput, notFound } from '../../../platform/refusals';
import { DAY, MINUTE, shift } from '../../../platform/time';
import { peopleAmong, type Person } from '../../accounts';
import { TEACHER_IS_ON_LEAVE } from '../../availability';
import { ENROLLED_ON_THE_DAY, managesBatch, type Viewing } from '../../batches';
import { MAX_MINUTES } from '../shapes/class';
import type { CancelledQuery, Meeting, MeetingFilter, UpcomingQuery } from '../shapes/meeting';
import { describeMeetings, liveMakeUpOf, meetingAt } from './embed';
import { meetingsInReach, meetingsShownOf, meetingsInvolving } from './reach';

export const MAX_RANGE_DAYS = 100;
const MAX_MEETINGS = 5000;
const MAX_TEXT_MEGABYTES = 32;
const MEETINGS_PER_STATEMENT = 500;
/** In one answer, counting a student once for each meeting. */
const MAX_MEETING_STUDENTS = 40_000;

type MeetingQuery = SelectQueryBuilder<Tables, 'meetings', object>;

const BY_START = ['meetings.startsAt', 'meetings.id'] as const;

export async function readMeeting(db: Db, viewing: Viewing, id: string): Promise<Meeting> {
  const [meeting] = await readMeetings(db, viewing, [id]);
  if (!meeting) throw notFound(msg('meeting'));
  return meeting;
}

export function readMeetings(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Meeting[]> {
  return readAll(db, viewing, selectMeetings(db, viewing).where(isAnyOf('meetings.id', ids)));
}

export function readMeetingsOfClasses(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Meeting[]> {
  return readAll(db, viewing, selectMeetings(db, viewing).where(isAnyOf('meetings.classId', ids)));
}

/** Meetings that overlap [from, to). A wrong range is blamed on the caller's own name for its end. */
export function readCalendar(
  db: Db,
  viewing: Viewing,
  { from, to, ...filter }: MeetingFilter & { from: string; to: string },
  endField = 'to',
): Promise<Meeting[]> {
  if (to <= from) throw badField(endField, msg('The range must end after it starts.'));
  if (to > shift(from, MAX_RANGE_DAYS * DAY)) {
    throw badField(endField, msg('Ask for at most {limit} days at a time.', { limit: MAX_RANGE_DAYS }));
  }
  return readAll(
    db,
    viewing,
    selectMeetings(db, viewing, filter).where(endsAfter(from)).where('startsAt', '<', to),
  );
}

/** Those that are running or still to come and are not off, or else those that would be but are cancelled. */
export function listUpcoming(
  db: Db,
  viewing: Viewing,
  query: UpcomingQuery & { cancelled?: boolean },
): Promise<Page<Meeting>> {
  const { now } = viewing;
  const wanted = query.cancelled ? sql<boolean>`(${endsAfter(now)} and status = 'CANCELLED')` : isAhead(now);
  return readMeetingPage(viewing, selectMeetings(db, viewing, query).where(wanted), query);
}

/** Upcoming meetings, in the actor's batches, whose teacher is on leave, has left or no longer teaches. */
export function listNeedingCover(db: Db, viewing: Viewing, query: UpcomingQuery): Promise<Page<Meeting>> {
  const gone = sql<string>`(select id from users where not active or not roles && ${TEACHING_ROLES}::text[])`;
  const uncovered = selectMeetings(db, viewing, query)
    .where(isAhead(viewing.now))
    .where(managesBatch(viewing.actor, 'meetings.batchId'))
    .where(sql<boolean>`(teacher_id in ${gone} or ${TEACHER_IS_ON_LEAVE})`);
  return readMeetingPage(viewing, uncovered, query);
}

/** Latest first. */
export function listCancelled(db: Db, viewing: Viewing, query: CancelledQuery): Promise<Page<Meeting>> {
  const { from, to, noShows, madeUp } = query;
  let missed = selectMeetings(db, viewing, query, 'REPORT_CLASSES').where(
    noShows ? sql<boolean>`status in ('CANCELLED', 'TEACHER_NO_SHOW')` : sql<boolean>`status = 'CANCELLED'`,
  );
  if (from) missed = missed.where('startsAt', '>=', from);
  if (to) missed = missed.where('startsAt', '<', to);
  if (madeUp !== undefined) missed = missed.where(sql`exists (${liveMakeUpOf('meetings.id')})`, '=', madeUp);
  return readMeetingPage(viewing, missed, query, true);
}

export async function readMeetingStudents(
  db: Db,
  viewing: Viewing,
  ids: readonly string[],
): Promise<{ id: string; students: Person[] }[]> {
  const meetings = db
    .selectFrom('meetings')
    .where(isAnyOf('id', ids))
    .where(meetingsInReach(viewing.actor, 'TIMETABLE_SEE'));
  const enrolled = sql`select student_id from enrolments where ${ENROLLED_ON_THE_DAY}`;

  const { total } = await meetings
    .select(sql<number>`coalesce(sum((select count(*) from (${enrolled}) as enrolled)), 0)::int`.as('total'))
    .executeTakeFirstOrThrow();
  if (total > MAX_MEETING_STUDENTS) {
    throw badInput(
      msg('Those meetings list over {limit, number} students between them. Ask for fewer meetings.', {
        limit: MAX_MEETING_STUDENTS,
      }),
    );
  }
  return meetings.select(['id', peopleAmong(enrolled).as('students')]).execute();
}

/** No meeting is longer than the limit, which lets the index on starts answer a question about ends. */
export function endsAfter(instant: string): RawBuilder<boolean> {
  return sql`(ends_at > ${instant} and starts_at > ${shift(instant, -MAX_MINUTES * MINUTE)})`;
}

export function isAhead(now: string): RawBuilder<boolean> {
  return sql`(${endsAfter(now)} and status in ('SCHEDULED', 'RESCHEDULED'))`;
}

function selectMeetings(
  db: Db,
  viewing: Viewing,
  { batchId, teacherId, subjectId, studentId, mine }: MeetingFilter = {},
  permission: Permission = 'TIMETABLE_SEE',
): MeetingQuery {
  let query = db.selectFrom('meetings').where(meetingsInReach(viewing.actor, permission));
  if (batchId) query = query.where('batchId', '=', batchId);
  if (teacherId) query = query.where('teacherId', '=', teacherId);
  if (studentId) query = query.where(meetingsShownOf(viewing.actor, permission, studentId));
  if (subjectId) {
    const taughtIn = db.selectFrom('classSubjects').select('classId').where('subjectId', '=', subjectId);
    query = query.where('classId', 'in', taughtIn);
  }
  return mine ? query.where(meetingsInvolving(viewing.actor)) : query;
}

/** The first part is usually all of it, and too short to pass a limit. The rest follows in parts, so that others get their turn. */
async function readAll(db: Db, viewing: Viewing, query: MeetingQuery): Promise<Meeting[]> {
  const meetings = await describeMeetings(db, viewing, inOrder(query).limit(sql.lit(MEETINGS_PER_STATEMENT)));
  if (meetings.length < MEETINGS_PER_STATEMENT) return meetings;

  const firstIds = new Set(meetings.map(({ id }) => id));
  const laterIds = (await listIdsWithinLimits(query)).filter((id) => !firstIds.has(id));
  for (const ids of chunksOf(laterIds, MEETINGS_PER_STATEMENT)) {
    meetings.push(...(await describeMeetings(db, viewing, query.where(isAnyOf('meetings.id', ids)))));
  }
  return meetings;
}

/** Refuses a list whose meetings are too many, or whose texts are too long. */
async function listIdsWithinLimits(query: MeetingQuery): Promise<string[]> {
  const textBytes = sql<number>`coalesce(octet_length(meetings.note), 0) + (
    select coalesce(octet_length(details), 0) + coalesce(octet_length(join_link), 0)
    from classes where classes.id = meetings.class_id
  )`;
  const rows = await inOrder(query)
    .select(['meetings.id', textBytes.as('bytes')])
    .limit(MAX_MEETINGS + 1)
    .execute();
  const megabytes = rows.reduce((sum, { bytes }) => sum + bytes, 0) / 2 ** 20;
  if (rows.length > MAX_MEETINGS || megabytes > MAX_TEXT_MEGABYTES) throw tooManyMeetings(rows.length);
  return rows.map(({ id }) => id);
}

function inOrder(query: MeetingQuery): MeetingQuery {
  return query.orderBy(BY_START[0]).orderBy(BY_START[1]);
}

function tooManyMeetings(count: number): Error {
  return badInput(
    count > MAX_MEETINGS
      ? msg('That is over {limit, number} meetings. Ask for fewer days, or filter.', { limit: MAX_MEETINGS })
      : msg('That is over {limit} MB of meetings. Ask for fewer days, or filter.', {
          limit: MAX_TEXT_MEGABYTES,
        }),
  );
}

async function readMeetingPage(
  viewing: Viewing,
  query: MeetingQuery,
  page: PageQuery,
  descending = false,
): Promise<Page<Meeting>> {
  const described = query.select(meetingAt('meetings.id', viewing).as('meeting'));
  return mapPage(await readPage(described, { by: BY_START, descending }, page), (row) => row.meeting);
}
