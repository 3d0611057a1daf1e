import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { mayOwnAs } from '../../../platform/access/permissions';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import type { Db } from '../../../platform/db/database';
import { isoInstant } from '../../../platform/db/expressions';
import type { Tables } from '../../../platform/db/tables';
import { subjectsAmong, subjectsOfClass, type Subject } from '../../academics';
import { peopleAmong, personAt, type Person } from '../../accounts';
import { batchAt, batchesAmong, managesBatch, type Batch, type Viewing } from '../../batches';
import { REASONS, WRITABLE, findReason } from '../../lookups';
import { isLocked } from '../../school';
import type { Meeting } from '../shapes/meeting';
import { wardsAt } from './reach';

const REASONS_BY_ID = JSON.stringify(Object.fromEntries(REASONS.map((reason) => [reason.id, reason])));

/** All of a meeting but the records that it shares with others. */
type OwnFields = Omit<Meeting, 'teacher' | 'batch' | 'subjects' | 'details' | 'reason'>;

interface Listing {
  /** With an id in the place of each shared record. */
  meetings: (OwnFields & { teacher: string; batch: string; subjects: string[]; reason: string | null })[];
  teachers: Person[];
  batches: Batch[];
  subjects: Subject[];
  classes: { id: string; details: string }[];
}

/** Embeds the meeting that a column names, in `meetingShape`. The caller has checked that the actor may see it. */
export function meetingAt<Result extends Meeting | null = Meeting>(
  column: string,
  viewing: Viewing,
): RawBuilder<Result> {
  const entries = Object.entries(ownFields(viewing)).map(([key, value]) => sql`${sql.lit(key)}, ${value}`);
  return sql`(
    select json_build_object(
      ${sql.join(entries)},
      'teacher', ${personAt('meeting.teacherId')},
      'batch', ${batchAt('meeting.batchId')},
      'subjects', ${subjectsOfClass('meeting.classId')},
      'details', series.details,
      'reason', case when meeting.reason_id is not null then ${REASONS_BY_ID}::jsonb -> meeting.reason_id end
    )
    from meetings as meeting join classes as series on series.id = meeting.class_id
    where meeting.id = ${sql.ref(column)}
  )`;
}

/** The same for the rows of a query, by start, at half the cost: what meetings share is built once. */
export async function describeMeetings(
  db: Db,
  viewing: Viewing,
  query: SelectQueryBuilder<Tables, 'meetings', object>,
): Promise<Meeting[]> {
  // Not `sql.id`, which would turn each name into snake_case, for the answer's parser to turn back.
  const columns = Object.entries(ownFields(viewing)).map(
    ([key, value]) => sql`${value} as "${sql.raw(key)}"`,
  );
  const { rows } = await sql<Listing>`
    with listed as materialized (
      select ${sql.join(columns)}, meeting.teacher_id as teacher, meeting.batch_id as batch, meeting.reason_id as reason,
        array(select subject_id from class_subjects where class_id = series.id) as subjects
      from ${query.selectAll('meetings')} as meeting join classes as series on series.id = meeting.class_id
    )
    select (select coalesce(json_agg(listed order by start collate "C", id), '[]') from listed) as meetings,
      ${peopleAmong(sql`select teacher from listed`)} as teachers,
      ${batchesAmong(sql`select batch from listed`)} as batches,
      ${subjectsAmong(sql`select unnest(listed.subjects) from listed`)} as subjects,
      (
        select coalesce(json_agg(json_build_object('id', id, 'details', details)), '[]') from classes
        where id in (select "classId" from listed) and details is not null
      ) as classes
  `.execute(db);

  const [{ meetings, teachers, batches, subjects, classes }] = rows as [Listing];
  const teacherById = new Map(teachers.map((teacher) => [teacher.id, teacher]));
  const batchById = new Map(batches.map((batch) => [batch.id, batch]));
  const detailsByClass = new Map(classes.map(({ id, details }) => [id, details]));
  return meetings.map((meeting) => ({
    ...meeting,
    teacher: teacherById.get(meeting.teacher) as Person,
    batch: batchById.get(meeting.batch) as Batch,
    subjects: subjects.filter(({ id }) => meeting.subjects.includes(id)),
    details: detailsByClass.get(meeting.classId) ?? null,
    reason: findReason(meeting.reason) ?? null,
  }));
}

/**
 * Of the rows `meeting` and `series`. The join link is the class's current one, so it is withheld once a meeting is
 * over or off: a past meeting must not let a former student or a substitute into the next.
 */
function ownFields(viewing: Viewing): Record<keyof OwnFields, RawBuilder<unknown>> {
  const { manage, move } = allowances(viewing);
  return {
    id: sql`meeting.id`,
    classId: sql`meeting.class_id`,
    name: sql`series.name`,
    start: isoInstant('meeting.startsAt'),
    end: isoInstant('meeting.endsAt'),
    originalStart: isoInstant('meeting.originalStart'),
    timeZone: sql`series.time_zone`,
    status: sql`meeting.status`,
    version: sql`meeting.version`,
    substitute: sql`meeting.substitute`,
    platform: sql`series.platform`,
    joinLink: sql`case when meeting.ends_at > ${viewing.now} and meeting.status <> 'CANCELLED' then series.join_link end`,
    note: sql`meeting.note`,
    makesUpForId: sql`meeting.makes_up_for_id`,
    makeUpId: sql`(${liveMakeUpOf('meeting.id')})`,
    wards: wardsAt(viewing.actor, 'meeting'),
    canMove: move,
    canManage: manage,
  };
}

export function liveMakeUpOf(column: string): RawBuilder<string> {
  return sql`
    select make_up.id from meetings as make_up
    where make_up.makes_up_for_id = ${sql.ref(column)} and make_up.status <> 'CANCELLED' limit 1`;
}

/** Which buttons to offer. The actions check again, and say why they refuse. */
function allowances({ actor, now }: Viewing): Record<'manage' | 'move', RawBuilder<boolean>> {
  const unlocked = sql`not ${isLocked(actor.school, 'meeting.startsAt')}`;
  const manages = managesBatch(actor, 'meeting.batchId');
  const willTeach = mayOwnAs(actor, 'MEETING_MOVE', ...TEACHING_ROLES)
    ? sql`(meeting.teacher_id = ${actor.id} and meeting.starts_at > ${now})`
    : sql`false`;
  const open = sql`meeting.status not in ('CANCELLED', 'TEACHER_NO_SHOW') and not exists (
    select from summaries as written where written.meeting_id = meeting.id and written.status <> all(${WRITABLE}::text[])
  )`;
  return {
    manage: sql`(${unlocked} and ${manages})`,
    move: sql`(${unlocked} and (${manages} or ${willTeach}) and ${open})`,
  };
}
