import { Button, MenuItem } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { MoreMenu } from '../../../ui/inputs/more-menu';
import { PaymentDialog } from '../accounts/payment-dialog';
import { formatMoney } from '../amount';
import { ReasonDialog } from '../reason-dialog';
import { useSaved } from '../use-saved';
import type { ListedInvoiceFragment } from './invoice-list.generated';
import { useInvoiceIssueMutation, useInvoiceVoidMutation } from './invoice.generated';

/** What someone who manages money can do with an invoice, as it stands. */
export function InvoiceActions({ invoice }: { invoice: ListedInvoiceFragment }): ReactElement {
  const { id, status, number, payer, payerName, total, due } = invoice;
  const [open, setOpen] = useState<'payment' | 'void'>();
  const close = (): void => setOpen(undefined);
  const [issueDraft] = useInvoiceIssueMutation({ variables: { id } });
  const [voidInvoice] = useInvoiceVoidMutation();
  const confirm = useConfirm();
  const saved = useSaved();

  async function issue(): Promise<void> {
    const confirmed = await confirm({
      title: t('Issue this invoice?'),
      message: t('{payerName} is billed {total} and mailed the PDF. After that it can only be voided.', {
        payerName,
        total: formatMoney(total),
      }),
      confirmLabel: t('Issue'),
    });
    if (!confirmed) return;
    const { data } = await issueDraft();
    saved(t('Invoice {number} issued', { number: data?.invoiceIssue.number }));
  }

  async function cancel(reason: string): Promise<void> {
    await voidInvoice({ variables: { id, reason } });
    saved(t('Invoice {number} voided', { number }));
  }

  return (
    <>
      {status === 'DRAFT' && <Button intent="primary" text={t('Issue')} onClick={issue} />}
      {status === 'ISSUED' && (
        <Button intent="primary" text={t('Record a payment')} onClick={() => setOpen('payment')} />
      )}
      {(status === 'ISSUED' || status === 'PAID') && (
        <MoreMenu label={t('More actions')}>
          <MenuItem text={t('Void', { context: 'action' })} intent="danger" onClick={() => setOpen('void')} />
        </MoreMenu>
      )}
      {open === 'payment' && (
        <PaymentDialog payerId={payer.id} invoiceId={id} suggested={due} onClose={close} />
      )}
      {open === 'void' && (
        <ReasonDialog
          title={t('Void invoice {number}', { number })}
          submitLabel={t('Void', { context: 'action' })}
          onSubmit={cancel}
          onClose={close}
        >
          {t(
            '{payerName} is mailed a credit note for {total}, and keeps as credit whatever they paid. The lines return at the next draft, unless you mend what they came from. This cannot be undone.',
            { payerName, total: formatMoney(total) },
          )}
        </ReasonDialog>
      )}
    </>
  );
}
