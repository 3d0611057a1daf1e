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
import { liveMakeUpOf, meetingAt } from './embed';
import { meetingsInReach, meetingsShownOf, meetingsInvolving } from './reach';

export const MAX_RANGE_DAYS = 100;
const MAX_MEETINGS = 5000;
const MAX_TEXT_MEGABYTES = 32;
const MEETINGS_PER_STATEMENT = 500;
/** In one answer, counting a student once for each meeting. */
const MAX_MEETING_STUDENTS = 40_000;

type MeetingQuery = SelectQueryBuilder<Tables, 'meetings', { meeting: Meeting }>;

const BY_START = ['meetings.startsAt', 'meetings.id'] as const;

export async function readMeeting(db: Db, viewing: Viewing, id: string): Promise<Meeting> {
  const [meeting] = await readMeetings(db, viewing, [id]);
  if (!meeting) throw notFound(msg('meeting'));
  return meeting;
}

export function readMeetings(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Meeting[]> {
  return readAll(viewing, selectMeetings(db, viewing).where(isAnyOf('meetings.id', ids)));
}

export function readMeetingsOfClasses(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Meeting[]> {
  return readAll(viewing, selectMeetings(db, viewing).where(isAnyOf('meetings.classId', ids)));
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
  return readMeetingPage(selectMeetings(db, viewing, query).where(wanted), query);
}

/** Upcoming meetings, in the actor's batches, whose teacher is on leave, has left or no longer teaches. */
export function listNeedingCover(db: Db, viewing: Viewing, query: UpcomingQuery): Promise<Page<Meeting>> {
  const gone = sql<string>`(select id from users where not active or not roles && ${TEACHING_ROLES}::text[])`;
  const uncovered = selectMeetings(db, viewing, query)
    .where(isAhead(viewing.now))
    .where(managesBatch(viewing.actor, 'meetings.batchId'))
    .where(sql<boolean>`(teacher_id in ${gone} or ${TEACHER_IS_ON_LEAVE})`);
  return readMeetingPage(uncovered, query);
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
  return readMeetingPage(missed, query, true);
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
  let query = db
    .selectFrom('meetings')
    .select(meetingAt('meetings.id', viewing).as('meeting'))
    .where(meetingsInReach(viewing.actor, permission));
  if (batchId) query = query.where('batchId', '=', batchId);
  if (teacherId) query = query.where('teacherId', '=', teacherId);
  if (studentId) query = query.where(meetingsShownOf(viewing.actor, permission, studentId));
  if (subjectId) {
    const taughtIn = db.selectFrom('classSubjects').select('classId').where('subjectId', '=', subjectId);
    query = query.where('classId', 'in', taughtIn);
  }
  return mine ? query.where(meetingsInvolving(viewing.actor)) : query;
}

/**
 * The first statement measures the list and builds its start, which is usually all of it. The rest follows in
 * parts, so that others get their turn. Where the meetings are too many or their texts too long, none is built.
 */
async function readAll(viewing: Viewing, query: MeetingQuery): Promise<Meeting[]> {
  const textBytes = sql`sum(coalesce(octet_length(meetings.note), 0) + (
    select coalesce(octet_length(details), 0) + coalesce(octet_length(join_link), 0)
    from classes where classes.id = meetings.class_id
  )) over ()`;
  const fits = sql`count(*) over () <= ${MAX_MEETINGS} and ${textBytes} <= ${MAX_TEXT_MEGABYTES * 1024 * 1024}`;
  const isInFirstPart = sql`row_number() over (order by meetings.starts_at, meetings.id) <= ${MEETINGS_PER_STATEMENT}`;
  const meeting = sql<Meeting | null>`case when ${fits} and ${isInFirstPart} then ${meetingAt('meetings.id', viewing)} end`;
  const rows = await inOrder(query)
    .clearSelect()
    .select(['meetings.id', meeting.as('meeting')])
    .limit(MAX_MEETINGS + 1)
    .execute();
  if (rows[0]?.meeting === null) throw tooManyMeetings(rows.length);

  const meetings = rows.flatMap((row) => row.meeting ?? []);
  const laterIds = rows.slice(MEETINGS_PER_STATEMENT).map(({ id }) => id);
  for (const ids of chunksOf(laterIds, MEETINGS_PER_STATEMENT)) {
    const part = await inOrder(query).where(isAnyOf('meetings.id', ids)).execute();
    meetings.push(...part.map((row) => row.meeting));
  }
  return meetings;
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
  query: MeetingQuery,
  page: PageQuery,
  descending = false,
): Promise<Page<Meeting>> {
  return mapPage(await readPage(query, { by: BY_START, descending }, page), (row) => row.meeting);
}
