import { sql, type RawBuilder } from 'kysely';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import { dayOf } from '../../platform/time';
import { meetingsInReachAsStaff } from '../classes';
import { COUNTS_AS } from './figures';
import { named, passesFilters, periodOf, type Reader } from './scope';
import type { Coverage, ReportQuery } from './shapes';
import { sumOverMeetings } from './slices';

type Pair = Pick<Coverage, 'batch' | 'subject'>;

/**
 * One row for each subject of each batch, with how far it had come by the period's end. The reader's reach and
 * the filters choose the rows and the meetings that are counted. Progress is the batch's own, whoever taught.
 */
export async function readCoverage(reader: Reader, query: ReportQuery & PageQuery): Promise<Page<Coverage>> {
  const page = await readPairs(reader, query);
  return { ...page, nodes: await withProgress(reader, query, page.nodes) };
}

async function readPairs(reader: Reader, query: ReportQuery & PageQuery): Promise<Page<Pair>> {
  const met = await sumOverMeetings(reader, 'coverage', query, (meetings) =>
    meetings.select('meetings.classId as key').distinct().execute(),
  );
  const classIds = met.map(({ key }) => key);
  const inPeriod = reader.db
    .selectFrom('classes')
    .innerJoin('classSubjects', 'classSubjects.classId', 'classes.id')
    .select(['classes.batchId', 'classSubjects.subjectId'])
    .where(isAnyOf('classes.id', classIds))
    .distinct();
  const pairs = sql<{ batchId: string; subjectId: string }>`(
    with in_period as ${inPeriod}
    select * from in_period union ${begunEarlier(reader, query)}
  )`;
  let rows = reader.db
    .selectFrom(pairs.as('pairs'))
    .innerJoin('batches', 'batches.id', 'pairs.batchId')
    .innerJoin('subjects', 'subjects.id', 'pairs.subjectId')
    .select([named('batches').as('batch'), named('subjects').as('subject')]);
  if (query.subjectId) rows = rows.where('subjects.id', '=', query.subjectId);
  return readPage(rows, { by: ['batches.name', 'batches.id', 'subjects.name', 'subjects.id'] }, query);
}

/**
 * The subjects that running batches began before the period and that `in_period` lacks, so that a stalled one
 * is listed too. With no meeting in the period to go by, its last and next meeting decide whose row it is.
 */
function begunEarlier(reader: Reader, query: ReportQuery): RawBuilder<unknown> {
  const { start } = periodOf(reader, query);
  const cutOff = start < reader.now ? start : reader.now;
  return sql`
    select pairs.batch_id, pairs.subject_id
    from (
      select classes.batch_id, class_subjects.subject_id
      from classes
      join class_subjects on class_subjects.class_id = classes.id
      join batches on batches.id = classes.batch_id
      where not classes.archived and not batches.archived
        and coalesce(batches.end_date, 'infinity') >= ${dayOf(start, reader.actor.school.timeZone)}
      except select * from in_period
    ) as pairs
    join lateral (${MEETINGS_OF_PAIR} and starts_at < ${cutOff} order by starts_at desc limit 1) as last on true
    left join lateral (${MEETINGS_OF_PAIR} and starts_at >= ${cutOff} order by starts_at limit 1) as next on true
    join meetings on meetings.id in (last.id, next.id)
    left join summaries on summaries.meeting_id = meetings.id
    where ${isReported(reader, query)}
  `;
}

/** The meetings of a row of `pairs`. Further conditions can be appended. */
const MEETINGS_OF_PAIR = sql`
  select id, starts_at from meetings
  where batch_id = pairs.batch_id
    and class_id in (select class_id from class_subjects where subject_id = pairs.subject_id)
`;

function isReported({ actor }: Reader, query: ReportQuery): RawBuilder<boolean> {
  return sql`(${meetingsInReachAsStaff(actor, 'REPORT_CLASSES')} and ${passesFilters(query)})`;
}

/**
 * Adds each pair's progress, and keeps their order. An archived chapter stays where the batch was taught it.
 * As a subquery of each row, this would read a batch's whole history once for every subject.
 */
async function withProgress(reader: Reader, query: ReportQuery, pairs: Pair[]): Promise<Coverage[]> {
  const { start, end } = periodOf(reader, query);
  const { timeZone } = reader.actor.school;
  const batchIds = pairs.map(({ batch }) => batch.id);
  const subjectIds = pairs.map(({ subject }) => subject.id);
  const { rows } = await sql<Coverage>`
    with lessons as materialized (${lessonsOf(reader, query, [...new Set(batchIds)])})
    select ${named('batches')} as batch, ${named('subjects')} as subject,
      coalesce(last_held.starts_at >= ${start}, false) as met_in_period,
      (last_held.starts_at at time zone ${timeZone})::date as last_met_on,
      coalesce(json_agg(json_build_object(
        'chapterId', chapters.id,
        'title', chapters.title,
        'started', lessons.chapter_id is not null,
        'finishedOn', (finished_at at time zone ${timeZone})::date,
        'meetings', coalesce(in_period, 0)
      ) order by chapters.position, chapters.id) filter (
        where not chapters.archived or lessons.chapter_id is not null
      ), '[]') as chapters
    from unnest(${batchIds}::uuid[], ${subjectIds}::uuid[]) with ordinality as pairs (batch_id, subject_id, ordinal)
    join batches on batches.id = pairs.batch_id
    join subjects on subjects.id = pairs.subject_id
    left join lateral (
      ${MEETINGS_OF_PAIR} and starts_at < ${end} and starts_at <= ${reader.now}
        and status not in ('CANCELLED', 'TEACHER_NO_SHOW')
      order by starts_at desc limit 1
    ) as last_held on true
    left join chapters on chapters.subject_id = pairs.subject_id
    left join lessons on lessons.batch_id = pairs.batch_id and lessons.chapter_id = chapters.id
    group by pairs.ordinal, batches.id, subjects.id, last_held.starts_at
    order by pairs.ordinal
  `.execute(reader.db);
  return rows;
}

/** For each chapter that a batch has been taught: when it was finished, and how often it came up in the period. */
function lessonsOf(reader: Reader, query: ReportQuery, batchIds: string[]): RawBuilder<unknown> {
  const { start, end } = periodOf(reader, query);
  return sql`
    select meetings.batch_id, chapter_id,
      min(meetings.starts_at) filter (where finished) as finished_at,
      count(*) filter (where meetings.starts_at >= ${start} and ${isReported(reader, query)}) as in_period
    from meetings
    join summaries on summaries.meeting_id = meetings.id
    join summary_chapters on summary_chapters.summary_id = summaries.id
    where ${isAnyOf('meetings.batchId', batchIds)} and meetings.starts_at < ${end} and ${COUNTS_AS.APPROVED}
    group by meetings.batch_id, chapter_id
  `;
}
