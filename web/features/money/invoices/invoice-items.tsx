import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { StatusTag } from '../../../ui/display/status-tag';
import { useFormat } from '../../../ui/format';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { Amount } from '../amount';
import type { ListedInvoiceFragment } from './invoice-list.generated';

export function invoiceTitle({ number }: ListedInvoiceFragment): string {
  return number ? t('Invoice {number}', { number }) : t('Draft invoice');
}

export function InvoiceTag({ invoice }: { invoice: ListedInvoiceFragment }): ReactElement {
  const { status, overdue, due, total } = invoice;
  if (status === 'DRAFT') return <StatusTag>{t('Draft')}</StatusTag>;
  if (status === 'VOID') return <StatusTag>{t('Void')}</StatusTag>;
  if (status === 'PAID') return <StatusTag tone="success">{t('Paid')}</StatusTag>;
  if (overdue) return <StatusTag tone="danger">{t('Overdue')}</StatusTag>;
  return <StatusTag tone="warning">{due.amount === total.amount ? t('Unpaid') : t('Part paid')}</StatusTag>;
}

/** Unpaid invoices, each with what is left to pay. */
export function DueInvoices({ invoices }: { invoices: readonly ListedInvoiceFragment[] }): ReactElement {
  const format = useFormat();
  return (
    <ItemList>
      {invoices.map((invoice) => (
        <Item
          key={invoice.id}
          to={`/invoices/${invoice.id}`}
          title={<Amount of={invoice.due} />}
          detail={t('{invoice}, due {date}', {
            invoice: invoiceTitle(invoice),
            date: invoice.dueDate ? format.day(invoice.dueDate) : '',
          })}
          end={<InvoiceTag invoice={invoice} />}
        />
      ))}
    </ItemList>
  );
}
