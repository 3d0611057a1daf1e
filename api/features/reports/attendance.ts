import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { ownStudentIds, type Actor } from '../../platform/access/permissions';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import { personAt } from '../accounts';
import { meetingsInReachAsStaff } from '../classes';
import { COUNTS_AS } from './figures';
import { named, passesFilters, pastMeetings, periodOf, startsWithin, type Reader } from './scope';
import type { AttendanceMark, MarksQuery } from './shapes';
import { listInSlices } from './slices';

const MARKS_PER_CHUNK = 1000;

export type Marks<Row = object> = SelectQueryBuilder<Tables, 'attendance' | 'summaries' | 'meetings', Row>;

/** The rows of `attendance` that the actor may see: a student, only their own, and a guardian their wards'. */
function marksInReach(actor: Actor): RawBuilder<boolean> {
  const own = isAnyOf('attendance.studentId', ownStudentIds(actor, 'REPORT_ATTENDANCE'));
  return sql`(${meetingsInReachAsStaff(actor, 'REPORT_ATTENDANCE')} or ${own})`;
}

export function reportedMarks(reader: Reader, { studentId, presence, ...query }: MarksQuery): Marks {
  let marks = reader.db
    .selectFrom('attendance')
    .innerJoin('summaries', 'summaries.id', 'attendance.summaryId')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .where(COUNTS_AS.APPROVED)
    .where(startsWithin(periodOf(reader, query)))
    .where(marksInReach(reader.actor))
    .where(passesFilters(query));
  if (studentId) marks = marks.where('attendance.studentId', '=', studentId);
  if (presence) marks = marks.where('attendance.presence', '=', presence);
  return marks;
}

const MARK_ORDER = ['meetings.startsAt', 'meetings.id', 'users.name', 'users.id'];

function describeMarks(marks: Marks): Marks<AttendanceMark> {
  return marks
    .innerJoin('users', 'users.id', 'attendance.studentId')
    .innerJoin('classes', 'classes.id', 'meetings.classId')
    .innerJoin('batches', 'batches.id', 'meetings.batchId')
    .select([
      'meetings.id as meetingId',
      'classes.name',
      'meetings.startsAt as start',
      'attendance.presence',
      named('batches').as('batch'),
      personAt('meetings.teacherId').as('teacher'),
      personAt('users.id').as('student'),
    ]);
}

/** The rows behind the attendance totals, by start. */
export function readMarks(reader: Reader, query: MarksQuery & PageQuery): Promise<Page<AttendanceMark>> {
  return readPage(describeMarks(reportedMarks(reader, query)), { by: MARK_ORDER }, query);
}

export async function* streamMarks(reader: Reader, query: MarksQuery): AsyncGenerator<AttendanceMark[]> {
  const marks = reportedMarks(reader, query);
  const meetings = pastMeetings(reader)
    .where(startsWithin(periodOf(reader, query)))
    .where(
      sql<boolean>`(${meetingsInReachAsStaff(reader.actor, 'REPORT_ATTENDANCE')} or ${ofOwnBatches(reader.actor)})`,
    )
    .where(passesFilters({ ...query, studentId: undefined }));
  const sizes = await countMarkedStudents(reader, query);
  const order = sql.join(MARK_ORDER.map((column) => sql.ref(column)));
  for await (const slice of listInSlices(meetings)) {
    for (const ids of chunkByMarks(slice, sizes)) {
      yield await describeMarks(marks.where(isAnyOf('meetings.id', ids)))
        .orderBy(order)
        .execute();
    }
  }
}

function ofOwnBatches(actor: Actor): RawBuilder<boolean> {
  const own = isAnyOf('studentId', ownStudentIds(actor, 'REPORT_ATTENDANCE'));
  return sql`meetings.batch_id = any(array(select batch_id from marked_students where ${own}))`;
}

/** By batch: the most marks that one of its meetings can have. */
async function countMarkedStudents({ db }: Reader, { studentId }: MarksQuery): Promise<Map<string, number>> {
  let batches = db
    .selectFrom('markedStudents')
    .select(['batchId', sql<number>`count(*)`.as('students')])
    .groupBy('batchId');
  if (studentId) batches = batches.where('studentId', '=', studentId);
  return new Map((await batches.execute()).map(({ batchId, students }) => [batchId, students]));
}

/** A meeting may have one mark or 500, so a fixed number of meetings would not bound a query. */
function* chunkByMarks(
  meetings: readonly { id: string; batchId: string }[],
  sizes: ReadonlyMap<string, number>,
): Generator<string[]> {
  let ids: string[] = [];
  let marks = 0;
  for (const meeting of meetings) {
    const size = sizes.get(meeting.batchId);
    if (!size) continue;
    ids.push(meeting.id);
    marks += size;
    if (marks < MARKS_PER_CHUNK) continue;
    yield ids;
    [ids, marks] = [[], 0];
  }
  if (ids.length > 0) yield ids;
}
