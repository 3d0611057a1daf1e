import type { ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { Page } from '../../../ui/layout/page';
import { AccountStatement } from './account-statement';

export function OwnInvoicesPage(): ReactElement {
  return (
    <Page title="Invoices" layout="narrow">
      <AccountStatement payerId={useViewer().id} />
    </Page>
  );
}
