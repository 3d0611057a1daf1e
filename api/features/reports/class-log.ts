import assert from 'node:assert';
import { sql, type RawBuilder } from 'kysely';
import { chunksOf } from '../../platform/chunks';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import { personAt } from '../accounts';
import { meetingsInReachAsStaff } from '../classes';
import { REASONS, findReason } from '../lookups';
import { COUNTS_AS, SCHEDULED_MINUTES, TAUGHT_MINUTES, countOf, minutesOf } from './figures';
import { named, pastMeetings, reportedMeetings, type Reader } from './scope';
import type { ClassTotals, LoggedMeeting, MeetingsQuery, Report, ReportQuery } from './shapes';
import { listInSlices, sumOverMeetings } from './slices';

const MEETINGS_PER_CHUNK = 100;

export async function readClassTotals(reader: Reader, query: ReportQuery): Promise<ClassTotals> {
  const [totals] = await sumOverMeetings(reader, 'class-log', query, (meetings) =>
    meetings
      .select([
        sql<null>`null`.as('key'),
        sql<number>`count(*)`.as('meetings'),
        countOf('APPROVED').as('approved'),
        minutesOf('APPROVED').as('approvedMinutes'),
        countOf('UNAPPROVED').as('unapproved'),
        countOf('CANCELLED').as('cancelled'),
        countOf('TEACHER_NO_SHOW').as('teacherNoShows'),
      ])
      .execute(),
  );
  assert(totals, 'A count without groups always has a row');
  return totals;
}

/** A page of the meetings behind a report, by start. */
export async function readLoggedMeetings(
  reader: Reader,
  report: Report,
  query: MeetingsQuery & PageQuery,
): Promise<Page<LoggedMeeting>> {
  const meetings = meetingsBehind(reader, report, query).select('meetings.id');
  const page = await readPage(meetings, { by: ['meetings.startsAt', 'meetings.id'] }, query);
  return { ...page, nodes: await describeMeetings(reader, page.nodes) };
}

/** All of them, a chunk at a time, so that a long export never keeps the database to itself. */
export async function* streamLoggedMeetings(
  reader: Reader,
  report: Report,
  query: MeetingsQuery,
): AsyncGenerator<LoggedMeeting[]> {
  for await (const meetings of listInSlices(meetingsBehind(reader, report, query))) {
    for (const chunk of chunksOf(meetings, MEETINGS_PER_CHUNK)) yield await describeMeetings(reader, chunk);
  }
}

function meetingsBehind(
  reader: Reader,
  report: Report,
  query: MeetingsQuery,
): ReturnType<typeof pastMeetings> {
  const { figure, party, reasonId, chapterId } = query;
  let meetings = reportedMeetings(reader, report, query);
  if (figure) meetings = meetings.where(COUNTS_AS[figure]);
  if (party) {
    const reasonIds = REASONS.filter((reason) => reason.party === party).map((reason) => reason.id);
    meetings = meetings.where('meetings.reasonId', 'in', reasonIds);
  }
  if (reasonId) meetings = meetings.where('meetings.reasonId', '=', reasonId);
  if (chapterId) {
    meetings = meetings
      .where(COUNTS_AS.APPROVED)
      .where(
        sql<boolean>`summaries.id in (select summary_id from summary_chapters where chapter_id = ${chapterId})`,
      );
  }
  return meetings;
}

/** The rows for meetings that the reader is already known to be allowed to list. */
export async function describeMeetings(reader: Reader, meetings: { id: string }[]): Promise<LoggedMeeting[]> {
  const maySeeSummary = meetingsInReachAsStaff(reader.actor, 'SUMMARY_READ');
  const onceApproved = <Value>(value: RawBuilder<Value>): RawBuilder<Value | null> =>
    sql`case when ${COUNTS_AS.APPROVED} then ${value} end`;
  const ifReadable = (column: string): RawBuilder<string | null> =>
    sql`case when ${maySeeSummary} then ${sql.ref(column)} end`;
  const marks = (condition: RawBuilder<unknown>): RawBuilder<number> =>
    sql`(select count(*) from attendance where summary_id = summaries.id and ${condition})`;

  const rows = await pastMeetings(reader)
    .innerJoin('classes', 'classes.id', 'meetings.classId')
    .innerJoin('batches', 'batches.id', 'meetings.batchId')
    .where(
      isAnyOf(
        'meetings.id',
        meetings.map(({ id }) => id),
      ),
    )
    .select([
      'meetings.id',
      'classes.name',
      'meetings.startsAt as start',
      'meetings.status',
      'meetings.reasonId',
      'meetings.cancelledAt',
      'summaries.status as summaryStatus',
      named('batches').as('batch'),
      personAt('meetings.teacherId').as('teacher'),
      sql<string[]>`array(
        select name from subjects join class_subjects on subject_id = subjects.id
        where class_id = meetings.class_id order by name
      )`.as('subjects'),
      SCHEDULED_MINUTES.as('scheduledMinutes'),
      onceApproved(TAUGHT_MINUTES).as('approvedMinutes'),
      sql<number | null>`case when ${COUNTS_AS.UNAPPROVED} then ${TAUGHT_MINUTES} end`.as(
        'unapprovedMinutes',
      ),
      onceApproved(marks(sql`presence in ('PRESENT', 'LATE')`)).as('attended'),
      onceApproved(marks(sql`true`)).as('expected'),
      ifReadable('summaries.id').as('summaryId'),
      onceApproved(ifReadable('summaries.covered')).as('covered'),
      onceApproved(ifReadable('summaries.homework')).as('homework'),
    ])
    .orderBy('meetings.startsAt')
    .orderBy('meetings.id')
    .execute();
  return rows.map((row) => ({ ...row, reason: findReason(row.reasonId) ?? null }));
}
