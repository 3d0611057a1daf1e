import type { ComponentType, ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { t } from '../../language/t';
import { useNavigateAtOnce } from '../../ui/hooks/use-navigate-at-once';
import { Page } from '../../ui/layout/page';
import { ViewTabs } from '../../ui/layout/view-tabs';
import { PaymentsTab } from './accounts/payments-tab';
import { InvoicesTab } from './invoices/invoices-tab';
import { MonthEndTab } from './month-end/month-end-tab';
import { PayTab } from './pay/pay-tab';
import { ManualLinesTab } from './rates/manual-lines-tab';
import { RatesTab } from './rates/rates-tab';
import { DebtsTab } from './reports/debts-tab';
import { IncomeTab } from './reports/income-tab';
import { SettingsTab } from './settings-tab';

const TABS: { value: string; label: string; Content: ComponentType }[] = [
  { value: 'month-end', label: t('Month end'), Content: MonthEndTab },
  { value: 'invoices', label: t('Invoices'), Content: InvoicesTab },
  { value: 'payments', label: t('Payments'), Content: PaymentsTab },
  { value: 'debts', label: t('Debts'), Content: DebtsTab },
  { value: 'pay', label: t('Pay statements'), Content: PayTab },
  { value: 'income', label: t('Income'), Content: IncomeTab },
  { value: 'rates', label: t('Rates'), Content: RatesTab },
  { value: 'manual-lines', label: t('Manual lines'), Content: ManualLinesTab },
  { value: 'settings', label: t('Settings'), Content: SettingsTab },
];

export function MoneyPage(): ReactElement {
  const { tab = 'month-end' } = useParams();
  const navigate = useNavigateAtOnce();
  const current = TABS.find(({ value }) => value === tab);
  if (!current) return <Navigate replace to="/money" />;

  return (
    <Page title={t('Money')}>
      <ViewTabs label={t('Money')} tabs={TABS} value={tab} onChange={(next) => navigate(`/money/${next}`)} />
      <current.Content />
    </Page>
  );
}
