import { sql, type RawBuilder } from 'kysely';
import { joined, type Message } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { guardianIdsAt } from '../families';
import type { Condition } from './conditions';
import { deleteEntries } from './entries';
import { KIND_NAMES, KINDS, isPermitted } from './kinds';
import type { EntryRow, NewEntry } from './notify';

/** Selects the `id` of a student and of each guardian. For a guardian, `ward` is the student's name. */
export function familyOf(student: string): RawBuilder<unknown> {
  const row = sql.table(student);
  return sql`(
    select ${row}.id, null::text as ward
    union all
    select guardian.id, ${row}.name from (${guardianIdsAt(`${student}.id`)}) as guardian (id)
  )`;
}

/** Selects the same for the students of a row of `meetings`, with one row for a guardian of several. */
export function familiesAtMeeting(onlyWhere: Condition = sql`true`): RawBuilder<unknown> {
  return sql`(
    select family.id, string_agg(family.ward, ', ' order by family.ward) as ward
    from enrolments
    join users as students on students.id = enrolments.student_id and students.active
    cross join lateral ${familyOf('students')} as family
    where ${ENROLLED_ON_THE_DAY} and ${onlyWhere}
    group by family.id
  )`;
}

/** An entry for a member of a family. For a guardian, `ward` names the children whom it is about. */
export type FamilyRow = EntryRow & { ward: string | null };

/** Gives the entry a title that, for a guardian, starts with whom it is about. */
export function forFamily(row: FamilyRow, title: Message): NewEntry {
  return { ...row, title: joined([row.ward, title], ': ') };
}

/** A guardian who loses a child also loses the entries about them. */
export async function dropEntriesOfLostWards(
  tx: Transaction,
  { guardianIds }: Facts['FamiliesChanged'],
): Promise<void> {
  const theirs = isAnyOf('userId', guardianIds);
  const present = await tx.db.selectFrom('notifications').select('kind').distinct().where(theirs).execute();
  for (const kind of KIND_NAMES) {
    if (!KINDS[kind].mayKnow || !present.some((row) => row.kind === kind)) continue;
    await deleteEntries(tx, sql`${theirs} and kind = ${kind} and not ${isPermitted(kind)}`);
  }
}
