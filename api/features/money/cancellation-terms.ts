import { sql, type RawBuilder } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import type { MoneyKind } from './tables';

/** Call it before the settings change, with the notice that has held until now. */
export async function keepCancellationTerms(tx: Transaction, noticeHours: number): Promise<void> {
  await sql`
    insert into past_cancellation_terms (ended_at, notice_hours, charged, paid)
    select ${tx.now}, ${noticeHours}, charge_late_cancellations, pay_late_cancellations from money_settings
    on conflict do nothing
  `.execute(tx.db);
}

export async function keepTermsOfOldNotice(
  tx: Transaction,
  { before, after }: Facts['SchoolChanged'],
): Promise<void> {
  if (before.noticeHours !== after.noticeHours) await keepCancellationTerms(tx, before.noticeHours);
}

/** For a row of `meetings`. A cancellation that was free when it was made stays free under stricter terms. */
export function wasFreeWhenCancelled(kind: MoneyKind): RawBuilder<boolean> {
  const switchedOn = sql.ref(kind === 'FEE' ? 'terms.charged' : 'terms.paid');
  return sql`coalesce((
    select not ${switchedOn} or meetings.cancelled_at <= meetings.starts_at - make_interval(hours => terms.notice_hours)
    from past_cancellation_terms as terms
    where terms.ended_at > meetings.cancelled_at
    order by terms.ended_at limit 1
  ), false)`;
}
