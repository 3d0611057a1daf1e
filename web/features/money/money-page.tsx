import type { ComponentType, ReactElement } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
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
  { value: 'month-end', label: 'Month end', Content: MonthEndTab },
  { value: 'invoices', label: 'Invoices', Content: InvoicesTab },
  { value: 'payments', label: 'Payments', Content: PaymentsTab },
  { value: 'debts', label: 'Debts', Content: DebtsTab },
  { value: 'pay', label: 'Pay statements', Content: PayTab },
  { value: 'income', label: 'Income', Content: IncomeTab },
  { value: 'rates', label: 'Rates', Content: RatesTab },
  { value: 'manual-lines', label: 'Manual lines', Content: ManualLinesTab },
  { value: 'settings', label: 'Settings', Content: SettingsTab },
];

export function MoneyPage(): ReactElement {
  const { tab = 'month-end' } = useParams();
  const navigate = useNavigate();
  const current = TABS.find(({ value }) => value === tab);
  if (!current) return <Navigate replace to="/money" />;

  return (
    <Page title="Money">
      <ViewTabs label="Money" tabs={TABS} value={tab} onChange={(next) => void navigate(`/money/${next}`)} />
      <current.Content />
    </Page>
  );
}
