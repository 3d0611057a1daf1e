import { sql } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { violatedConstraint } from '../../platform/db/errors';
import { conflict, type Refusal } from '../../platform/refusals';
import {
  clearUnprovenRegistrations,
  changeAddresses,
  mergeDetails,
  insertUsers,
  changeRoles,
} from '../accounts';
import { invitePeople } from '../auth';
import { enrolStudents, type StudentInBatch } from '../batches';
import type { Step } from './plan';

/** What follows from storing people. */
export interface FollowUp {
  places: StudentInBatch[];
  invitees: string[];
}

/** Stores the people of a plan, in a fixed number of statements however long it is. */
export async function storePeople(tx: Transaction, actor: Actor, steps: readonly Step[]): Promise<void> {
  const known = steps.filter((step) => step.account);
  const touched = known.filter((step) => step.account?.unproven || step.invite || hasChanges(step));
  await lockAsPlanned(tx, touched);
  await clearUnprovenRegistrations(
    tx,
    idsOf(touched.filter((step) => step.account?.unproven || step.changes.roles)),
  );

  await writePeople(tx, actor, steps).catch(explainRace);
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
  await insertUsers(tx, added, actor.school.timeZone);
  await changeRoles(
    tx,
    changed.flatMap(({ id, roles }) => (roles ? { id, roles } : [])),
  );
}

export async function enrolAndInvite(
  tx: Transaction,
  actor: Actor,
  { places, invitees }: FollowUp,
): Promise<void> {
  if (places.length > 0) await enrolStudents(tx, actor, places);
  if (invitees.length > 0) await invitePeople(tx, invitees);
}

function idsOf(steps: readonly Step[]): string[] {
  return steps.map((step) => step.id);
}

function hasChanges(step: Step): boolean {
  return Object.keys(step.changes).length > 0;
}

function overtaken(): Refusal {
  return conflict('Someone changed these people during the import, so nothing was stored. Try again.');
}

function explainRace(error: unknown): never {
  const raced = ['users_email_unique', 'users_external_id_unique'].includes(violatedConstraint(error) ?? '');
  throw raced ? overtaken() : error;
}

/** The plan's permissions rest on each account's address and roles, so those must be as they were. */
async function lockAsPlanned(tx: Transaction, steps: readonly Step[]): Promise<void> {
  const seen = steps.map(({ id, account }) => ({ id, email: account?.email, roles: account?.roles }));
  const { rows } = await sql<{ count: number }>`
    select count(*) from (
      select from users
      join json_to_recordset(${JSON.stringify(seen)}::text::json) as seen (id uuid, email text, roles text[])
        on seen.id = users.id
      where users.active and users.roles = seen.roles and users.email is not distinct from seen.email
      order by users.id
      for no key update of users
    ) as held
  `.execute(tx.db);
  if (rows[0]?.count !== steps.length) throw overtaken();
}
