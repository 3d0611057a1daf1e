import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { TEACHING_ROLES } from '../../platform/access/roles';
import type { Db } from '../../platform/db/database';
import { containsText } from '../../platform/db/expressions';
import { idShape, searchShape } from '../../platform/shapes';
import { payerAt } from './invoices/drafting';

const MAX_CHOICES = 50;

export const moneyChoiceQueryShape = z.object({
  kind: z.enum(['STUDENT', 'TEACHER', 'BATCH', 'PAYER']),
  search: searchShape.optional(),
  id: idShape.optional(),
});
type MoneyChoiceQuery = z.infer<typeof moneyChoiceQueryShape>;

export const moneyChoiceShape = z
  .object({ id: z.string(), name: z.string(), paysFor: z.string().nullable() })
  .meta({ id: 'MoneyChoice' });
type MoneyChoice = z.infer<typeof moneyChoiceShape>;

const CANDIDATES: Record<MoneyChoiceQuery['kind'], RawBuilder<unknown>> = {
  STUDENT: sql`select id, name, null::text from users where 'STUDENT' = any(roles)`,
  TEACHER: sql`select id, name, null::text from users where roles && ${TEACHING_ROLES}::text[]`,
  BATCH: sql`select id, name, null::text from batches`,
  PAYER: sql`
    select payer.id, payer.name, string_agg(student_name, ', ' order by student_name) from (
      select ${payerAt('student.id')} as payer_id, student.id as student_id, student.name as student_name
      from users as student where 'STUDENT' = any(student.roles)
      union select payer_id, null, null from invoices
      union select payer_id, null, null from payments
    ) as paying
    join users as payer on payer.id = payer_id
    group by payer.id
  `,
};

/** Names alone: an accountant chooses among teachers, guardians and batches whose records they may not read. */
export async function listMoneyChoices(
  db: Db,
  { kind, search, id }: MoneyChoiceQuery,
): Promise<MoneyChoice[]> {
  const { rows } = await sql<MoneyChoice>`
    select id, name, nullif(students, name) as pays_for from (${CANDIDATES[kind]}) as choice (id, name, students)
    where ${id ? sql`id = ${id}` : sql`true`}
      and ${search ? sql`(${containsText('choice.name', search)} or ${containsText('choice.students', search)})` : sql`true`}
    order by name, id
    limit ${MAX_CHOICES}
  `.execute(db);
  return rows;
}
