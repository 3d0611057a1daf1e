import type { Selectable } from 'kysely';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Tables } from '../../../platform/db/tables';
import { groupBy } from '../../../platform/group-by';
import type { MoneyKind } from '../tables';

export type RateRow = Selectable<Tables['moneyRates']>;

/** The rates of one kind that could apply to some people. */
export class RateBook {
  private readonly byScope: Map<string, RateRow[]>;

  /** `rates` are the newest first. */
  private constructor(readonly rates: readonly RateRow[]) {
    this.byScope = groupBy(rates, (rate) => scopeOf(rate.personId, rate.batchId));
  }

  static async read(db: Db, kind: MoneyKind, personIds: readonly string[]): Promise<RateBook> {
    const rates = await db
      .selectFrom('moneyRates')
      .selectAll()
      .where('kind', '=', kind)
      .where((where) => where.or([where('personId', 'is', null), isAnyOf('personId', personIds)]))
      .orderBy('fromDate', 'desc')
      .execute();
    return new RateBook(rates);
  }

  /** The most specific rate in force on a day: the person's in the batch, the person's, the batch's, the school's. */
  rateFor(personId: string, batchId: string, day: string): RateRow | undefined {
    const scopes = [
      scopeOf(personId, batchId),
      scopeOf(personId, null),
      scopeOf(null, batchId),
      scopeOf(null, null),
    ];
    for (const scope of scopes) {
      const rate = this.byScope.get(scope)?.find(({ fromDate }) => fromDate <= day);
      if (rate) return rate;
    }
    return undefined;
  }
}

function scopeOf(personId: string | null, batchId: string | null): string {
  return `${personId} ${batchId}`;
}
