import type { ReactElement } from 'react';
import type { PersonSectionProps } from '../../../feature';
import { t } from '../../../language/t';
import { Empty, Loaded, Skeleton } from '../../../ui/feedback/loaded';
import { formatDay } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Section } from '../../../ui/layout/page';
import { Item, ItemList } from '../../../ui/lists/item-list';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Amount } from '../amount';
import { InvoiceTag, invoiceTitle } from './invoice-items';
import { useInvoicesQuery } from './invoice-list.generated';

const PAGE_SIZE = 6;

/** The invoices that have a line for a student, or that a guardian is to pay. */
export function PersonInvoices({ person }: PersonSectionProps): ReactElement {
  const isStudent = person.roles.includes('STUDENT');
  const paging = usePaging(PAGE_SIZE, 'invoicesAfter');
  const query = useInvoicesQuery({
    variables: { ...(isStudent ? { studentId: person.id } : { payerId: person.id }), ...paging.variables },
  });
  const payerId = query.data?.invoices.nodes[0]?.payer.id;

  return (
    <Section
      flush
      className="money-card"
      title={t('Invoices')}
      actions={
        <>
          {isStudent && (
            <LinkButton size="small" to={`/money/rates?personId=${person.id}`} text={t('Fees')} />
          )}
          {payerId && <LinkButton size="small" to={`/money/payers/${payerId}`} text={t('Statement')} />}
        </>
      }
    >
      <Loaded query={query} keepPrevious skeleton={<Skeleton rows={2} />}>
        {({ invoices }) => (
          <>
            {invoices.totalCount === 0 && <Empty title={t('No invoices yet')} />}
            <ItemList>
              {invoices.nodes.map((invoice) => (
                <Item
                  key={invoice.id}
                  to={`/invoices/${invoice.id}`}
                  title={invoiceTitle(invoice)}
                  detail={t('{date}, to {payer}', {
                    date: formatDay(invoice.issueDate ?? invoice.through),
                    payer: invoice.payerName,
                  })}
                  end={
                    <>
                      <Amount of={invoice.total} />
                      <InvoiceTag invoice={invoice} />
                    </>
                  }
                />
              ))}
            </ItemList>
            <Pager paging={paging} of={invoices} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
