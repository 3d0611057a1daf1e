import { sql, type RawBuilder } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { violatedConstraint } from '../../platform/db/errors';
import { conflict, type Refusal } from '../../platform/refusals';
import { invitePeople } from '../auth/invitations';
import { doubtPasswords } from '../auth/known-passwords';
import { revokeSecretLinks } from '../auth/revoke';
import { followRoleChanges } from '../auth/role-changes';
import { clearUnprovenRegistrations } from '../auth/unproven';
import { enrolStudents } from '../batches/enrolments';
import type { Step } from './plan';
import type { Place } from './seating';

/** What follows from storing people. */
export interface FollowUp {
  places: Place[];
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

  const readdressed = idsOf(known.filter((step) => step.changes.email));
  await doubtPasswords(tx, readdressed);
  await updatePeople(tx, known.filter(hasChanges)).catch(explainRace);
  await insertPeople(
    tx,
    actor,
    steps.filter((step) => !step.account),
  ).catch(explainRace);
  await revokeSecretLinks(tx, readdressed);
  await followRoleChanges(tx, idsOf(known.filter((step) => step.changes.roles)));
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

function changesOf(steps: readonly Step[]): RawBuilder<unknown> {
  const json = JSON.stringify(steps.map(({ id, changes }) => ({ id, ...changes })));
  return sql`json_to_recordset(${json}::text::json) as line (
    id uuid, name text, email text, roles text[], "externalId" text, phone text, country text,
    "timeZone" text, "studentStatus" text, "guardianName" text, "guardianEmail" text
  )`;
}

async function insertPeople(tx: Transaction, actor: Actor, steps: readonly Step[]): Promise<void> {
  await sql`
    insert into users (
      id, name, email, roles, external_id, phone, country,
      time_zone, student_status, guardian_name, guardian_email, created_at
    )
    select id, name, email, roles, "externalId", phone, country,
      coalesce("timeZone", ${actor.school.timeZone}), "studentStatus", "guardianName", "guardianEmail", ${tx.now}
    from ${changesOf(steps)}
  `.execute(tx.db);
}

async function updatePeople(tx: Transaction, steps: readonly Step[]): Promise<void> {
  await sql`
    update users set
      name = coalesce(line.name, users.name),
      email = coalesce(line.email, users.email),
      email_proven = users.email_proven and line.email is null,
      self_registered = users.self_registered and line.email is null,
      roles = coalesce(line.roles, users.roles),
      external_id = coalesce(line."externalId", users.external_id),
      phone = coalesce(line.phone, users.phone),
      country = coalesce(line.country, users.country),
      time_zone = coalesce(line."timeZone", users.time_zone),
      student_status = coalesce(line."studentStatus", users.student_status),
      guardian_name = coalesce(line."guardianName", users.guardian_name),
      guardian_email = coalesce(line."guardianEmail", users.guardian_email)
    from ${changesOf(steps)}
    where users.id = line.id
  `.execute(tx.db);
}
