import { Button } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { download } from '../../../apollo/files';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Facts } from '../../../ui/display/facts';
import { Notice } from '../../../ui/feedback/notice';
import { useFormat } from '../../../ui/format';
import { Page, Section } from '../../../ui/layout/page';
import { RecordPage } from '../../../ui/layout/record-page';
import { Amount, isZero, type Money } from '../amount';
import { LinesTable } from '../lines-table';
import { InvoiceActions } from './invoice-actions';
import { InvoiceTag, invoiceTitle } from './invoice-items';
import { useInvoiceQuery, type ShownInvoiceFragment } from './invoice.generated';

export function InvoicePage(): ReactElement {
  const { id = '' } = useParams();
  const query = useInvoiceQuery({ variables: { id } });
  const invoice = query.data?.invoice;
  const manages = useViewer().can('MONEY_MANAGE');
  const back =
    invoice?.status === 'DRAFT'
      ? { to: `/money?through=${invoice.through}`, label: t('Month end') }
      : { to: manages ? '/money/invoices' : '/invoices', label: t('Invoices') };

  return (
    <RecordPage
      kind={t('Invoice')}
      notFound={t('This invoice was not found')}
      query={query}
      record={invoice}
      back={back}
    >
      {(shown) => (
        <Page
          title={invoiceTitle(shown)}
          tags={<InvoiceTag invoice={shown} />}
          back={back}
          actions={
            <>
              <Button
                icon={<DownloadIcon />}
                text="PDF"
                onClick={() => download(`/api/money/invoices/${id}/pdf`)}
              />
              {manages && <InvoiceActions invoice={shown} />}
            </>
          }
        >
          <InvoiceBody invoice={shown} manages={manages} />
        </Page>
      )}
    </RecordPage>
  );
}

function InvoiceBody({
  invoice,
  manages,
}: {
  invoice: ShownInvoiceFragment;
  manages: boolean;
}): ReactElement {
  const format = useFormat();
  const { id, status, payer, payerName, issueDate, dueDate, voidedOn, subtotal, tax, total } = invoice;
  const beforeTotal: Record<string, Money> = isZero(tax)
    ? {}
    : { [t('Subtotal')]: subtotal, [t('Tax {percent}%', { percent: invoice.taxPercent })]: tax };

  return (
    <>
      {voidedOn && (
        <Notice
          title={t('Cancelled by credit note {creditNoteNumber} on {date}', {
            creditNoteNumber: invoice.creditNoteNumber,
            date: format.day(voidedOn),
          })}
          action={
            <Button
              text={t('Credit note')}
              onClick={() => download(`/api/money/invoices/${id}/credit-note`)}
            />
          }
        >
          {invoice.voidReason}
        </Notice>
      )}
      <div className="columns">
        <Section flush>
          <LinesTable lines={invoice.lines} sums={{ ...beforeTotal, [t('Total')]: total }} />
        </Section>
        <div className="stack first-when-stacked">
          <Section>
            <Facts
              facts={{
                [t('To pay')]: status === 'ISSUED' && (
                  <strong>
                    <Amount of={invoice.due} />
                  </strong>
                ),
                [t('Due')]: dueDate && format.day(dueDate),
                [t('Issued')]: issueDate && format.day(issueDate),
                [t('Billed through')]: format.day(invoice.through),
                [t('Payer')]: manages ? <Link to={`/money/payers/${payer.id}`}>{payerName}</Link> : payerName,
              }}
            />
          </Section>
          {status === 'ISSUED' && invoice.howToPay && (
            <Section title={t('How to pay')}>
              <div className="prose">{invoice.howToPay}</div>
            </Section>
          )}
        </div>
      </div>
    </>
  );
}
