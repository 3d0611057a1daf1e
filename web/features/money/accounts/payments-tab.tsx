import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '../../../language/t';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatDay } from '../../../ui/format';
import { SearchSelect } from '../../../ui/inputs/search-select';
import { FilterBar } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table, type Column } from '../../../ui/lists/table';
import { Amount, isNegative } from '../amount';
import { ExportMenu } from '../export-menu';
import { Toolbar } from '../toolbar';
import { useMoneyChoices } from '../use-money-choices';
import { usePaymentsQuery, type ListedPaymentFragment } from './accounts.generated';
import { PaymentDialog } from './payment-dialog';
import { ReverseButton } from './reverse-button';

const COLUMNS: Column<ListedPaymentFragment>[] = [
  { header: t('Payer'), cell: ({ payer }) => payer.name },
  { header: t('Day'), cell: ({ paidOn }) => formatDay(paidOn) },
  { header: t('Reference'), cell: ({ note }) => note },
  { header: t('Amount'), kind: 'number', cell: ({ amount }) => <Amount of={amount} /> },
  { header: t('Status'), cell: (payment) => <PaymentTag payment={payment} /> },
  {
    header: t('Actions'),
    kind: 'actions',
    cell: ({ id, amount, paidOn, reversedOn }) =>
      !reversedOn && <ReverseButton paymentId={id} amount={amount} day={paidOn} />,
  },
];

function PaymentTag({ payment }: { payment: ListedPaymentFragment }): ReactElement {
  if (payment.reversedOn) return <StatusTag>{t('Reversed')}</StatusTag>;
  if (isNegative(payment.amount)) return <StatusTag tone="violet">{t('Refunded')}</StatusTag>;
  return <StatusTag tone="success">{t('Received')}</StatusTag>;
}

export function PaymentsTab(): ReactElement {
  const paging = usePaging();
  const query = usePaymentsQuery({ variables: paging.variables });
  const navigate = useNavigate();
  const [recording, setRecording] = useState(false);

  const actions = (
    <>
      <ExportMenu tables={{ [t('Payments')]: { table: 'payments' } }} />
      <Button intent="primary" text={t('Record a payment')} onClick={() => setRecording(true)} />
    </>
  );

  return (
    <>
      <Toolbar actions={actions}>
        <FilterBar>
          <SearchSelect
            {...useMoneyChoices('PAYER')}
            label={t('Find a family')}
            value=""
            onChange={(id) => void navigate(`/money/payers/${id}`)}
          />
        </FilterBar>
      </Toolbar>
      <Loaded query={query} keepPrevious>
        {({ payments }) => (
          <>
            <Table
              label={t('Payments')}
              rows={payments.nodes}
              rowKey={({ id }) => id}
              rowLink={({ payer }) => `/money/payers/${payer.id}`}
              columns={COLUMNS}
              empty={
                <Empty title={t('No payments yet')}>
                  {t('Record each one as it reaches the bank, even in advance.')}
                </Empty>
              }
            />
            <Pager paging={paging} of={payments} />
          </>
        )}
      </Loaded>
      {recording && <PaymentDialog onClose={() => setRecording(false)} />}
    </>
  );
}
