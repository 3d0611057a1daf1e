import { sql, type RawBuilder } from 'kysely';
import { announce, type Transaction } from '../../platform/actions/transaction';
import type { UserRow } from './queries';

// Each of these is one statement, however many people it is given.

type PersonValues = { id: string } & Partial<UserRow>;

export async function insertUsers(
  tx: Transaction,
  people: readonly PersonValues[],
  defaultTimeZone: string,
): Promise<void> {
  await sql`
    insert into users (
      id, name, email, roles, external_id, phone, country,
      time_zone, student_status, guardian_name, guardian_email, created_at
    )
    select id, name, email, roles, "externalId", phone, country,
      coalesce("timeZone", ${defaultTimeZone}), "studentStatus", "guardianName", "guardianEmail", ${tx.now}
    from ${givenPeople(people)}
  `.execute(tx.db);
  const userIds = people.map(({ id }) => id);
  await announce(tx, 'AccountsCreated', { userIds });
  await announce(tx, 'PeopleChanged', { userIds });
}

/** Sets the details that are given, and clears none. Addresses and roles have functions of their own. */
export async function mergeDetails(tx: Transaction, people: readonly PersonValues[]): Promise<void> {
  await sql`
    update users set
      name = coalesce(given.name, users.name),
      external_id = coalesce(given."externalId", users.external_id),
      phone = coalesce(given.phone, users.phone),
      country = coalesce(given.country, users.country),
      time_zone = coalesce(given."timeZone", users.time_zone),
      student_status = coalesce(given."studentStatus", users.student_status),
      guardian_name = coalesce(given."guardianName", users.guardian_name),
      guardian_email = coalesce(given."guardianEmail", users.guardian_email)
    from ${givenPeople(people)}
    where users.id = given.id
  `.execute(tx.db);
  await announce(tx, 'PeopleChanged', { userIds: people.map(({ id }) => id) });

  const renamedIds = people.filter(({ name }) => name).map(({ id }) => id);
  if (renamedIds.length === 0) return;
  await announce(tx, 'ContactDetailsChanged', { userIds: renamedIds });
  await announce(tx, 'NamesOrPicturesChanged', { userIds: renamedIds });
}

export type GuardianDetails = Pick<UserRow, 'id' | 'guardianName' | 'guardianEmail'>;

/** For keeping students' records in step with their links, so nothing follows from it. */
export async function setGuardianDetails(
  tx: Transaction,
  students: readonly GuardianDetails[],
): Promise<void> {
  if (students.length === 0) return;
  await sql`
    update users set guardian_name = given."guardianName", guardian_email = given."guardianEmail"
    from ${givenPeople(students)} where users.id = given.id
  `.execute(tx.db);
}

/** The people as a table named `given`. */
export function givenPeople(people: readonly PersonValues[]): RawBuilder<unknown> {
  return sql`json_to_recordset(${JSON.stringify(people)}::text::json) as given (
    id uuid, name text, email text, roles text[], "externalId" text, phone text, country text,
    "timeZone" text, "studentStatus" text, "guardianName" text, "guardianEmail" text
  )`;
}
