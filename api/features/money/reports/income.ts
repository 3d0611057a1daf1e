import { sql, type RawBuilder } from 'kysely';
import { msg, sayTo } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { badInput } from '../../../platform/refusals';
import { assertInOrder } from '../../batches';
import { toMoney } from '../amounts';
import type { IncomeQuery, IncomeRow } from './shapes';

const MAX_ROWS = 2000;

const GROUPINGS: Record<IncomeQuery['by'], { key: RawBuilder<unknown>; name: RawBuilder<unknown> }> = {
  MONTH: { key: sql`to_char(day, 'YYYY-MM')`, name: sql`key` },
  BATCH: { key: sql`batch_id`, name: sql`(select name from batches where id = key)` },
  TEACHER: { key: sql`teacher_id`, name: sql`(select name from users where id = key)` },
};

/** The lines of issued invoices, before tax, against those of pay statements, by the days that they count on. */
export async function readIncome(
  db: Db,
  actor: Actor,
  { from, until, by }: IncomeQuery,
): Promise<IncomeRow[]> {
  assertInOrder(from, until, 'until');
  const { key, name } = GROUPINGS[by];
  const { rows } = await sql<{
    key: string | null;
    name: string | null;
    currency: string;
    income: number;
    pay: number;
  }>`
    select *, ${name} as name from (
      select ${key} as key, currency,
        coalesce(sum(amount) filter (where kind = 'FEE'), 0) as income,
        coalesce(sum(amount) filter (where kind = 'PAY'), 0) as pay
      from money_lines where stands and day between ${from} and ${until}
      group by 1, 2
    ) as totals
    order by currency, key is null, name, key
    limit ${MAX_ROWS + 1}
  `.execute(db);
  if (rows.length > MAX_ROWS) {
    throw badInput(msg('That is over {limit, number} rows. Ask for fewer days.', { limit: MAX_ROWS }));
  }
  const unnamed = sayTo(actor, by === 'BATCH' ? msg('No batch') : msg('No teacher'));
  return rows.map(({ currency, income, pay, ...row }) => ({
    key: row.key,
    name: row.name ?? unnamed,
    income: toMoney(income, currency),
    pay: toMoney(pay, currency),
    margin: toMoney(income - pay, currency),
  }));
}
