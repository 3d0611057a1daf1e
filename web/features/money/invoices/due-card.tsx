import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Section } from '../../../ui/layout/page';
import { DueInvoices } from './invoice-items';
import { useInvoicesQuery } from './invoice-list.generated';

const MOST_SHOWN = 5;

/** On a payer's Today, while something is unpaid. */
export function DueCard(): ReactElement | null {
  const { data } = useInvoicesQuery({
    variables: { payerId: useViewer().id, status: 'ISSUED', first: MOST_SHOWN },
    context: BACKGROUND,
  });
  if (!data?.invoices.totalCount) return null;
  return (
    <Section flush title={t('To pay')} actions={<Link to="/invoices">{t('All invoices')}</Link>}>
      <DueInvoices invoices={data.invoices.nodes} />
    </Section>
  );
}
