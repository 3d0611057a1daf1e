import { sql, type SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { msg, sayTo } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { hasRole, TEACHING_ROLES } from '../../../platform/access/roles';
import type { Deletion } from '../../../platform/actions/deletion';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { mapPage, pageQueryShape, readPage, type Page } from '../../../platform/db/paging';
import type { Tables } from '../../../platform/db/tables';
import { badField, notFound } from '../../../platform/refusals';
import { idShape, dateShape } from '../../../platform/shapes';
import { personShape, personAt, type Person } from '../../accounts';
import { namedShape } from '../../reports';
import { moneyShape, toUnits, toMoney, type Money } from '../amounts';
import { publishMoney } from '../publish';
import { lockBooks } from '../settings';
import { moneyKindShape, amountFields } from '../shapes';
import type { MoneyKind } from '../tables';
import type { RateRow } from './book';

const basisShape = z.enum(
  ['PER_HOUR', 'PER_MEETING', 'PER_MONTH'],
  'Choose per hour, per meeting or per month.',
);

export const rateShape = z
  .object({
    id: z.string(),
    kind: moneyKindShape,
    person: personShape.nullable(),
    batch: namedShape.nullable(),
    basis: basisShape,
    amount: moneyShape,
    from: z.string(),
    until: z.string().nullable(),
  })
  .meta({ id: 'Rate' });
type ShownRate = z.infer<typeof rateShape>;

export const newRateShape = z.object({
  kind: moneyKindShape,
  personId: idShape.nullish(),
  batchId: idShape.nullish(),
  basis: basisShape,
  ...amountFields,
  from: dateShape,
});

export const rateQueryShape = pageQueryShape.extend({
  kind: moneyKindShape.optional(),
  personId: idShape.optional(),
  batchId: idShape.optional(),
});

/** Refuses a rate that nobody can have. */
export function unitsOfRate(rate: Money & Pick<RateRow, 'kind' | 'basis'>): number {
  const units = toUnits(rate);
  if (units < 0) {
    throw badField('amount', msg('A rate cannot be below zero. Give a discount as a manual line.'));
  }
  if (rate.kind === 'PAY' && rate.basis === 'PER_MONTH') {
    throw badField('basis', msg('Pay is per hour or per meeting.'));
  }
  return units;
}

/** A second rate for the same people from the same day corrects the first. */
export async function setRate(tx: Transaction, input: z.infer<typeof newRateShape>): Promise<ShownRate> {
  const { kind, personId, batchId, basis, currency, from } = input;
  const amount = unitsOfRate(input);
  await lockBooks(tx);
  if (personId) await assertMayHaveRate(tx.db, kind, personId);
  if (batchId) await assertBatchExists(tx.db, batchId);

  const { id } = await tx.db
    .insertInto('moneyRates')
    .values({ kind, personId, batchId, basis, amount, currency, fromDate: from })
    .onConflict((existing) =>
      existing.constraint('money_rates_one_a_day').doUpdateSet({ basis, amount, currency }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  await publishMoney(tx);
  return toRate(await selectRates(tx.db).where('id', '=', id).executeTakeFirstOrThrow());
}

/** For a mistake. Documents that used the rate stand, and the next ones carry the difference. */
export async function deleteRate(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  await lockBooks(tx);
  await tx.db
    .deleteFrom('moneyRates')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(msg('rate')));
  await publishMoney(tx);
  return { id, deleted: true, message: sayTo(actor, msg('The rate is deleted.')) };
}

/** The newest first. */
export async function listRates(
  db: Db,
  { kind, personId, batchId, ...page }: z.infer<typeof rateQueryShape>,
): Promise<Page<ShownRate>> {
  let rates = selectRates(db);
  if (kind) rates = rates.where('kind', '=', kind);
  if (personId) rates = rates.where('personId', '=', personId);
  if (batchId) rates = rates.where('batchId', '=', batchId);
  return mapPage(await readPage(rates, { by: ['fromDate', 'id'], descending: true }, page), toRate);
}

type Row = RateRow & Pick<ShownRate, 'person' | 'batch' | 'until'>;

function selectRates(db: Db): SelectQueryBuilder<Tables, 'moneyRates', Row> {
  const batch = sql<
    Row['batch']
  >`(select json_build_object('id', id, 'name', name) from batches where id = batch_id)`;
  const until = sql<string | null>`(
    select min(later.from_date) - 1 from money_rates as later
    where later.kind = money_rates.kind and later.from_date > money_rates.from_date
      and (later.person_id, later.batch_id) is not distinct from (money_rates.person_id, money_rates.batch_id)
  )`;
  return db
    .selectFrom('moneyRates')
    .selectAll()
    .select([
      personAt<Person | null>('moneyRates.personId').as('person'),
      batch.as('batch'),
      until.as('until'),
    ]);
}

function toRate(row: Row): ShownRate {
  return { ...row, amount: toMoney(row.amount, row.currency), from: row.fromDate };
}

/** Someone who has left may still be owed money, or owe it, so they need not be active. */
export async function assertMayHaveRate(db: Db, kind: MoneyKind, personId: string): Promise<void> {
  const person = await db
    .selectFrom('users')
    .select(['name', 'roles'])
    .where('id', '=', personId)
    .executeTakeFirst();
  if (!person) throw badField('personId', msg('That person was not found.'));
  const fits = kind === 'FEE' ? hasRole(person, 'STUDENT') : hasRole(person, ...TEACHING_ROLES);
  if (fits) return;
  const part = kind === 'FEE' ? 'student' : 'teacher';
  throw badField(
    'personId',
    msg('{person} is not a {part, select, student {student} teacher {teacher} other {coordinator}}.', {
      person: person.name,
      part,
    }),
  );
}

async function assertBatchExists(db: Db, id: string): Promise<void> {
  await db
    .selectFrom('batches')
    .select('id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => badField('batchId', msg('That batch was not found.')));
}
