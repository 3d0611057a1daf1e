import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Figures } from '../../../ui/display/facts';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Amount, formatMoney, isNegative, isZero, withoutSign, type Money } from '../amount';
import { DueInvoices } from '../invoices/invoice-items';
import { useInvoicesQuery } from '../invoices/invoice-list.generated';
import {
  useAccountEntriesQuery,
  usePayerBalanceQuery,
  type AccountEntryFragment,
} from './accounts.generated';
import { ReverseButton } from './reverse-button';

/** A payer's balance, unpaid invoices and history: the same for them and for the school. */
export function AccountStatement({ payerId }: { payerId: string }): ReactElement {
  const balances = usePayerBalanceQuery({ variables: { payerId } }).data?.balance ?? [];
  const unpaid = useInvoicesQuery({ variables: { payerId, status: 'ISSUED' } }).data?.invoices.nodes ?? [];
  const paging = usePaging();
  const query = useAccountEntriesQuery({ variables: { payerId, ...paging.variables } });

  return (
    <>
      {balances.length > 0 && <Figures figures={Object.fromEntries(balances.map(balanceFigure))} />}
      {unpaid.length > 0 && (
        <Section flush title={t('To pay')}>
          <DueInvoices invoices={unpaid} />
        </Section>
      )}
      <Loaded query={query} keepPrevious>
        {({ accountEntries: entries }) => (
          <>
            <Section flush title={t('Statement')}>
              {entries.totalCount === 0 && (
                <Empty title={t('No invoices or payments')}>
                  {t('Invoices go to whoever pays for a student.')}
                </Empty>
              )}
              <ItemList>
                {entries.nodes.map((entry) => (
                  <Entry key={`${entry.kind} ${entry.paymentId ?? entry.invoiceId}`} entry={entry} />
                ))}
              </ItemList>
            </Section>
            <Pager paging={paging} of={entries} />
          </>
        )}
      </Loaded>
    </>
  );
}

function balanceFigure(balance: Money): [string, ReactElement | string] {
  const { currency } = balance;
  const label = isNegative(balance)
    ? t('Credit in {currency}', { currency })
    : t('Owed in {currency}', { currency });
  return [label, isZero(balance) ? t('Nothing') : <Amount key={label} of={withoutSign(balance)} />];
}

function Entry({ entry }: { entry: AccountEntryFragment }): ReactElement {
  const { kind, day, description, invoiceId, paymentId, isReversed, amount, balance } = entry;
  const format = useFormat();
  const mayReverse = useViewer().can('MONEY_MANAGE') && !isReversed;
  const isUndone = isReversed && kind !== 'REVERSAL';
  const after = isNegative(balance) ? t('Credit') : t('Balance');
  return (
    <Item
      title={
        paymentId ? (
          <span className={isUndone ? 'money-reversed' : undefined}>{description}</span>
        ) : (
          <Link to={`/invoices/${invoiceId}`}>{description}</Link>
        )
      }
      detail={`${format.day(day)} · ${after}\u00A0${formatMoney(withoutSign(balance))}`}
      end={
        <>
          {paymentId && mayReverse && <ReverseButton paymentId={paymentId} amount={amount} day={day} />}
          <Amount of={amount} />
        </>
      }
    />
  );
}
