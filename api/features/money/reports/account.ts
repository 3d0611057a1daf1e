import { sql } from 'kysely';
import { joined, msg, sayTo, type Text } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import { toMoney } from '../amounts';
import { assertMayReadAccount } from '../payments/accounts';
import type { AccountEntry } from './shapes';

type Row = Omit<AccountEntry, 'amount' | 'balance' | 'description'> & {
  number: number | null;
  creditNote: number | null;
  note: string | null;
  currency: string;
  amount: number;
  balance: number;
  position: number;
};

/** A payer's invoices, credit notes, payments and refunds, the latest first, each with the balance in its currency after it. */
export async function listAccountEntries(
  db: Db,
  actor: Actor,
  { payerId, ...page }: PageQuery & { payerId: string },
): Promise<Page<AccountEntry>> {
  assertMayReadAccount(actor, payerId);
  const entries = sql<Row>`(
    select *, row_number() over in_order as position, sum(amount) over (partition by currency order by day, rank, tiebreak) as balance,
      exists (select from payments where id = payment_id and reversed_on is not null) as is_reversed
    from (
      select issue_date as day, 1 as rank, lpad(number::text, 10, '0') as tiebreak, 'INVOICE' as kind,
        number, null::int as credit_note, null::text as note, id as invoice_id, null::uuid as payment_id, currency, total as amount
      from invoices where payer_id = ${payerId} and status <> 'DRAFT'
      union all
      select voided_on, 2, lpad(number::text, 10, '0'), 'CREDIT_NOTE', number, credit_note_number, null,
        id, null, currency, -total
      from invoices where payer_id = ${payerId} and status = 'VOID'
      union all
      select paid_on, 3, recorded_at::text || id, case when amount > 0 then 'PAYMENT' else 'REFUND' end,
        null, null, note, invoice_id, id, currency, -amount
      from payments where payer_id = ${payerId}
      union all
      select greatest(reversed_on, paid_on), 4, recorded_at::text || id, 'REVERSAL', null, null, reversal_reason,
        invoice_id, id, currency, amount
      from payments where payer_id = ${payerId} and reversed_on is not null
    ) as entry
    window in_order as (order by day, rank, tiebreak)
  )`;
  const rows = await readPage(
    db.selectFrom(entries.as('entries')).selectAll(),
    { by: ['position'], descending: true },
    page,
  );
  return mapPage(rows, (row) => ({
    ...row,
    description: sayTo(actor, describe(row)),
    amount: toMoney(row.amount, row.currency),
    balance: toMoney(row.balance, row.currency),
  }));
}

function describe({ kind, number, creditNote, note }: Row): Text {
  switch (kind) {
    case 'INVOICE':
      return msg('Invoice {number}', { number });
    case 'CREDIT_NOTE':
      return msg('Credit note {creditNote} for invoice {number}', { creditNote, number });
    case 'PAYMENT':
      return joined([msg('Payment'), note], ': ');
    case 'REFUND':
      return joined([msg('Refund'), note], ': ');
    case 'REVERSAL':
      return msg('Reversed: {reason}', { reason: note });
  }
}
