import { sql, type RawBuilder } from 'kysely';
import { readPage, type Page, type PageQuery } from '../../paging';
import { meetingsInReachAsStaff } from '../classes/reach';
import { COUNTS_AS } from './figures';
import { named, passesFilters, periodOf, reportedMeetings, type Reader } from './scope';
import type { ChapterCoverage, Coverage, ReportQuery } from './shapes';

/** One row for each subject of each batch that met in the period, with how far it had come by the period's end. */
export function readCoverage(reader: Reader, query: ReportQuery & PageQuery): Promise<Page<Coverage>> {
  const taught = reportedMeetings(reader, 'coverage', query)
    .innerJoin('classSubjects', 'classSubjects.classId', 'meetings.classId')
    .select(['meetings.batchId', 'classSubjects.subjectId'])
    .distinct();
  let rows = reader.db
    .selectFrom(taught.as('taught'))
    .innerJoin('batches', 'batches.id', 'taught.batchId')
    .innerJoin('subjects', 'subjects.id', 'taught.subjectId')
    .select([
      named('batches').as('batch'),
      named('subjects').as('subject'),
      chapters(reader, query).as('chapters'),
    ]);
  if (query.subjectId) rows = rows.where('subjects.id', '=', query.subjectId);
  return readPage(rows, { by: ['batches.name', 'batches.id', 'subjects.name', 'subjects.id'] }, query);
}

/** An archived chapter stays where the batch was taught it. */
function chapters(reader: Reader, query: ReportQuery): RawBuilder<ChapterCoverage[]> {
  const { start, end } = periodOf(reader, query);
  return sql`(
    select coalesce(json_agg(json_build_object(
      'chapterId', chapters.id,
      'title', chapters.title,
      'started', lessons.chapter_id is not null,
      'finishedOn', (finished_at at time zone ${reader.actor.school.timeZone})::date,
      'meetings', coalesce(in_period, 0)
    ) order by chapters.position, chapters.id), '[]')
    from chapters
    left join (
      select chapter_id,
        min(meetings.starts_at) filter (where finished) as finished_at,
        count(*) filter (where meetings.starts_at >= ${start}) as in_period
      from meetings
      join summaries on summaries.meeting_id = meetings.id
      join summary_chapters on summary_chapters.summary_id = summaries.id
      where meetings.batch_id = batches.id and meetings.starts_at < ${end} and ${COUNTS_AS.APPROVED}
        and ${meetingsInReachAsStaff(reader.actor, 'REPORT_CLASSES')} and ${passesFilters(query)}
      group by chapter_id
    ) as lessons on lessons.chapter_id = chapters.id
    where chapters.subject_id = subjects.id and (not chapters.archived or lessons.chapter_id is not null)
  )`;
}
