import { sql } from 'kysely';
import { msg, sayTo } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { hasRole } from '../../platform/access/roles';
import type { Deletion } from '../../platform/actions/deletion';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { badField, conflict, notFound } from '../../platform/refusals';
import { explainDuplicate, insertUser, lockManagedUser, type UserRow } from '../accounts';
import { invitePeople } from '../auth';
import { rememberUnlinked } from './former-addresses';
import { lockPeople, insertLinks, followLinks, unlink, type Link } from './links';
import { refusalToLink } from './policy';
import { readGuardianships } from './queries';
import { MAX_GUARDIANS, type GuardianLink, type Guardianship, type NewGuardian } from './shapes';

/** Linking someone who is already the student's guardian changes only who pays. */
export async function linkGuardian(
  tx: Transaction,
  actor: Actor,
  studentId: string,
  { guardianId, pays }: GuardianLink,
): Promise<Guardianship> {
  const student = await lockStudent(tx, actor, studentId);
  const [guardian] = await lockPeople(tx, isAnyOf('id', [guardianId]));
  if (!guardian) throw badField('guardianId', msg('That person was not found.'));

  const links = await tx.db
    .selectFrom('guardianships')
    .select('guardianId')
    .where('studentId', '=', studentId)
    .execute();
  if (!links.some((link) => link.guardianId === guardianId)) {
    const refusal = refusalToLink(actor, guardian);
    if (refusal) throw refusal;
    if (links.length >= MAX_GUARDIANS) {
      throw conflict(
        msg('{student} already has {limit} guardians, the most that a student can have. Unlink one first.', {
          student: student.name,
          limit: MAX_GUARDIANS,
        }),
      );
    }
    await insertLinks(tx, [{ studentId, guardianId }]);
  }
  if (pays != null) await setPayer(tx, { studentId, guardianId }, pays);
  await followLinks(tx, [{ studentId, guardianId }]);
  return readGuardianship(tx, actor, { studentId, guardianId });
}

/** Links whoever has the address, so that siblings share one guardian, and adds them where nobody has it. */
export async function addGuardian(
  tx: Transaction,
  actor: Actor,
  studentId: string,
  { pays, invite, ...details }: NewGuardian,
): Promise<Guardianship> {
  const student = await lockStudent(tx, actor, studentId);
  const [known] = await lockPeople(tx, sql`email = ${details.email}`);
  const values = { ...details, timeZone: details.timeZone ?? student.timeZone };
  const guardian =
    known ?? (await insertUser(tx, { ...values, roles: ['GUARDIAN'] }).catch(explainDuplicate));

  const link = await linkGuardian(tx, actor, studentId, { guardianId: guardian.id, pays });
  if (invite !== false && link.contact?.manageable) await invitePeople(tx, [guardian.id]);
  return link;
}

/** The answer says who the two were, for the audit log. */
export async function unlinkGuardian(tx: Transaction, actor: Actor, id: string): Promise<Deletion & Link> {
  const { name, ...link } = await tx.db
    .selectFrom('guardianships')
    .innerJoin('users', 'users.id', 'guardianships.guardianId')
    .select(['studentId', 'guardianId', 'users.name'])
    .where('guardianships.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('guardian')));
  const student = await lockStudent(tx, actor, link.studentId);
  await rememberUnlinked(tx, id);
  await unlink(tx, isAnyOf('id', [id]));
  return {
    ...link,
    id,
    deleted: true,
    message: sayTo(
      actor,
      msg('{name} is no longer a guardian of {student}.', { name, student: student.name }),
    ),
  };
}

async function lockStudent(tx: Transaction, actor: Actor, id: string): Promise<UserRow> {
  const student = await lockManagedUser(tx, actor, id);
  if (!hasRole(student, 'STUDENT')) {
    throw badField('studentId', msg('{student} is not a student.', { student: student.name }));
  }
  return student;
}

/** A new payer takes over from the one before. */
async function setPayer(tx: Transaction, { studentId, guardianId }: Link, pays: boolean): Promise<void> {
  const links = tx.db.updateTable('guardianships').where('studentId', '=', studentId);
  if (pays) await links.set({ pays: false }).execute();
  await links.set({ pays }).where('guardianId', '=', guardianId).execute();
}

async function readGuardianship(
  tx: Transaction,
  actor: Actor,
  { studentId, guardianId }: Link,
): Promise<Guardianship> {
  const links = await readGuardianships(tx.db, actor, [studentId]);
  const link = links.find((each) => each.guardianId === guardianId);
  if (!link) throw notFound(msg('guardian'));
  return link;
}
