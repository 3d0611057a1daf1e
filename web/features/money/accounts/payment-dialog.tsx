import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../../language/t';
import { DateField } from '../../../ui/form/date-fields';
import { TextField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { SearchSelectField } from '../../../ui/form/search-fields';
import { randomUuid } from '../../../ui/random-uuid';
import { formatMoney, type Money } from '../amount';
import { AmountFields, useUsualCurrency } from '../amount-fields';
import { useSchoolToday } from '../days';
import { useMoneyChoices } from '../use-money-choices';
import { useSaved } from '../use-saved';
import { usePaymentRecordMutation, useRefundRecordMutation } from './accounts.generated';

interface PaymentDialogProps {
  /** Without one, the form asks. */
  payerId?: string;
  invoiceId?: string;
  suggested?: Money;
  isRefund?: boolean;
  onClose: () => void;
}

export function PaymentDialog(props: PaymentDialogProps): ReactElement {
  const { payerId = '', invoiceId, isRefund, onClose } = props;
  // Both last as long as the dialog: a retry records nothing twice, and a live update changes no amount unseen.
  const [id] = useState(randomUuid);
  const [suggested] = useState(props.suggested);
  const usualCurrency = useUsualCurrency();
  const start = {
    payerId,
    amount: suggested?.amount ?? '',
    currency: suggested?.currency ?? usualCurrency,
    paidOn: useSchoolToday(),
    note: '',
  };
  const form = useForm({ values: start });
  const { control } = form;
  const [recordPayment] = usePaymentRecordMutation();
  const [recordRefund] = useRefundRecordMutation();
  const saved = useSaved();

  async function submit(values: typeof start): Promise<void> {
    if (isRefund) await recordRefund({ variables: { ...values, id } });
    else await recordPayment({ variables: { ...values, id, invoiceId } });
    const amount = formatMoney(values);
    saved(
      isRefund ? t('Refund of {amount} recorded', { amount }) : t('Payment of {amount} recorded', { amount }),
    );
  }

  const order = invoiceId
    ? t('It pays this invoice, then the oldest.')
    : t('It pays the oldest invoice first.');
  return (
    <FormDialog
      title={isRefund ? t('Record a refund') : t('Record a payment')}
      submitLabel={t('Record')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <SearchSelectField
        {...useMoneyChoices('PAYER', payerId)}
        control={control}
        name="payerId"
        label={t('Payer')}
        placeholder={t('Search by payer or student…')}
        disabled={payerId !== ''}
        required
      />
      <AmountFields
        control={control}
        help={isRefund ? t('Up to their credit.') : `${order} ${t('The rest is credit.')}`}
        autoFocus={payerId !== ''}
        fixedCurrency={invoiceId !== undefined}
      />
      <div className="field-row">
        <DateField control={control} name="paidOn" label={t('Paid on')} required />
        <TextField control={control} name="note" label={t('Reference')} help={t('The payer sees it.')} />
      </div>
    </FormDialog>
  );
}
