import { sql } from 'kysely';
import { sayTo } from '../../../languages/server';
import type { Db } from '../../platform/db/database';
import { personAt, type Person } from '../accounts';
import { managesBatch, type Viewing } from '../batches';
import { listNeedingCover, meetingsOfStudents } from '../classes';
import { describeDetail, type Detail } from './detail';
import { kindShape, type AttentionGroup, type AttentionItem, type AttentionQuery } from './shapes';
import { SOURCES } from './sources';

/** What needs the actor in the batches that they manage. Kinds that hold nothing are left out. */
export async function readAttention(
  db: Db,
  viewing: Viewing,
  query: AttentionQuery,
): Promise<AttentionGroup[]> {
  const groups: AttentionGroup[] = [];
  for (const kind of query.kind ? [query.kind] : kindShape.options) {
    groups.push(
      await (kind === 'COVER' ? readCover(db, viewing, query) : readGroup(db, viewing, kind, query)),
    );
  }
  return groups.filter((group) => group.totalCount > 0);
}

/** The same meetings as the cover page lists. */
async function readCover(
  db: Db,
  viewing: Viewing,
  { studentId, perKind }: AttentionQuery,
): Promise<AttentionGroup> {
  const { nodes, totalCount } = await listNeedingCover(db, viewing, { studentId, first: perKind });
  const items = nodes.map(({ id, start, classId, name, batch, teacher }) => ({
    meetingId: id,
    start,
    classId,
    className: name,
    batchName: batch.name,
    teacher,
    student: null,
    summaryId: null,
    detail: null,
  }));
  return { kind: 'COVER', totalCount, items };
}

async function readGroup(
  db: Db,
  viewing: Viewing,
  kind: keyof typeof SOURCES,
  { studentId, perKind }: AttentionQuery,
): Promise<AttentionGroup> {
  const concernsStudent = studentId
    ? sql`coalesce(source.student_id = ${studentId}, ${meetingsOfStudents([studentId])})`
    : sql`true`;
  const { rows } = await sql<Omit<AttentionItem, 'detail'> & { detail: Detail | null; totalCount: number }>`
    select total_count, meeting_id, starts_at as start, class_id, detail,
      (select name from classes where id = page.class_id) as class_name,
      (select name from batches where id = page.batch_id) as batch_name,
      (select id from summaries where meeting_id = page.meeting_id) as summary_id,
      ${personAt('page.teacherId')} as teacher,
      ${personAt<Person | null>('page.studentId')} as student
    from (
      select source.*, starts_at, class_id, batch_id, teacher_id, (count(*) over ())::int as total_count
      from (${SOURCES[kind](viewing)}) as source join meetings on meetings.id = source.meeting_id
      where ${managesBatch(viewing.actor, 'meetings.batchId')} and ${concernsStudent}
      order by starts_at, meeting_id, student_id
      limit ${perKind}
    ) as page
    order by starts_at, meeting_id, student_id
  `.execute(db);
  const items = rows.map((row) => ({
    ...row,
    detail: row.detail && sayTo(viewing.actor, describeDetail(row.detail)),
  }));
  return { kind, totalCount: rows[0]?.totalCount ?? 0, items };
}
