import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import { ownStudentIds, type Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Order, type Page } from '../../platform/db/paging';
import { notFound } from '../../platform/refusals';
import { personAt } from '../accounts';
import { meetingsInReach, meetingsInReachAsStaff } from '../classes';
import { isHomeworkShown, WORKSHEETS, type Reading } from '../summaries';
import { HAND_IN, IN_STATE, isAfterDueDay, isLate, STATE, studentsDayAt } from './expressions';
import { allHomework } from './items';
import { mayReturn, readableWork } from './policy';
import type { HandIn, HomeworkItem, HomeworkQuery } from './shapes';

/** How long homework counts as current after its due day, or after its class if it has none. */
const CURRENT_DAYS = 14;

const DUE_OR_SET = sql<string>`coalesce(summaries.homework_due, meetings.day)`;

const ORDERS: Record<HomeworkQuery['order'], Order> = {
  DUE_FIRST: { by: ['dueOrSet.day', 'meetings.startsAt', 'meetings.id', 'students.name', 'students.id'] },
  NEWEST_FIRST: { by: ['meetings.startsAt', 'meetings.id', 'students.id'], descending: true },
};

/** One item for each student and summary. A guardian gets those of all their wards together. */
export function listHomework({ db, now, actor }: Reading, query: HomeworkQuery): Promise<Page<HomeworkItem>> {
  const isStaff = meetingsInReachAsStaff(actor, 'SUMMARY_READ');
  const shown = isHomeworkShown(actor.school);
  const isOwn = isAnyOf('students.id', ownStudentIds(actor, 'HOMEWORK_HAND_IN'));
  const ifShown = <Value>(value: RawBuilder<Value>, otherwise = sql`null`): RawBuilder<Value> =>
    sql`case when ${shown} or ${isStaff} then ${value} else ${otherwise} end`;

  const items = allHomework(db, actor.school)
    .crossJoinLateral(db.selectNoFrom(DUE_OR_SET.as('day')).as('dueOrSet'))
    .select([
      sql<string>`summaries.id || ':' || students.id`.as('id'),
      'summaries.id as summaryId',
      'summaries.meetingId',
      'classes.name as className',
      'meetings.startsAt as classStart',
      personAt('meetings.teacherId').as('teacher'),
      personAt('students.id').as('student'),
      ifShown(sql<string | null>`summaries.homework`).as('text'),
      ifShown(sql<string | null>`summaries.homework_due`).as('due'),
      ifShown(WORKSHEETS, sql`'[]'`).as('worksheets'),
      sql<string | null>`(
        select text from student_comments
        where summary_id = summaries.id and student_id = students.id and (summaries.status = 'APPROVED' or ${isStaff})
      )`.as('comment'),
      STATE.as('state'),
      isLate(now).as('late'),
      isAfterDueDay(sql`${now}::timestamptz`).as('pastDue'),
      sql<HandIn | null>`case when hand_ins.id is not null then ${HAND_IN} end`.as('handIn'),
      sql<boolean>`(${isOwn} and ${shown} and hand_ins.returned_at is null)`.as('canHandIn'),
      sql<boolean>`(${mayReturn(actor)} and hand_ins.id is not null)`.as('canReturn'),
    ])
    .where(matchingHomework(actor, now, query));
  return readPage(items, ORDERS[query.order], query);
}

function matchingHomework(actor: Actor, now: string, filter: HomeworkQuery): RawBuilder<boolean> {
  const { scope, studentId, summaryIds, meetingId, batchId, states, late, current } = filter;
  const isCurrent = sql`${DUE_OR_SET} >= ${studentsDayAt(sql`${now}::timestamptz`)} - ${sql.lit(CURRENT_DAYS)}`;
  const conditions = [
    // The first follows from the second, but only it leads to an index.
    meetingsInReach(actor, 'SUMMARY_READ'),
    readableWork(actor, 'students.id'),
    scope === 'FAMILY' && isAnyOf('students.id', ownStudentIds(actor, 'SUMMARY_READ')),
    scope === 'TAUGHT' && sql`meetings.teacher_id = ${actor.id}`,
    studentId && sql`students.id = ${studentId}`,
    summaryIds?.length && isAnyOf('summaries.id', summaryIds),
    meetingId && sql`meetings.id = ${meetingId}`,
    batchId && sql`meetings.batch_id = ${batchId}`,
    states?.length &&
      sql`(${sql.join(
        states.map((state) => IN_STATE[state]),
        sql` or `,
      )})`,
    late !== undefined && sql`${isLate(now)} = ${late}`,
    current !== undefined && sql`(${isCurrent}) = ${current}`,
  ];
  return sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}

/** Those that the actor may read, by their students' names. */
export async function readHandIns(
  db: Db,
  actor: Actor,
  keys: { summaryIds: readonly string[] } | { id: string },
): Promise<HandIn[]> {
  const rows = await db
    .selectFrom('handIns')
    .innerJoin('summaries', 'summaries.id', 'handIns.summaryId')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .innerJoin('users as students', 'students.id', 'handIns.studentId')
    .select(HAND_IN.as('handIn'))
    .where('id' in keys ? isAnyOf('handIns.id', [keys.id]) : isAnyOf('summaries.id', keys.summaryIds))
    .where(readableWork(actor, 'students.id'))
    .orderBy('students.name')
    .orderBy('students.id')
    .execute();
  return rows.map(({ handIn }) => handIn);
}

export async function readHandIn(db: Db, actor: Actor, id: string): Promise<HandIn> {
  const [handIn] = await readHandIns(db, actor, { id });
  if (!handIn) throw notFound(msg('hand-in'));
  return handIn;
}
