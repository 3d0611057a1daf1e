import { sql, type RawBuilder } from 'kysely';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import { meetingsInReachAsStaff } from '../classes';
import { COUNTS_AS } from './figures';
import { named, passesFilters, periodOf, reportedMeetings, type Reader } from './scope';
import type { ChapterCoverage, Coverage, ReportQuery } from './shapes';

type Pair = Pick<Coverage, 'batch' | 'subject'>;

/** One row for each subject of each batch that met in the period, with how far it had come by the period's end. */
export async function readCoverage(reader: Reader, query: ReportQuery & PageQuery): Promise<Page<Coverage>> {
  const page = await readPairs(reader, query);
  const chapters = await readChapters(reader, query, page.nodes);
  return { ...page, nodes: page.nodes.map((pair, index) => ({ ...pair, chapters: chapters[index] ?? [] })) };
}

function readPairs(reader: Reader, query: ReportQuery & PageQuery): Promise<Page<Pair>> {
  const taught = reportedMeetings(reader, 'coverage', query)
    .innerJoin('classSubjects', 'classSubjects.classId', 'meetings.classId')
    .select(['meetings.batchId', 'classSubjects.subjectId'])
    .distinct();
  let rows = reader.db
    .selectFrom(taught.as('taught'))
    .innerJoin('batches', 'batches.id', 'taught.batchId')
    .innerJoin('subjects', 'subjects.id', 'taught.subjectId')
    .select([named('batches').as('batch'), named('subjects').as('subject')]);
  if (query.subjectId) rows = rows.where('subjects.id', '=', query.subjectId);
  return readPage(rows, { by: ['batches.name', 'batches.id', 'subjects.name', 'subjects.id'] }, query);
}

/**
 * The chapters of each pair, in the pairs' order. An archived chapter stays where the batch was taught it.
 * As a subquery of each row, this would read a batch's whole history once for every subject.
 */
async function readChapters(reader: Reader, query: ReportQuery, pairs: Pair[]): Promise<ChapterCoverage[][]> {
  const batchIds = pairs.map(({ batch }) => batch.id);
  const subjectIds = pairs.map(({ subject }) => subject.id);
  const { rows } = await sql<Pick<Coverage, 'chapters'>>`
    with lessons as materialized (${lessonsOf(reader, query, [...new Set(batchIds)])})
    select coalesce(json_agg(json_build_object(
      'chapterId', chapters.id,
      'title', chapters.title,
      'started', lessons.chapter_id is not null,
      'finishedOn', (finished_at at time zone ${reader.actor.school.timeZone})::date,
      'meetings', coalesce(in_period, 0)
    ) order by chapters.position, chapters.id) filter (
      where not chapters.archived or lessons.chapter_id is not null
    ), '[]') as chapters
    from unnest(${batchIds}::uuid[], ${subjectIds}::uuid[]) with ordinality as pairs (batch_id, subject_id, place)
    left join chapters on chapters.subject_id = pairs.subject_id
    left join lessons on lessons.batch_id = pairs.batch_id and lessons.chapter_id = chapters.id
    group by pairs.place
    order by pairs.place
  `.execute(reader.db);
  return rows.map((row) => row.chapters);
}

/** For each chapter that a batch has been taught: when it was finished, and how often it came up in the period. */
function lessonsOf(reader: Reader, query: ReportQuery, batchIds: string[]): RawBuilder<unknown> {
  const { start, end } = periodOf(reader, query);
  return sql`
    select meetings.batch_id, chapter_id,
      min(meetings.starts_at) filter (where finished) as finished_at,
      count(*) filter (where meetings.starts_at >= ${start}) as in_period
    from meetings
    join summaries on summaries.meeting_id = meetings.id
    join summary_chapters on summary_chapters.summary_id = summaries.id
    where ${isAnyOf('meetings.batchId', batchIds)} and meetings.starts_at < ${end} and ${COUNTS_AS.APPROVED}
      and ${meetingsInReachAsStaff(reader.actor, 'REPORT_CLASSES')} and ${passesFilters(query)}
    group by meetings.batch_id, chapter_id
  `;
}
