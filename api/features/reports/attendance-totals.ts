import { sql, type RawBuilder } from 'kysely';
import { ownStudentIds } from '../../platform/access/permissions';
import { chunksOf } from '../../platform/chunks';
import { isAnyOf } from '../../platform/db/expressions';
import { mapPage, readPage, type Page, type PageQuery } from '../../platform/db/paging';
import { groupBy } from '../../platform/group-by';
import { DAY } from '../../platform/time';
import { personAt } from '../accounts';
import { reportedMarks, type Marks } from './attendance';
import { named, periodOf, reportedMeetings, type Reader } from './scope';
import type { AttendanceMark, BatchAttendance, ReportQuery, StudentAttendance } from './shapes';

// A large school has hundreds of thousands of marks in a month. So the rows are found and paged first, and only the
// page's marks are counted, in statements that are each short enough for others to wait for.

const ABSENCES_IN_A_ROW = 3;
/** One student's marks in one batch over one day: about one mark. */
const STUDENT_DAYS_PER_STATEMENT = 5000;
const ROWS_FOUND_PER_STATEMENT = 1000;

export type StudentAttendanceQuery = ReportQuery & { flaggedOnly?: boolean };

/** A student in a batch. */
interface Pair {
  studentId: string;
  batchId: string;
}
type Counts = Pick<BatchAttendance, 'present' | 'late' | 'absent' | 'excused' | 'total'>;
type Tally = Pair & Counts & { longestAbsence: number };

export async function readBatchAttendance(
  reader: Reader,
  query: ReportQuery & PageQuery,
): Promise<Page<BatchAttendance>> {
  const pairs = await findMarkedPairs(reader, query);
  const batches = reader.db
    .selectFrom('batches')
    .select(named('batches').as('batch'))
    .where(isAnyOf('batches.id', [...new Set(pairs.map((pair) => pair.batchId))]));
  const page = await readPage(batches, { by: ['batches.name', 'batches.id'] }, query);

  const shownIds = new Set(page.nodes.map(({ batch }) => batch.id));
  const shownPairs = pairs.filter((pair) => shownIds.has(pair.batchId));
  const tallies = groupBy(await readTallies(reader, query, shownPairs), (tally) => tally.batchId);
  return mapPage(page, ({ batch }) => ({ batch, ...totalOf(tallies.get(batch.id) ?? []) }));
}

/** One row for each student in each batch, by name. */
export async function readStudentAttendance(
  reader: Reader,
  query: StudentAttendanceQuery & PageQuery,
): Promise<Page<StudentAttendance>> {
  const marked = await findMarkedPairs(reader, query);
  const pairs = query.flaggedOnly ? (await readTallies(reader, query, marked)).filter(isRepeated) : marked;
  const rows = reader.db
    .selectFrom(tableOfPairs(pairs).as('pair'))
    .innerJoin('users', 'users.id', 'pair.studentId')
    .innerJoin('batches', 'batches.id', 'pair.batchId')
    .selectAll('pair')
    .select([personAt('users.id').as('student'), named('batches').as('batch')]);
  const order = { by: ['users.name', 'users.id', 'batches.name', 'batches.id'] };
  const page = await readPage(rows, order, query, () => Promise.resolve(pairs.length));

  const tallies = groupBy(await readTallies(reader, query, page.nodes), keyOf);
  return mapPage(page, (row) => {
    // Empty if the row's only summary has been reopened meanwhile.
    const own = tallies.get(keyOf(row)) ?? [];
    const longestAbsence = own[0]?.longestAbsence ?? 0;
    return { ...row, ...totalOf(own), longestAbsence, repeatedAbsence: own.some(isRepeated) };
  });
}

function keyOf({ studentId, batchId }: Pair): string {
  return `${studentId} ${batchId}`;
}

function totalOf(tallies: readonly Counts[]): Counts & { rate: number | null } {
  const sum = (figure: keyof Counts): number => tallies.reduce((total, tally) => total + tally[figure], 0);
  const [present, late, excused, total] = [sum('present'), sum('late'), sum('excused'), sum('total')];
  // An excused absence counts neither for nor against.
  const rate = total > excused ? (present + late) / (total - excused) : null;
  return { present, late, absent: sum('absent'), excused, total, rate };
}

