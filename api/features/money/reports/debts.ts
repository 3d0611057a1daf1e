import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Db } from '../../../platform/db/database';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import { personAt } from '../../accounts';
import { toMoney, type Money } from '../amounts';
import type { PayerAccount } from '../payments/accounts';
import type { AgedTotals, AgedDebt } from './shapes';

type Ages = Record<keyof AgedTotals, number> & { currency: string };

/**
 * What is unpaid on each invoice, and what a payer owes on none: a refund of credit that has since gone, because its
 * payment was reversed or its invoice voided. That is due from the day of their last refund.
 */
const UNPAID = sql<PayerAccount>`(
  select payer_id, currency, due_date, total - paid as amount from invoices where status = 'ISSUED'
  union all
  select payer_id, currency, max(refunded_on), sum(spent) from (
    select payer_id, currency, null::date as refunded_on, least(paid, total) as spent
    from invoices where status in ('ISSUED', 'PAID')
    union all
    select payer_id, currency, case when amount < 0 then paid_on end, -amount from payments where reversed_on is null
  ) as entry
  group by payer_id, currency having sum(spent) > 0
)`.as('unpaid');

/** Adds up what is unpaid by how many days it is past due. */
function agesOn(today: string): AliasedRawBuilder<number, keyof AgedTotals>[] {
  const daysLate = sql`(${today}::date - due_date)`;
  const unpaid = (condition: RawBuilder<unknown>): RawBuilder<number> =>
    sql`coalesce(sum(amount) filter (where ${condition}), 0)`;
  return [
    unpaid(sql`${daysLate} <= 0`).as('notDue'),
    unpaid(sql`${daysLate} between 1 and 30`).as('upTo30'),
    unpaid(sql`${daysLate} between 31 and 60`).as('upTo60'),
    unpaid(sql`${daysLate} between 61 and 90`).as('upTo90'),
    unpaid(sql`${daysLate} > 90`).as('over90'),
    unpaid(sql`true`).as('total'),
  ];
}

/** One row for each payer and currency, the longest overdue first. */
export async function listAgedDebts(db: Db, today: string, page: PageQuery): Promise<Page<AgedDebt>> {
  const debts = db
    .selectFrom(UNPAID)
    .select(['payerId', 'currency', sql<string>`min(due_date)`.as('dueSince'), ...agesOn(today)])
    .groupBy(['payerId', 'currency']);
  const rows = db.selectFrom(debts.as('debts')).selectAll().select(personAt('debts.payerId').as('payer'));
  return mapPage(await readPage(rows, { by: ['dueSince', 'payerId', 'currency'] }, page), (row) => ({
    payer: row.payer,
    ...inMoney(row),
  }));
}

/** One row for each currency. */
export async function readAgedTotals(db: Db, today: string): Promise<AgedTotals[]> {
  const rows = await db
    .selectFrom(UNPAID)
    .select(['currency', ...agesOn(today)])
    .groupBy('currency')
    .orderBy('currency')
    .execute();
  return rows.map(inMoney);
}

function inMoney({ currency, notDue, upTo30, upTo60, upTo90, over90, total }: Ages): AgedTotals {
  const money = (units: number): Money => toMoney(units, currency);
  return {
    notDue: money(notDue),
    upTo30: money(upTo30),
    upTo60: money(upTo60),
    upTo90: money(upTo90),
    over90: money(over90),
    total: money(total),
  };
}
