import { sql, type NotNull, type RawBuilder } from 'kysely';
import { may, type Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page, type PageQuery } from '../../platform/db/paging';
import { personAt, mayManage, peopleAmong, type Person } from '../accounts';
import type { Guardianship, Wards, MailContact } from './shapes';

/** Whether a row of `users` is a student whose `guardianEmail` is no linked guardian's. That address still gets mail. */
export const HAS_MAIL_CONTACT = sql<boolean>`(
  users.guardian_email is not null and 'STUDENT' = any(users.roles)
  and not exists (select from guardianships where student_id = users.id and is_first)
)`;

/** The guardians of those of these students whose record the actor may read, the first guardian first. */
export async function readGuardianships(
  db: Db,
  actor: Actor,
  studentIds: readonly string[],
): Promise<Guardianship[]> {
  const listsPeople = may(actor, 'USERS_LIST');
  const readableIds = studentIds.filter((id) => listsPeople || id === actor.id || actor.wardIds.includes(id));
  const rows = await db
    .selectFrom('guardianships')
    .innerJoin('users', 'users.id', 'guardianships.guardianId')
    .select(['guardianships.id', 'studentId', 'pays', personAt('users.id').as('guardian')])
    .select(['email', 'phone', 'active', 'roles', sql<boolean>`password_hash is not null`.as('hasPassword')])
    .where(isAnyOf('studentId', readableIds))
    .orderBy('isFirst', 'desc')
    .orderBy('position')
    .execute();

  return rows.map(({ id, studentId, pays, guardian, ...account }) => {
    const contact = { ...account, manageable: mayManage(actor, account) };
    return {
      id,
      studentId,
      guardianId: guardian.id,
      pays,
      guardian,
      contact: listsPeople || guardian.id === actor.id ? contact : null,
    };
  });
}

/** Those who list people are shown every ward. A guardian is shown their own who are still at the school. */
export function readWards(db: Db, actor: Actor, guardianIds: readonly string[]): Promise<Wards[]> {
  const listsPeople = may(actor, 'USERS_LIST');
  const wardIds = listsPeople
    ? sql`select student_id from guardianships where guardian_id = users.id`
    : sql`select unnest(${actor.wardIds}::uuid[])`;
  return db
    .selectFrom('users')
    .select(['id', peopleAmong(wardIds).as('wards')])
    .where(isAnyOf('id', guardianIds))
    .$if(!listsPeople, (own) => own.where('id', '=', actor.id))
    .execute();
}

export function listMailContacts(db: Db, page: PageQuery): Promise<Page<MailContact>> {
  const contacts = db
    .selectFrom('users')
    .leftJoin('users as holder', 'holder.email', 'users.guardianEmail')
    .select(['users.guardianName as name', 'users.guardianEmail as email'])
    .select([personAt('users.id').as('student'), personAt<Person | null>('holder.id').as('holder')])
    .select(sql<boolean>`coalesce('STUDENT' = any(holder.roles), false)`.as('holderIsStudent'))
    .where(HAS_MAIL_CONTACT)
    .where('users.active', '=', true)
    .$narrowType<{ email: NotNull }>();
  return readPage(contacts, { by: ['users.name', 'users.id'] }, page);
}

/** The active guardians of these students: with the students themselves, the audience of what a student may see. */
export async function guardianIdsOf(db: Db, studentIds: readonly string[]): Promise<string[]> {
  const guardians = await db
    .selectFrom('guardianships')
    .innerJoin('users', 'users.id', 'guardianships.guardianId')
    .select('guardianId')
    .distinct()
    .where(isAnyOf('studentId', studentIds))
    .where('users.active', '=', true)
    .execute();
  return guardians.map(({ guardianId }) => guardianId);
}

/** Selects the ids of the guardians of the student whom a column names. */
export function guardianIdsAt(column: string): RawBuilder<string> {
  return sql`select guardian_id from guardianships where guardianships.student_id = ${sql.ref(column)}`;
}

/** For a row of `users`. */
export const GUARDIAN_ADDRESSES = sql<string[]>`to_json(array(
  select guardian.email from guardianships join users as guardian on guardian.id = guardian_id
  where student_id = users.id and guardian.email is not null
))`;

export function studentIdsWithGuardian(emails: readonly string[]): RawBuilder<string> {
  return sql`
    select student_id from guardianships join users as guardian on guardian.id = guardian_id
    where guardian.email = any(${emails}::text[])
  `;
}
