import type { SelectQueryBuilder, Selectable } from 'kysely';
import { z } from 'zod';
import { msg } from '../../../../languages/server';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { mapPage, pageQueryShape, readPage, type Page } from '../../../platform/db/paging';
import type { Tables } from '../../../platform/db/tables';
import { problem } from '../../../platform/problems';
import { notFound } from '../../../platform/refusals';
import { idShape, flagShape, MAX_PAGE_SIZE, dateShape } from '../../../platform/shapes';
import { personAt, personShape, type Person } from '../../accounts';
import { moneyShape, toMoney } from '../amounts';
import { readLines } from '../lines/stored';
import { publishMoney } from '../publish';
import type { DocumentLines } from '../shapes';

export const payStatementShape = z
  .object({
    id: z.string(),
    teacher: personShape,
    teacherName: z.string(),
    through: z.string(),
    closedAt: z.string(),
    total: moneyShape,
    paidOn: z.string().nullable(),
  })
  .meta({ id: 'PayStatement' });
export type PayStatement = z.infer<typeof payStatementShape>;

export const statementQueryShape = pageQueryShape.extend({
  teacherId: idShape.optional(),
  paid: flagShape.optional(),
});

export const paidMarkShape = z.object({
  ids: z
    .array(idShape)
    .min(1, problem(msg('Choose at least one statement.')))
    .max(MAX_PAGE_SIZE, problem(msg('Mark at most {limit} statements at once.', { limit: MAX_PAGE_SIZE }))),
  /** Null takes the mark back. */
  paidOn: dateShape.nullable(),
});

type Row = Selectable<Tables['payStatements']> & { teacher: Person };

/** The latest first. */
export async function listStatements(
  db: Db,
  actor: Actor,
  { teacherId, paid, ...page }: z.infer<typeof statementQueryShape>,
): Promise<Page<PayStatement>> {
  let statements = selectStatements(db, actor);
  if (teacherId) statements = statements.where('teacherId', '=', teacherId);
  if (paid !== undefined) statements = statements.where('paidOn', paid ? 'is not' : 'is', null);
  return mapPage(await readPage(statements, { by: ['closedAt', 'id'], descending: true }, page), toStatement);
}

/** Leaves out those that the actor may not see. */
export async function readStatements(db: Db, actor: Actor, ids: readonly string[]): Promise<PayStatement[]> {
  const rows = await selectStatements(db, actor)
    .where(isAnyOf('id', ids))
    .orderBy('teacherName')
    .orderBy('currency')
    .execute();
  return rows.map(toStatement);
}

export async function readStatementLines(
  db: Db,
  actor: Actor,
  ids: readonly string[],
): Promise<DocumentLines> {
  const readable = await readStatements(db, actor, ids);
  return readLines(
    db,
    'statementId',
    readable.map(({ id }) => id),
  );
}

export async function markStatementsPaid(
  tx: Transaction,
  actor: Actor,
  { ids, paidOn }: z.infer<typeof paidMarkShape>,
): Promise<PayStatement[]> {
  const marked = await tx.db
    .updateTable('payStatements')
    .set({ paidOn })
    .where(isAnyOf('id', ids))
    .returning('teacherId')
    .execute();
  if (marked.length < new Set(ids).size) throw notFound(msg('statement'));
  await publishMoney(
    tx,
    marked.map(({ teacherId }) => teacherId),
  );
  return readStatements(tx.db, actor, ids);
}

function selectStatements(db: Db, actor: Actor): SelectQueryBuilder<Tables, 'payStatements', Row> {
  const statements = db
    .selectFrom('payStatements')
    .selectAll()
    .select(personAt('payStatements.teacherId').as('teacher'));
  return mayAll(actor, 'PAY_READ') ? statements : statements.where('teacherId', '=', actor.id);
}

function toStatement(row: Row): PayStatement {
  return { ...row, total: toMoney(row.total, row.currency) };
}
