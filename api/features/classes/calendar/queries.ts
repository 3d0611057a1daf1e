import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Permission } from '../../../platform/access/permissions';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import type { Tables } from '../../../platform/db/tables';
import { badField, badInput, notFound } from '../../../platform/refusals';
import { DAY, MINUTE, shift } from '../../../platform/time';
import { peopleAmong, type Person } from '../../accounts';
import { ENROLLED_ON_THE_DAY, managesBatch, type Viewing } from '../../batches';
import { MAX_MINUTES } from '../shapes/class';
import type { CancelledQuery, Meeting, MeetingFilter, UpcomingQuery } from '../shapes/meeting';
import { liveMakeUpOf, meetingAt } from './embed';
import { meetingsInReach, meetingsShownOf, meetingsInvolving } from './reach';

export const MAX_RANGE_DAYS = 100;
const MAX_MEETINGS = 5000;

type MeetingQuery = SelectQueryBuilder<Tables, 'meetings', { meeting: Meeting }>;

const BY_START = ['meetings.startsAt', 'meetings.id'] as const;

export async function readMeeting(db: Db, viewing: Viewing, id: string): Promise<Meeting> {
  const [meeting] = await readMeetings(db, viewing, [id]);
  if (!meeting) throw notFound('meeting');
  return meeting;
}

export function readMeetings(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Meeting[]> {
  return readAll(selectMeetings(db, viewing).where(isAnyOf('meetings.id', ids)));
}

export function readMeetingsOfClasses(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Meeting[]> {
  return readAll(selectMeetings(db, viewing).where(isAnyOf('meetings.classId', ids)));
}

/** Meetings that overlap [from, to). A wrong range is blamed on the caller's own name for its end. */
export function readCalendar(
  db: Db,
  viewing: Viewing,
  { from, to, ...filter }: MeetingFilter & { from: string; to: string },
  endField = 'to',
): Promise<Meeting[]> {
  if (to <= from) throw badField(endField, 'The range must end after it starts.');
  if (to > shift(from, MAX_RANGE_DAYS * DAY)) {
    throw badField(endField, `Ask for at most ${MAX_RANGE_DAYS} days at a time.`);
  }
  return readAll(selectMeetings(db, viewing, filter).where(endsAfter(from)).where('startsAt', '<', to));
}

/** Those that are running or still to come, and are not off. */
export function listUpcoming(db: Db, viewing: Viewing, query: UpcomingQuery): Promise<Page<Meeting>> {
  return readMeetingPage(selectMeetings(db, viewing, query).where(isAhead(viewing.now)), query);
}

/** Upcoming meetings, in the actor's batches, whose teacher has left or no longer teaches. */
export function listNeedingCover(db: Db, viewing: Viewing, query: UpcomingQuery): Promise<Page<Meeting>> {
  const gone = sql<string>`(select id from users where not active or not roles && ${TEACHING_ROLES}::text[])`;
  const uncovered = selectMeetings(db, viewing, query)
    .where(isAhead(viewing.now))
    .where(managesBatch(viewing.actor, 'meetings.batchId'))
    .where('teacherId', 'in', gone);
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

export function readMeetingStudents(
  db: Db,
  viewing: Viewing,
  ids: readonly string[],
): Promise<{ id: string; students: Person[] }[]> {
  return db
    .selectFrom('meetings')
    .select([
      'id',
      peopleAmong(sql`select student_id from enrolments where ${ENROLLED_ON_THE_DAY}`).as('students'),
    ])
    .where(isAnyOf('id', ids))
    .where(meetingsInReach(viewing.actor, 'TIMETABLE_SEE'))
    .execute();
}

/** No meeting is longer than the limit, which lets the index on starts answer a question about ends. */
function endsAfter(instant: string): RawBuilder<boolean> {
  return sql`(ends_at > ${instant} and starts_at > ${shift(instant, -MAX_MINUTES * MINUTE)})`;
}

function isAhead(now: string): RawBuilder<boolean> {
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

async function readAll(query: MeetingQuery): Promise<Meeting[]> {
  const rows = await query
    .orderBy(BY_START[0])
    .orderBy(BY_START[1])
    .limit(MAX_MEETINGS + 1)
    .execute();
  if (rows.length > MAX_MEETINGS) {
    throw badInput(
      `That is over ${MAX_MEETINGS.toLocaleString('en')} meetings. Ask for fewer days, or filter.`,
    );
  }
  return rows.map((row) => row.meeting);
}

async function readMeetingPage(
  query: MeetingQuery,
  page: PageQuery,
  descending = false,
): Promise<Page<Meeting>> {
  return mapPage(await readPage(query, { by: BY_START, descending }, page), (row) => row.meeting);
}
