import type { ReactElement, ReactNode } from 'react';
import type { SummaryFilter, SummaryOrder } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { StatusTag } from '../../../ui/display/status-tag';
import { SummaryTag } from '../../../ui/display/summary-tag';
import { Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table, type Column } from '../../../ui/lists/table';
import type { SummaryLineFragment } from '../summary.generated';
import { useSummaryLinesQuery } from './lists.generated';

interface SummaryTableProps {
  filter: SummaryFilter;
  order: SummaryOrder;
  empty: ReactNode;
}

export function SummaryTable({ filter, order, empty }: SummaryTableProps): ReactElement {
  const format = useFormat();
  const paging = usePaging();
  const query = useSummaryLinesQuery({ variables: { filter, order, ...paging.variables } });

  const columns: Column<SummaryLineFragment>[] = [
    { header: t('Class'), cell: ({ meeting }) => meeting.name },
    { header: t('Batch'), cell: ({ meeting }) => meeting.batch.name },
    {
      header: t('When'),
      cell: ({ meeting }) => <span className="nowrap">{format.dateTime(meeting.start)}</span>,
    },
    { header: t('Minutes'), kind: 'number', cell: ({ minutes }) => minutes ?? '–' },
    {
      header: t('Status'),
      cell: (summary) => (
        <span className="row">
          <SummaryTag summary={summary} />
          {summary.overdue && <StatusTag tone="warning">{t('Overdue')}</StatusTag>}
        </span>
      ),
    },
  ];

  return (
    <Loaded query={query} keepPrevious>
      {({ summaries }) => (
        <>
          <Table
            label={t('Summaries')}
            rows={summaries.nodes}
            rowKey={({ id }) => id}
            rowLink={({ id }) => `/summaries/${id}`}
            {...{ columns, empty }}
          />
          <Pager paging={paging} of={summaries} />
        </>
      )}
    </Loaded>
  );
}