function isRepeated({ longestAbsence, absent, excused, total }: Tally): boolean {
  return longestAbsence >= ABSENCES_IN_A_ROW || (absent >= 2 && absent * 3 >= total - excused);
}

function tableOfPairs(pairs: readonly Pair[]): RawBuilder<Pair> {
  const studentIds = pairs.map((pair) => pair.studentId);
  const batchIds = pairs.map((pair) => pair.batchId);
  return sql`(select * from unnest(${studentIds}::uuid[], ${batchIds}::uuid[]) as pair (student_id, batch_id))`;
}

/** The reported marks of the row that goes by the name `pair`. */
function marksOfPair(reader: Reader, query: ReportQuery): Marks {
  return reportedMarks(reader, query).where(
    sql<boolean>`attendance.student_id = pair.student_id and meetings.batch_id = pair.batch_id`,
  );
}

/** Those with at least one mark that the report covers. */
async function findMarkedPairs(reader: Reader, query: ReportQuery): Promise<Pair[]> {
  const firstMark = marksOfPair(reader, query).select('attendance.presence').limit(sql.lit(1));
  const found: Pair[][] = [];
  for (const pairs of chunksOf(await readCandidates(reader, query), ROWS_FOUND_PER_STATEMENT)) {
    const marked = reader.db
      .selectFrom(tableOfPairs(pairs).as('pair'))
      .crossJoinLateral(firstMark.as('mark'));
    found.push(await marked.selectAll('pair').execute());
  }
  return found.flat();
}

/** Everyone ever marked in a batch whose meetings the reader may count as staff, and the reader's own students. */
function readCandidates(reader: Reader, { studentId, ...query }: ReportQuery): Promise<Pair[]> {
  const meetings = reportedMeetings(reader, 'attendance', query)
    .select('meetings.id')
    .where(sql<boolean>`meetings.batch_id = marked_students.batch_id`);
  const isOwn = isAnyOf('studentId', ownStudentIds(reader.actor, 'REPORT_ATTENDANCE'));
  let candidates = reader.db
    .selectFrom('markedStudents')
    .select(['studentId', 'batchId'])
    .where(sql<boolean>`(${isOwn} or exists ${meetings})`)
    .orderBy('batchId');
  if (studentId) candidates = candidates.where('studentId', '=', studentId);
  if (query.batchId) candidates = candidates.where('batchId', '=', query.batchId);
  return candidates.execute();
}

const countOf = (presence: AttendanceMark['presence']): RawBuilder<number> =>
  sql`count(*) filter (where presence = ${sql.lit(presence)})`;

async function readTallies(reader: Reader, query: ReportQuery, wanted: readonly Pair[]): Promise<Tally[]> {
  // `run` counts the student's attendances so far, so absences in a row share the same number.
  const marks = marksOfPair(reader, query).select([
    'attendance.presence',
    sql<number>`count(*) filter (where presence in ('PRESENT', 'LATE')) over (
      order by meetings.starts_at, meetings.id rows unbounded preceding
    )`.as('run'),
  ]);
  const tally = sql`
    select sum(present) as present, sum(late) as late, sum(absent) as absent, sum(excused) as excused,
      sum(total) as total, max(absent) as longest_absence
    from (
      select ${countOf('PRESENT')} as present, ${countOf('LATE')} as late, ${countOf('ABSENT')} as absent,
        ${countOf('EXCUSED')} as excused, count(*) as total
      from ${marks} as marks group by run
    ) as runs`;

  const { start, end } = periodOf(reader, query);
  const days = (Date.parse(end) - Date.parse(start)) / DAY;
  const tallies: Tally[] = [];
  for (const pairs of chunksOf(wanted, Math.ceil(STUDENT_DAYS_PER_STATEMENT / Math.max(days, 28)))) {
    const { rows } = await sql<Tally>`
      select * from ${tableOfPairs(pairs)} as pair cross join lateral (${tally}) as tally where total > 0
    `.execute(reader.db);
    tallies.push(...rows);
  }
  return tallies;
}
