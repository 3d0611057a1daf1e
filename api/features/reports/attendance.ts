import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { ownStudentIds, type Actor } from '../../platform/access/permissions';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import { personAt } from '../accounts';
import { meetingsInReachAsStaff } from '../classes';
import { COUNTS_AS } from './figures';
import { named, passesFilters, periodOf, startsWithin, type Reader } from './scope';
import type { AttendanceMark, BatchAttendance, MarksQuery, ReportQuery, StudentAttendance } from './shapes';

const ABSENCES_IN_A_ROW = 3;
const MARKS_PER_CHUNK = 2000;

type Marks<Row = object> = SelectQueryBuilder<Tables, 'attendance' | 'summaries' | 'meetings', Row>;

export type StudentAttendanceQuery = ReportQuery & { flaggedOnly?: boolean };

/** The rows of `attendance` that the actor may see: a student, only their own, and a guardian their wards'. */
function marksInReach(actor: Actor): RawBuilder<boolean> {
  const own = isAnyOf('attendance.studentId', ownStudentIds(actor, 'REPORT_ATTENDANCE'));
  return sql`(${meetingsInReachAsStaff(actor, 'REPORT_ATTENDANCE')} or ${own})`;
}

function reportedMarks(reader: Reader, { studentId, presence, ...query }: MarksQuery): Marks {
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

const countOf = (presence: AttendanceMark['presence']): RawBuilder<number> =>
  sql`count(*) filter (where presence = ${sql.lit(presence)})`;

const TALLIES = [
  countOf('PRESENT').as('present'),
  countOf('LATE').as('late'),
  countOf('ABSENT').as('absent'),
  countOf('EXCUSED').as('excused'),
  sql<number>`count(*)`.as('total'),
];

/** An excused absence counts neither for nor against. */
const RATE = sql<number | null>`(present + late)::float8 / nullif(total - excused, 0)`;

const IS_REPEATED = sql<boolean>`(
  longest_absence >= ${sql.lit(ABSENCES_IN_A_ROW)} or (absent >= 2 and absent * 3 >= total - excused)
)`;

export function readBatchAttendance(
  reader: Reader,
  query: ReportQuery & PageQuery,
): Promise<Page<BatchAttendance>> {
  const tallies = reportedMarks(reader, query)
    .groupBy('meetings.batchId')
    .select(['meetings.batchId', ...TALLIES]);
  const rows = reader.db
    .selectFrom(tallies.as('tallies'))
    .innerJoin('batches', 'batches.id', 'tallies.batchId')
    .selectAll('tallies')
    .select([named('batches').as('batch'), RATE.as('rate')]);
  return readPage(rows, { by: ['batches.name', 'batches.id'] }, query);
}

/** One row for each student in each batch, by name. */
export function readStudentAttendance(
  reader: Reader,
  query: StudentAttendanceQuery & PageQuery,
): Promise<Page<StudentAttendance>> {
  // `run` counts the student's attendances so far, so absences in a row share the same number.
  const marks = reportedMarks(reader, query).select([
    'attendance.studentId',
    'meetings.batchId',
    'attendance.presence',
    sql<number>`count(*) filter (where presence in ('PRESENT', 'LATE')) over (
      partition by attendance.student_id, meetings.batch_id order by meetings.starts_at, meetings.id
      rows unbounded preceding
    )`.as('run'),
  ]);
  const runs = reader.db
    .selectFrom(marks.as('marks'))
    .groupBy(['studentId', 'batchId', 'run'])
    .select(['studentId', 'batchId', ...TALLIES]);
  const tallies = reader.db
    .selectFrom(runs.as('runs'))
    .groupBy(['studentId', 'batchId'])
    .select(({ fn }) => [
      'studentId',
      'batchId',
      fn.sum<number>('present').as('present'),
      fn.sum<number>('late').as('late'),
      fn.sum<number>('absent').as('absent'),
      fn.sum<number>('excused').as('excused'),
      fn.sum<number>('total').as('total'),
      fn.max('absent').as('longestAbsence'),
    ]);

  const rows = reader.db
    .selectFrom(tallies.as('tallies'))
    .innerJoin('users', 'users.id', 'tallies.studentId')
    .innerJoin('batches', 'batches.id', 'tallies.batchId')
    .selectAll('tallies')
    .select([
      personAt('users.id').as('student'),
      named('batches').as('batch'),
      RATE.as('rate'),
      IS_REPEATED.as('repeatedAbsence'),
    ])
    .where(query.flaggedOnly ? IS_REPEATED : sql<boolean>`true`);
  return readPage(rows, { by: ['users.name', 'users.id', 'batches.name', 'batches.id'] }, query);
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
  const meetings = await marks
    .select(['meetings.id', sql<number>`count(*)`.as('marks')])
    .groupBy('meetings.id')
    .orderBy('meetings.startsAt')
    .orderBy('meetings.id')
    .execute();
  const order = sql.join(MARK_ORDER.map((column) => sql.ref(column)));
  for (const ids of chunkByMarks(meetings)) {
    yield await describeMarks(marks.where(isAnyOf('meetings.id', ids)))
      .orderBy(order)
      .execute();
  }
}

/** A meeting may have one mark or 500, so a fixed number of meetings would not bound a query. */
function* chunkByMarks(meetings: readonly { id: string; marks: number }[]): Generator<string[]> {
  let ids: string[] = [];
  let marks = 0;
  for (const meeting of meetings) {
    ids.push(meeting.id);
    marks += meeting.marks;
    if (marks < MARKS_PER_CHUNK) continue;
    yield ids;
    [ids, marks] = [[], 0];
  }
  if (ids.length > 0) yield ids;
}
