import { sql } from 'kysely';
import { z } from 'zod';
import { msg, sayTo } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Deletion } from '../../../platform/actions/deletion';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { mapPage, pageQueryShape, readPage, type Page } from '../../../platform/db/paging';
import { badField, notFound, conflict } from '../../../platform/refusals';
import { idShape, nameShape, dateShape } from '../../../platform/shapes';
import { dayOf } from '../../../platform/time';
import { personShape, personAt } from '../../accounts';
import { moneyShape, toUnits, toMoney } from '../amounts';
import { publishMoney } from '../publish';
import { assertMayHaveRate } from '../rates/rates';
import { lockBooks } from '../settings';
import { moneyKindShape, amountFields } from '../shapes';
import type { Reckoning, Earning } from './earning';

export const manualLineShape = z
  .object({
    id: z.string(),
    kind: moneyKindShape,
    person: personShape,
    amount: moneyShape,
    reason: z.string(),
    day: z.string(),
    settled: z.boolean(),
  })
  .meta({ id: 'ManualLine' });
type ManualLine = z.infer<typeof manualLineShape>;

export const newManualLineShape = z.object({
  kind: moneyKindShape,
  personId: idShape,
  ...amountFields,
  reason: nameShape,
  day: dateShape.nullish(),
});

export const manualLineQueryShape = pageQueryShape.extend({
  kind: moneyKindShape.optional(),
  personId: idShape.optional(),
});

const SOURCE = sql<string>`('manual ' || manual_lines.id)`;
const IS_SETTLED = sql<boolean>`exists (
  select from money_lines where kind = manual_lines.kind and source = ${SOURCE} and stands
)`;
const SHOWN = [personAt('manualLines.personId').as('person'), IS_SETTLED.as('settled')];

export async function addManualLine(
  tx: Transaction,
  actor: Actor,
  input: z.infer<typeof newManualLineShape>,
): Promise<ManualLine> {
  const amount = toUnits(input);
  if (amount === 0) throw badField('amount', msg('Enter an amount other than zero.'));
  await lockBooks(tx);
  await assertMayHaveRate(tx.db, input.kind, input.personId);

  const line = await tx.db
    .insertInto('manualLines')
    .values({ ...input, amount, day: input.day ?? dayOf(tx.now, actor.school.timeZone) })
    .returningAll()
    .returning(SHOWN)
    .executeTakeFirstOrThrow();
  await publishMoney(tx, input.kind === 'PAY' ? [input.personId] : []);
  return { ...line, amount: toMoney(amount, line.currency) };
}

export async function deleteManualLine(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  await lockBooks(tx);
  const line = await tx.db
    .deleteFrom('manualLines')
    .where('id', '=', id)
    .returning(['kind', 'personId', IS_SETTLED.as('settled')])
    .executeTakeFirstOrThrow(() => notFound(msg('line')));
  if (line.settled) {
    throw conflict(msg('This line is on an invoice or a statement. Add the opposite amount instead.'));
  }
  await publishMoney(tx, line.kind === 'PAY' ? [line.personId] : []);
  return { id, deleted: true, message: sayTo(actor, msg('The line is deleted.')) };
}

/** The newest first. */
export async function listManualLines(
  db: Db,
  { kind, personId, ...page }: z.infer<typeof manualLineQueryShape>,
): Promise<Page<ManualLine>> {
  let lines = db.selectFrom('manualLines').selectAll().select(SHOWN);
  if (kind) lines = lines.where('kind', '=', kind);
  if (personId) lines = lines.where('personId', '=', personId);
  const rows = await readPage(lines, { by: ['day', 'id'], descending: true }, page);
  return mapPage(rows, (line) => ({ ...line, amount: toMoney(line.amount, line.currency) }));
}

export async function readManualEarnings({ db, kind, personIds, through }: Reckoning): Promise<Earning[]> {
  const lines = await db
    .selectFrom('manualLines')
    .innerJoin('users', 'users.id', 'manualLines.personId')
    .select([SOURCE.as('source'), 'personId', 'day', 'currency', 'amount', 'reason', 'users.name'])
    .where('kind', '=', kind)
    .where(isAnyOf('personId', personIds))
    .where('day', '<=', through)
    .execute();
  return lines.map(({ name, reason, ...line }) => ({
    ...line,
    meetingId: null,
    batchId: null,
    teacherId: kind === 'PAY' ? line.personId : null,
    minutes: null,
    description: kind === 'FEE' ? `${name}: ${reason}` : reason,
  }));
}
