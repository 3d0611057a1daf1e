import { sql, type RawBuilder } from 'kysely';
import { withGuardianRole } from '../../platform/access/roles';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { closeSockets, resetStreams } from '../../platform/events/access';
import { publishRecords } from '../../platform/events/records';
import {
  changeRoles,
  clearUnprovenRegistrations,
  idsOfThoseWhoMay,
  setGuardianDetails,
  type GuardianDetails,
  type UserRow,
} from '../accounts';
import { invitePeople } from '../auth';

// What every way of making or ending a link has in common.

export interface Link {
  studentId: string;
  guardianId: string;
}

/** Holds the people's rows, so that their roles and links are judged as they stand. */
export function lockPeople(tx: Transaction, which: RawBuilder<boolean>): Promise<UserRow[]> {
  return tx.db.selectFrom('users').selectAll().where(which).orderBy('id').forNoKeyUpdate().execute();
}

/** Skips those that exist. Whoever registered with a guardian's address and never proved it is shut out, and the address is invited. */
export async function insertLinks(tx: Transaction, links: readonly Link[]): Promise<void> {
  const guardianIds = links.map((link) => link.guardianId);
  const shutOut = await clearUnprovenRegistrations(tx, guardianIds);
  if (shutOut.length > 0) await invitePeople(tx, shutOut);
  await sql`
    insert into guardianships (student_id, guardian_id)
    select * from unnest(${links.map((link) => link.studentId)}::uuid[], ${guardianIds}::uuid[])
    on conflict (student_id, guardian_id) do nothing
  `.execute(tx.db);
}

export async function deleteLinks(tx: Transaction, which: RawBuilder<boolean>): Promise<Link[]> {
  const links = await tx.db
    .deleteFrom('guardianships')
    .where(which)
    .returning(['studentId', 'guardianId'])
    .execute();
  closeSockets(tx, { userIds: links.map((link) => link.guardianId) });
  return links;
}

/** Call it once links have been made or ended. */
export async function followLinks(tx: Transaction, links: readonly Link[]): Promise<void> {
  if (links.length === 0) return;
  const studentIds = [...new Set(links.map((link) => link.studentId))];
  const guardianIds = [...new Set(links.map((link) => link.guardianId))];

  await chooseFirstGuardians(tx, studentIds);
  await syncGuardianRole(tx, guardianIds);
  resetStreams(tx, guardianIds);
  publishRecords(tx, 'FAMILY', studentIds, await idsOfThoseWhoMay(tx.db, 'USERS_LIST'));
  await announce(tx, 'FamiliesChanged', { studentIds, guardianIds });
}

/** Gives the role to those who have a ward, and takes it from those who have none. */
export async function syncGuardianRole(tx: Transaction, userIds: readonly string[]): Promise<void> {
  await lockPeople(tx, isAnyOf('id', userIds));
  const hasWard = sql<boolean>`exists (select from guardianships where guardian_id = users.id)`;
  const outdated = await tx.db
    .selectFrom('users')
    .select(['id', 'roles', hasWard.as('hasWard')])
    .where(isAnyOf('id', userIds))
    .where(hasWard, '<>', sql<boolean>`('GUARDIAN' = any(roles))`)
    .execute();
  const people = outdated.map(({ id, roles, hasWard }) => ({ id, roles: withGuardianRole(roles, hasWard) }));
  await changeRoles(tx, people);
}

/** The first guardian is the one whom the student's record names. Where it names no address, the earliest linked. */
export async function chooseFirstGuardians(tx: Transaction, studentIds: readonly string[]): Promise<void> {
  const { rows } = await sql<GuardianDetails & { wasUnnamed: boolean }>`
    update guardianships set is_first = true
    from (
      select distinct on (student.id) link.id, student.guardian_email is null as was_unnamed, guardian.name, guardian.email
      from guardianships as link
      join users as student on student.id = link.student_id
      join users as guardian on guardian.id = link.guardian_id
      where ${isAnyOf('student.id', studentIds)} and coalesce(student.guardian_email = guardian.email, true)
        and not exists (select from guardianships where student_id = student.id and is_first)
      order by student.id, link.position
    ) as chosen
    where guardianships.id = chosen.id
    returning student_id as id, was_unnamed, name as guardian_name, email as guardian_email
  `.execute(tx.db);
  await setGuardianDetails(
    tx,
    rows.filter((row) => row.wasUnnamed),
  );
}

/** Ends links, and takes those guardians' names off their wards' records. */
export async function unlink(tx: Transaction, which: RawBuilder<boolean>): Promise<Link[]> {
  const firsts = await tx.db
    .selectFrom('guardianships')
    .select('studentId as id')
    .where(which)
    .where('isFirst', '=', true)
    .execute();
  await setGuardianDetails(
    tx,
    firsts.map(({ id }) => ({ id, guardianName: null, guardianEmail: null })),
  );
  const links = await deleteLinks(tx, which);
  await followLinks(tx, links);
  return links;
}
