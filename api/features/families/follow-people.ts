import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { resetStreams } from '../../platform/events/access';
import { conflict } from '../../platform/refusals';
import { setGuardianDetails } from '../accounts';
import { deleteUnusedGuardians } from './first-guardian';
import { forgetFormerAddresses } from './former-addresses';
import { unlink, lockPeople, syncGuardianRole, chooseFirstGuardians } from './links';
import { guardianIdsOf } from './queries';

/** A student is never a guardian, and only a student has guardians. */
export async function keepFamilyRolesApart(
  tx: Transaction,
  { userIds }: Facts['RolesChanged'],
): Promise<void> {
  const both = await tx.db
    .selectFrom('users')
    .select('name')
    .where(isAnyOf('id', userIds))
    .where(sql<boolean>`roles @> '{STUDENT,GUARDIAN}'`)
    .executeTakeFirst();
  if (both) {
    throw conflict(
      msg('{name} is a guardian, and a student is never a guardian.', { name: both.name }),
      'roles',
    );
  }

  await unlink(
    tx,
    sql`student_id in (
    select id from users where ${isAnyOf('id', userIds)} and not 'STUDENT' = any(roles)
  )`,
  );
}

/** A guardian sees a ward only while the ward is active. */
export async function resetGuardiansOfPeople(
  tx: Transaction,
  { userIds }: { userIds: readonly string[] },
): Promise<void> {
  resetStreams(tx, await guardianIdsOf(tx.db, userIds));
}

export async function resetGuardiansOfEnrolled(
  tx: Transaction,
  { changes }: Facts['RosterChanged'],
): Promise<void> {
  const studentIds = changes.map((change) => change.studentId);
  resetStreams(tx, await guardianIdsOf(tx.db, studentIds), ['calendar', 'record']);
}

export async function eraseFromFamilies(
  tx: Transaction,
  { id, adultAddress }: Facts['PersonErased'],
): Promise<void> {
  const links = await unlink(tx, sql`${id} in (student_id, guardian_id)`);
  const guardianIds = links.map((link) => link.guardianId);
  await deleteUnusedGuardians(
    tx,
    guardianIds.filter((guardianId) => guardianId !== id),
  );
  await forgetFormerAddresses(tx, id);
  await removeFromRecords(tx, adultAddress);
}

/** The person's links went with their record, which leaves the other side of each to put right. */
export async function followDeletedPerson(
  tx: Transaction,
  { adultAddress }: Facts['PersonDeleted'],
): Promise<void> {
  const withoutWards = await lockPeople(
    tx,
    sql`roles @> '{GUARDIAN}' and not exists (select from guardianships where guardian_id = users.id)`,
  );
  const guardianIds = withoutWards.map((guardian) => guardian.id);
  await syncGuardianRole(tx, guardianIds);
  await deleteUnusedGuardians(tx, guardianIds);
  await removeFromRecords(tx, adultAddress);
}

/** Takes an adult off the students' records that name them, linked or not. */
async function removeFromRecords(tx: Transaction, email: string | null): Promise<void> {
  const wards = await lockPeople(tx, sql`guardian_email = ${email}`);
  await setGuardianDetails(
    tx,
    wards.map(({ id }) => ({ id, guardianName: null, guardianEmail: null })),
  );
  await chooseFirstGuardians(
    tx,
    wards.map((ward) => ward.id),
  );
}
