import { sql, type RawBuilder } from 'kysely';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import type { Link } from './links';

// A school imports the same file again and again. That must not bring back a guardian who was unlinked, nor
// replace one who has a new address.

/** For a row of `users`. */
export const FORMER_GUARDIAN_ADDRESSES = sql<string[]>`to_json(array(
  select email from former_guardian_addresses as former where former.student_id = users.id
))`;

export function studentIdsWithFormerAddress(emails: readonly string[]): RawBuilder<string> {
  return sql`select student_id from former_guardian_addresses where email = any(${emails}::text[])`;
}

/** Call it before the link ends. */
export async function rememberUnlinked(tx: Transaction, linkId: string): Promise<void> {
  await sql`
    insert into former_guardian_addresses (student_id, guardian_id, email)
    select student_id, guardian_id, email from guardianships join users on users.id = guardian_id
    where guardianships.id = ${linkId} and email is not null
    on conflict do nothing
  `.execute(tx.db);
}

/** Call it while the wards' records still have the guardians' old addresses. */
export async function rememberOutdated(tx: Transaction, guardianIds: readonly string[]): Promise<void> {
  await sql`
    insert into former_guardian_addresses (student_id, guardian_id, email)
    select student_id, guardian_id, student.guardian_email from guardianships
    join users as student on student.id = student_id
    join users as guardian on guardian.id = guardian_id
    where ${isAnyOf('guardianId', guardianIds)} and is_first
      and student.guardian_email is not null and student.guardian_email is distinct from guardian.email
    on conflict do nothing
  `.execute(tx.db);
}

/** No student's record holds a further guardian's address, so it is kept now, for when it is no longer theirs. */
export async function rememberImported(tx: Transaction, links: readonly Link[]): Promise<void> {
  await sql`
    insert into former_guardian_addresses (student_id, guardian_id, email)
    select link."studentId", users.id, users.email
    from json_to_recordset(${JSON.stringify(links)}::text::json) as link ("studentId" uuid, "guardianId" uuid)
    join users on users.id = link."guardianId"
    on conflict do nothing
  `.execute(tx.db);
}

export async function forgetFormerAddresses(tx: Transaction, personId: string): Promise<void> {
  await tx.db
    .deleteFrom('formerGuardianAddresses')
    .where(sql<boolean>`${personId} in (student_id, guardian_id)`)
    .execute();
}
