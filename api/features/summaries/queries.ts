import { sql, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import { ownStudentIds, type Actor } from '../../platform/access/permissions';
import { chunksOf } from '../../platform/chunks';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import { notFound } from '../../platform/refusals';
import { personAt, type Person } from '../accounts';
import { meetingAt } from '../classes';
import { WRITABLE } from '../lookups';
import { isLocked } from '../school';
import { countSummaries } from './counts';
import {
  ATTENDANCE,
  DEFAULT_HOMEWORK_DUE,
  DUE_AT,
  FLAGS,
  HISTORY,
  isOverdue,
  STUDENT_COMMENTS,
  TAUGHT_CHAPTERS,
  WORKSHEETS,
} from './expressions';
import { matchingSummaries } from './filter';
import type { SummaryFilter, SummaryKeys, SummaryOrder } from './inputs';
import { openActions, readableSummaries, standingOf, type Standing } from './policy';
import type { Summary, SummaryChange } from './shapes';

/** Each may list 500 students, and on the embedded engine everyone waits for a statement to end. */
const SUMMARIES_PER_STATEMENT = 25;

/** Who is reading, and when. */
export interface Reading {
  db: Db;
  now: string;
  actor: Actor;
}

type Row = Omit<Summary, 'feedback' | 'actions'> & { standing: Standing };

export async function listSummaries(
  reading: Reading,
  query: SummaryFilter & PageQuery & { order: SummaryOrder },
): Promise<Page<Summary>> {
  const order = { by: ['meetings.startsAt', 'meetings.id'], descending: query.order === 'NEWEST_FIRST' };
  const listed = matching(reading, query).select('summaries.id');
  const page = await readPage(listed, order, query, async () => {
    const counts = Object.values(await countSummaries(reading, query));
    return counts.reduce((total, count) => total + count);
  });
  const ids = page.nodes.map(({ id }) => id);
  const byId = new Map((await readSummaries(reading, { ids })).map((summary) => [summary.id, summary]));
  return { ...page, nodes: ids.flatMap((id) => byId.get(id) ?? []) };
}

/** Leaves out those that the actor may not read; the rest come, newest first. */
export async function readSummaries(
  reading: Reading,
  { ids, meetingIds = [] }: SummaryKeys,
): Promise<Summary[]> {
  const column = ids ? 'summaries.id' : 'summaries.meetingId';
  const summaries: Summary[] = [];
  for (const keys of chunksOf([...new Set(ids ?? meetingIds)], SUMMARIES_PER_STATEMENT)) {
    const rows = await selectSummaries(reading).where(isAnyOf(column, keys)).execute();
    summaries.push(...rows.map((row) => toSummary(reading.actor, row)));
  }
  return summaries.sort((one, other) => other.meeting.start.localeCompare(one.meeting.start));
}

export async function readSummary(reading: Reading, id: string): Promise<Summary> {
  const [summary] = await readSummaries(reading, { ids: [id] });
  if (!summary) throw notFound(msg('summary'));
  return summary;
}

/** The latest submitted summaries of each batch. */
export async function readRecentSummaries(
  reading: Reading,
  batchIds: string[],
  count: number,
): Promise<Summary[]> {
  const latestOfBatch = reading.db
    .selectFrom('summaries')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .select('summaries.id')
    .where(sql<boolean>`meetings.batch_id = batches.id`)
    .where('summaries.status', 'not in', WRITABLE)
    .where(readableSummaries(reading.actor))
    .orderBy('meetings.startsAt', 'desc')
    .limit(count);
  const latest = await reading.db
    .selectFrom('batches')
    .crossJoinLateral(latestOfBatch.as('latest'))
    .select('latest.id')
    .where(isAnyOf('batches.id', batchIds))
    .execute();
  const ids = latest.map(({ id }) => id);
  return readSummaries(reading, { ids });
}

type Summaries<Selected> = SelectQueryBuilder<Tables, 'summaries' | 'meetings', Selected>;

function matching({ db, now, actor }: Reading, filter: SummaryFilter): Summaries<object> {
  return db
    .selectFrom('summaries')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .where(matchingSummaries(actor, now, filter));
}

function selectSummaries(reading: Reading): Summaries<Row> {
  const { now, actor } = reading;
  return matching(reading, {}).select([
    'summaries.id',
    'summaries.meetingId',
    'meetings.batchId',
    'summaries.status',
    'summaries.version',
    'summaries.minutes',
    'summaries.covered',
    'summaries.homework',
    'summaries.homeworkDue',
    'summaries.staffNote',
    'summaries.submittedAt',
    meetingAt('summaries.meetingId', { actor, now }).as('meeting'),
    personAt<Person | null>('summaries.writtenBy').as('writtenBy'),
    TAUGHT_CHAPTERS.as('chapters'),
    ATTENDANCE.as('attendance'),
    WORKSHEETS.as('worksheets'),
    STUDENT_COMMENTS.as('studentComments'),
    DEFAULT_HOMEWORK_DUE.as('defaultHomeworkDue'),
    HISTORY.as('history'),
    DUE_AT.as('dueAt'),
    FLAGS.as('flags'),
    isOverdue(now).as('overdue'),
    isLocked(actor.school, 'meetings.startsAt').as('locked'),
    standingOf(actor).as('standing'),
  ]);
}

function toSummary(actor: Actor, { standing, ...row }: Row): Summary {
  if (!standing.isStaff) return asStudentSeesIt(actor, row);
  return {
    ...row,
    feedback: unansweredComment(row.history),
    actions: row.locked ? [] : openActions(standing, row.status),
  };
}

function asStudentSeesIt(actor: Actor, row: Omit<Row, 'standing'>): Summary {
  const studentIds = ownStudentIds(actor, 'SUMMARY_READ');
  return {
    ...row,
    attendance: row.attendance.filter((entry) => studentIds.includes(entry.student.id)),
    studentComments: row.studentComments.filter((comment) => studentIds.includes(comment.student.id)),
    staffNote: null,
    submittedAt: null,
    writtenBy: null,
    flags: [],
    feedback: null,
    history: [],
    actions: [],
  };
}

/** A reviewer's comment stays until the summary is submitted again, however often its draft is saved. */
function unansweredComment(history: SummaryChange[]): SummaryChange | null {
  const latest = history.findLast((change) => change.to !== 'DRAFT' || change.comment !== null);
  return latest?.comment ? latest : null;
}
