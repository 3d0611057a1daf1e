import { sql, type RawBuilder } from 'kysely';
import {
  mayAll,
  mayOwnAs,
  ownStudentIds,
  type Actor,
  type Permission,
} from '../../platform/access/permissions';
import { isAnyOf } from '../../platform/db/expressions';
import { meetingsInReachAsStaff } from '../classes';

/** Whether the actor reports for this student in every batch. A coordinator does so only in their own. */
export function reportsEverywhereFor(actor: Actor, studentId: string): boolean {
  return mayAll(actor, 'ABSENCE_REPORT') || ownStudentIds(actor, 'ABSENCE_REPORT').includes(studentId);
}

/** The rows of `absences`, joined to `meetings`, over which the actor holds a permission. Never a classmate's. */
export function absencesInReach(actor: Actor, permission: Permission): RawBuilder<boolean> {
  const ofFamily = isAnyOf('absences.studentId', ownStudentIds(actor, permission));
  return sql`(${ofFamily} or ${meetingsInReachAsStaff(actor, permission)})`;
}

/** Selects the ids of the batches in which the actor reports as a coordinator. */
export function batchesCoordinated(actor: Actor): RawBuilder<string> {
  const coordinates = mayOwnAs(actor, 'ABSENCE_REPORT', 'COORDINATOR');
  return sql`select batch_id from batch_coordinators where user_id = ${actor.id} and ${sql.lit(coordinates)}`;
}

/** The batches that a row of `absence_periods` reaches. */
const BATCHES_OF_PERIOD = sql`coalesce(absence_periods.batch_ids, array(
  select batch_id from enrolments
  where enrolments.student_id = absence_periods.student_id
    and coalesce(enrolments.until_date, 'infinity') >= absence_periods.from_date
))`;

function periodsOfFamily(actor: Actor): RawBuilder<boolean> {
  if (mayAll(actor, 'ABSENCE_REPORT')) return sql`true`;
  return isAnyOf('absencePeriods.studentId', ownStudentIds(actor, 'ABSENCE_REPORT'));
}

/** The rows of `absence_periods` that the actor may see. */
export function periodsInReach(actor: Actor): RawBuilder<boolean> {
  return sql`(${periodsOfFamily(actor)} or ${BATCHES_OF_PERIOD} && array(${batchesCoordinated(actor)}))`;
}

/** Among the periods in reach: a coordinator withdraws one only if it reaches nobody else's batch. */
export function periodsToWithdraw(actor: Actor): RawBuilder<boolean> {
  return sql`(${periodsOfFamily(actor)} or ${BATCHES_OF_PERIOD} <@ array(${batchesCoordinated(actor)}))`;
}
