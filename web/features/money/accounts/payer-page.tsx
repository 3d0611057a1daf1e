import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { t } from '../../../language/t';
import { Page } from '../../../ui/layout/page';
import { RecordPage } from '../../../ui/layout/record-page';
import { isNegative, isZero, withoutSign } from '../amount';
import { ExportMenu } from '../export-menu';
import { useMoneyChoicesQuery } from '../money.generated';
import { AccountStatement } from './account-statement';
import { usePayerBalanceQuery } from './accounts.generated';
import { PaymentDialog } from './payment-dialog';

const BACK = { to: '/money/payments', label: t('Payments') };

/** A family's statement, for those who manage money. */
export function PayerPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useMoneyChoicesQuery({ variables: { kind: 'PAYER', id } });
  return (
    <RecordPage
      kind={t('Payer')}
      notFound={t('This payer was not found')}
      query={query}
      record={query.data?.moneyChoices[0]}
      back={BACK}
    >
      {({ name, paysFor }) => (
        <Page
          title={name}
          description={paysFor && t('Pays for {paysFor}', { paysFor })}
          layout="narrow"
          back={BACK}
          actions={<PayerActions payerId={id} />}
        >
          <AccountStatement payerId={id} />
        </Page>
      )}
    </RecordPage>
  );
}

function PayerActions({ payerId }: { payerId: string }): ReactElement {
  const balances = usePayerBalanceQuery({ variables: { payerId } }).data?.balance ?? [];
  const credit = balances.find(isNegative);
  const debt = balances.find((balance) => !isNegative(balance) && !isZero(balance));
  const [open, setOpen] = useState<'payment' | 'refund'>();

  return (
    <>
      <ExportMenu tables={{ [t('Statement')]: { table: 'account', payerId } }} />
      {credit && <Button text={t('Record a refund')} onClick={() => setOpen('refund')} />}
      <Button intent="primary" text={t('Record a payment')} onClick={() => setOpen('payment')} />
      {open && (
        <PaymentDialog
          payerId={payerId}
          isRefund={open === 'refund'}
          suggested={open === 'refund' ? credit && withoutSign(credit) : debt}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
