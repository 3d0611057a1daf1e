import type { ReactElement } from 'react';
import type { InvoiceStatus } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatDay } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
import { FilterBar, SearchFilter, SelectFilter, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table, type Column } from '../../../ui/lists/table';
import { Amount } from '../amount';
import { ExportMenu } from '../export-menu';
import { Toolbar } from '../toolbar';
import { InvoiceTag, invoiceTitle } from './invoice-items';
import { useInvoicesQuery, type ListedInvoiceFragment } from './invoice-list.generated';

const STATES: { value: string; label: string; filter: { status?: InvoiceStatus; overdue?: boolean } }[] = [
  { value: 'draft', label: t('Drafts'), filter: { status: 'DRAFT' } },
  { value: 'unpaid', label: t('Unpaid'), filter: { status: 'ISSUED' } },
  { value: 'overdue', label: t('Overdue'), filter: { overdue: true } },
  { value: 'paid', label: t('Paid'), filter: { status: 'PAID' } },
  { value: 'void', label: t('Void'), filter: { status: 'VOID' } },
];

const COLUMNS: Column<ListedInvoiceFragment>[] = [
  { header: t('Invoice'), cell: (invoice) => <span className="nowrap">{invoiceTitle(invoice)}</span> },
  { header: t('Payer'), cell: (invoice) => invoice.payerName },
  { header: t('Issued'), wideOnly: true, cell: ({ issueDate }) => issueDate && formatDay(issueDate) },
  { header: t('Due'), cell: ({ dueDate }) => dueDate && formatDay(dueDate) },
  { header: t('Total'), kind: 'number', cell: ({ total }) => <Amount of={total} /> },
  {
    header: t('To pay'),
    kind: 'number',
    cell: ({ status, due }) => status === 'ISSUED' && <Amount of={due} />,
  },
  { header: t('Status'), cell: (invoice) => <InvoiceTag invoice={invoice} /> },
];

export function InvoicesTab(): ReactElement {
  const filters = useUrlFilters({ search: '', state: '' });
  const { search, state } = filters.values;
  const filter = { search, ...STATES.find(({ value }) => value === state)?.filter };
  const paging = usePaging();
  const query = useInvoicesQuery({ variables: { ...filter, ...paging.variables } });

  const empty = filters.active ? (
    <Empty title={t('No invoice matches')} />
  ) : (
    <Empty title={t('No invoices yet')} action={<LinkButton to="/money" text={t('Start a month end')} />} />
  );

  return (
    <>
      <Toolbar actions={<ExportMenu tables={{ [t('Invoices')]: { table: 'invoices', ...filter } }} />}>
        <FilterBar filters={filters}>
          <SearchFilter label={t('Search by payer or number')} {...filters.bind('search')} />
          <SelectFilter
            label={t('Status')}
            all={t('All invoices')}
            options={STATES}
            {...filters.bind('state')}
          />
        </FilterBar>
      </Toolbar>
      <Loaded query={query} keepPrevious>
        {({ invoices }) => (
          <>
            <Table
              label={t('Invoices')}
              rows={invoices.nodes}
              rowKey={({ id }) => id}
              rowLink={({ id }) => `/invoices/${id}`}
              columns={COLUMNS}
              empty={empty}
            />
            <Pager paging={paging} of={invoices} />
          </>
        )}
      </Loaded>
    </>
  );
}
