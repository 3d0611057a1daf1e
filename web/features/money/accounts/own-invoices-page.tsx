import type { ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Page } from '../../../ui/layout/page';
import { AccountStatement } from './account-statement';

export function OwnInvoicesPage(): ReactElement {
  return (
    <Page title={t('Invoices')} layout="narrow">
      <AccountStatement payerId={useViewer().id} />
    </Page>
  );
}
