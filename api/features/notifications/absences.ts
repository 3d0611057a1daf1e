import { sql } from 'kysely';
import { weekdayText } from '../../../languages/dates';
import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { isAbout, settle } from './entries';
import { notify, onePerPerson, type EntryRow } from './notify';

/** Selects the `id` of the teacher and of each coordinator of a row of `meetings`. */
const STAFF_AT_MEETING = sql`(
  select meetings.teacher_id as id union select user_id from batch_coordinators where batch_id = meetings.batch_id
)`;

/** It gives no reason, which may be a child's illness. */
export async function notifyOfAbsence(
  tx: Transaction,
  { actor, student, meetings }: Facts['AbsenceReported'],
): Promise<void> {
  const meetingIds = meetings.map(({ id }) => id);
  await settle(tx, ['CLASS_SOON'], isAbout(meetingIds));

  const { rows } = await sql<EntryRow & { className: string; startsAt: string; timeZone: string }>`
    select staff.id as user_id, json_build_array(absences.id) as subject_ids, '/meetings/' || meetings.id as link,
      classes.name as class_name, meetings.starts_at, staff.time_zone
    from absences
    join meetings on meetings.id = absences.meeting_id
    join classes on classes.id = meetings.class_id
    join users as staff on staff.id = any(array${STAFF_AT_MEETING})
    where absences.student_id = ${student.id} and ${isAnyOf('meetings.id', meetingIds)}
  `.execute(tx.db);
  const each = rows.map(({ className, startsAt, timeZone, ...entry }) => ({
    ...entry,
    title: msg('{student} will miss {className} on {day}', {
      student: student.name,
      className,
      day: weekdayText(startsAt, timeZone),
    }),
  }));
  const entries = onePerPerson(each, (count) => ({
    title: msg('{student} will miss {count, plural, one {# class} other {# classes}}', {
      student: student.name,
      count,
    }),
    link: '/calendar',
  }));
  await notify(tx, 'ABSENCE_REPORTED', entries, { actorId: actor.id });
}

export function settleWithdrawnAbsence(
  tx: Transaction,
  { meetings }: Facts['AbsenceWithdrawn'],
): Promise<void> {
  const meetingIds = meetings.map(({ id }) => id);
  const staff = sql`select staff.id from meetings, lateral ${STAFF_AT_MEETING} as staff where ${isAnyOf('meetings.id', meetingIds)}`;
  return settle(tx, ['ABSENCE_REPORTED'], sql`user_id in (${staff})`);
}
