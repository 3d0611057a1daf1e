import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import { mayAll, type Actor } from '../../platform/access/permissions';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { violatedConstraint } from '../../platform/db/errors';
import { isAnyOf } from '../../platform/db/expressions';
import { conflict, type Refusal } from '../../platform/refusals';
import {
  clearUnprovenRegistrations,
  announceLeaving,
  changeAddresses,
  mergeDetails,
  insertUsers,
  changeRoles,
} from '../accounts';
import { invitePeople } from '../auth';
import { createBatch, enrolStudents, type StudentInBatch } from '../batches';
import type { NewBatch } from './named-batches';
import type { Step } from './plan';

/** Stores and invites the people of a plan, with no statement for each person. */
export async function storePeople(tx: Transaction, actor: Actor, steps: readonly Step[]): Promise<void> {
  const known = steps.filter((step) => step.account);
  await lockAsPlanned(tx, known);
  await clearUnprovenRegistrations(
    tx,
    idsOf(known.filter((step) => step.account?.unproven || step.changes.roles)),
  );
  await writePeople(tx, actor, steps).catch(explainRace);

  const leavers = idsOf(known.filter((step) => step.changes.studentStatus === 'LEFT'));
  const invitees = idsOf(steps.filter((step) => step.invite));
  if (leavers.length > 0) await announceLeaving(tx, actor, leavers);
  if (invitees.length > 0) await invitePeople(tx, invitees);
}

/** A coordinator coordinates the batches that they make. */
export async function storeBatches(
  tx: Transaction,
  actor: Actor,
  batches: readonly NewBatch[],
): Promise<void> {
  if (batches.length === 0) return;
  const twin = await tx.db
    .selectFrom('batches')
    .select('name')
    .where(
      'name',
      'in',
      batches.map(({ name }) => name),
    )
    .where('archived', '=', false)
    .where('endDate', 'is', null)
    .executeTakeFirst();
  if (twin) throw conflict(msg('Someone added the batch {name} during the import.', { name: twin.name }));

  const coordinatorIds = mayAll(actor, 'TIMETABLE_MANAGE') ? [] : [actor.id];
  for (const batch of batches) {
    await createBatch(tx, actor, {
      ...batch,
      coordinatorIds,
      studentIds: [],
      timeZone: actor.school.timeZone,
    });
  }
}

/** Passes over anyone who has left, or was not stored, since the enrolments were planned. */
export async function storeEnrolments(
  tx: Transaction,
  actor: Actor,
  planned: readonly StudentInBatch[],
): Promise<void> {
  if (planned.length === 0) return;
  const students = await tx.db
    .selectFrom('users')
    .select('id')
    .where(
      isAnyOf(
        'id',
        planned.map(({ studentId }) => studentId),
      ),
    )
    .where(sql<boolean>`active and 'STUDENT' = any(roles) and student_status is distinct from 'LEFT'`)
    .execute();
  const ids = new Set(students.map(({ id }) => id));
  await enrolStudents(
    tx,
    actor,
    planned.filter(({ studentId }) => ids.has(studentId)),
  );
}

async function writePeople(tx: Transaction, actor: Actor, steps: readonly Step[]): Promise<void> {
  const valuesOf = ({ id, changes }: Step): Step['changes'] & { id: string } => ({ id, ...changes });
  const changed = steps.filter((step) => step.account && hasChanges(step)).map(valuesOf);
  const added = steps.filter((step) => !step.account).map(valuesOf);

  await changeAddresses(
    tx,
    changed.flatMap(({ id, email }) => (email ? { id, email } : [])),
  );
  await mergeDetails(tx, changed);
  await announce(tx, 'AddressesWanted', { emails: added.flatMap(({ email }) => email ?? []) });
  await insertUsers(tx, added, actor.school.timeZone);
  await changeRoles(
    tx,
    changed.flatMap(({ id, roles }) => (roles ? { id, roles } : [])),
  );

  const withNewGuardian = changed.filter(({ guardianName, guardianEmail }) => guardianName ?? guardianEmail);
  await announce(tx, 'GuardianDetailsChanged', { actor, userIds: withNewGuardian.map(({ id }) => id) });
  await announce(tx, 'PeopleAdded', { actor, userIds: added.map(({ id }) => id) });
}

function idsOf(steps: readonly Step[]): string[] {
  return steps.map((step) => step.id);
}

function hasChanges(step: Step): boolean {
  return Object.keys(step.changes).length > 0;
}

function overtaken(): Refusal {
  return conflict(msg('Someone changed these people during the import.'));
}

function explainRace(error: unknown): never {
  const raced = ['users_email_unique', 'users_external_id_unique'].includes(violatedConstraint(error) ?? '');
  throw raced ? overtaken() : error;
}

/** The plan rests on each account's address, external id and roles, so those must be as they were. */
async function lockAsPlanned(tx: Transaction, steps: readonly Step[]): Promise<void> {
  const seen = steps.map(({ id, account }) => ({
    id,
    email: account?.email,
    externalId: account?.externalId,
    roles: account?.roles,
  }));
  const { rows } = await sql<{ count: number }>`
    select count(*) from (
      select from users
      join json_to_recordset(${JSON.stringify(seen)}::text::json) as seen (id uuid, email text, "externalId" text, roles text[])
        on seen.id = users.id
      where users.active and users.roles = seen.roles and users.email is not distinct from seen.email
        and users.external_id is not distinct from seen."externalId"
      order by users.id
      for no key update of users
    ) as held
  `.execute(tx.db);
  if (rows[0]?.count !== steps.length) throw overtaken();
}
