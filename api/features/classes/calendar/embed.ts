import { sql, type RawBuilder } from 'kysely';
import { mayOwnAs } from '../../../platform/access/permissions';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import { isoInstant } from '../../../platform/db/expressions';
import { subjectsOfClass } from '../../academics';
import { personAt } from '../../accounts';
import { batchAt, managesBatch, type Viewing } from '../../batches';
import { REASONS, WRITABLE } from '../../lookups';
import { isLocked } from '../../school';
import type { Meeting } from '../shapes/meeting';
import { wardsAt } from './reach';

const REASONS_BY_ID = JSON.stringify(Object.fromEntries(REASONS.map((reason) => [reason.id, reason])));

/**
 * Embeds the meeting that a column names, in `meetingShape`. The caller has checked that the actor may see
 * it. The join link is the class's current one, so it is withheld once a meeting is over or off: a past
 * meeting must not let a former student or a substitute into the next.
 */
export function meetingAt<Result extends Meeting | null = Meeting>(
  column: string,
  viewing: Viewing,
): RawBuilder<Result> {
  const { manage, move } = allowances(viewing);
  return sql`(
    select json_build_object(
      'id', meeting.id,
      'classId', meeting.class_id,
      'name', series.name,
      'start', ${isoInstant('meeting.startsAt')},
      'end', ${isoInstant('meeting.endsAt')},
      'originalStart', ${isoInstant('meeting.originalStart')},
      'timeZone', series.time_zone,
      'status', meeting.status,
      'version', meeting.version,
      'teacher', ${personAt('meeting.teacherId')},
      'substitute', meeting.substitute,
      'batch', ${batchAt('meeting.batchId')},
      'subjects', ${subjectsOfClass('meeting.classId')},
      'platform', series.platform,
      'joinLink', case when meeting.ends_at > ${viewing.now} and meeting.status <> 'CANCELLED' then series.join_link end,
      'details', series.details,
      'reason', case when meeting.reason_id is not null then ${REASONS_BY_ID}::jsonb -> meeting.reason_id end,
      'note', meeting.note,
      'makesUpForId', meeting.makes_up_for_id,
      'makeUpId', (${liveMakeUpOf('meeting.id')}),
      'wards', ${wardsAt(viewing.actor, 'meeting')},
      'canMove', ${move},
      'canManage', ${manage}
    )
    from meetings as meeting join classes as series on series.id = meeting.class_id
    where meeting.id = ${sql.ref(column)}
  )`;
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
