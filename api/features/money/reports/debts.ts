import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Db } from '../../../platform/db/database';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import { personAt } from '../../accounts';
import { toMoney, type Money } from '../amounts';
import type { AgedTotals, AgedDebt } from './shapes';

type Ages = Record<keyof AgedTotals, number> & { currency: string };

/** What is unpaid on issued invoices, by how many days it is past due. */
function agesOn(today: string): AliasedRawBuilder<number, keyof AgedTotals>[] {
  const daysLate = sql`(${today}::date - due_date)`;
  const unpaid = (condition: RawBuilder<unknown>): RawBuilder<number> =>
    sql`coalesce(sum(total - paid) filter (where ${condition}), 0)`;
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
    .selectFrom('invoices')
    .select(['payerId', 'currency', sql<string>`min(due_date)`.as('dueSince'), ...agesOn(today)])
    .where('status', '=', 'ISSUED')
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
    .selectFrom('invoices')
    .select(['currency', ...agesOn(today)])
    .where('status', '=', 'ISSUED')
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
