import { Button, MenuItem } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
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
      title: 'Issue this invoice?',
      message: `${payerName} is billed ${formatMoney(total)} and mailed the PDF. After that it can only be voided.`,
      confirmLabel: 'Issue',
    });
    if (!confirmed) return;
    const { data } = await issueDraft();
    saved(`Invoice ${data?.invoiceIssue.number} issued`);
  }

  async function cancel(reason: string): Promise<void> {
    await voidInvoice({ variables: { id, reason } });
    saved(`Invoice ${number} voided`);
  }

  return (
    <>
      {status === 'DRAFT' && <Button intent="primary" text="Issue" onClick={issue} />}
      {status === 'ISSUED' && (
        <Button intent="primary" text="Record a payment" onClick={() => setOpen('payment')} />
      )}
      {(status === 'ISSUED' || status === 'PAID') && (
        <MoreMenu label="More actions">
          <MenuItem text="Void" intent="danger" onClick={() => setOpen('void')} />
        </MoreMenu>
      )}
      {open === 'payment' && (
        <PaymentDialog payerId={payer.id} invoiceId={id} suggested={due} onClose={close} />
      )}
      {open === 'void' && (
        <ReasonDialog title={`Void invoice ${number}`} submitLabel="Void" onSubmit={cancel} onClose={close}>
          {payerName} is mailed a credit note for {formatMoney(total)}, and keeps as credit whatever they
          paid. The lines return at the next draft, unless you mend what they came from. This cannot be
          undone.
        </ReasonDialog>
      )}
    </>
  );
}
