import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { formatDay } from '../../../ui/format';
import { formatMoney, withoutSign, type Money } from '../amount';
import { ReasonDialog } from '../reason-dialog';
import { useSaved } from '../use-saved';
import { usePaymentReverseMutation } from './accounts.generated';

interface ReverseButtonProps {
  paymentId: string;
  amount: Money;
  day: string;
}

export function ReverseButton({ paymentId, amount, day }: ReverseButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const [reverse] = usePaymentReverseMutation();
  const saved = useSaved();
  const title = t('Reverse {amount} of {date}', {
    amount: formatMoney(withoutSign(amount)),
    date: formatDay(day),
  });

  async function submit(reason: string): Promise<void> {
    await reverse({ variables: { id: paymentId, reason } });
    saved(t('Reversed'));
  }

  return (
    <>
      <Button
        size="small"
        variant="minimal"
        text={t('Reverse')}
        aria-label={title}
        onClick={() => setOpen(true)}
      />
      {open && (
        <ReasonDialog
          title={title}
          submitLabel={t('Reverse')}
          onSubmit={submit}
          onClose={() => setOpen(false)}
        >
          {t(
            'This is for an entry that was a mistake. It stays on the statement and counts for nothing. For money that you gave back, record a refund instead.',
          )}
        </ReasonDialog>
      )}
    </>
  );
}
