import type { ReactElement } from 'react';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { formatCount, useFormat } from '../../../ui/format';
import { Page } from '../../../ui/layout/page';
import { ViewTabs } from '../../../ui/layout/view-tabs';
import { FilterBar, SearchFilter, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table } from '../../../ui/lists/table';
import { ReportList } from './report-list';
import { useReviewableThreadsQuery } from './review.generated';
import { useOpenReportCount } from './use-open-report-count';

export function ReviewPage(): ReactElement {
  const filters = useUrlFilters({ view: 'open' });
  const { view } = filters.values;
  const tabs = [
    { value: 'open', label: 'Reports', count: useOpenReportCount() },
    { value: 'settled', label: 'Settled' },
    { value: 'threads', label: 'Chats with students' },
  ];

  return (
    <Page
      title="Chat review"
      layout="narrow"
      description="Whatever you open here is recorded in the audit log."
    >
      <ViewTabs label="Chat review" tabs={tabs} {...filters.bind('view')} />
      {view === 'threads' ? <ThreadTable /> : <ReportList settled={view === 'settled'} />}
    </Page>
  );
}

function ThreadTable(): ReactElement {
  const filters = useUrlFilters({ search: '' });
  const paging = usePaging();
  const format = useFormat();
  const query = useReviewableThreadsQuery({ variables: { ...filters.values, ...paging.variables } });

  return (
    <>
      <FilterBar filters={filters}>
        <SearchFilter label="Search by member or group" {...filters.bind('search')} />
      </FilterBar>
      <Loaded query={query} keepPrevious>
        {({ reviewableThreads }) => (
          <>
            <Table
              label="Chats with students"
              rows={reviewableThreads.nodes}
              rowKey={(thread) => thread.id}
              rowLink={(thread) => `/chat-review/${thread.id}`}
              columns={[
                { header: 'Chat', cell: (thread) => <bdi>{thread.title}</bdi> },
                {
                  header: 'Kind',
                  cell: (thread) =>
                    thread.isGroup ? `Group, ${formatCount(thread.participantCount, 'member')}` : 'Direct',
                },
                { header: 'Messages', kind: 'number', cell: (thread) => thread.lastSeq.toLocaleString('en') },
                { header: 'Last message', cell: (thread) => format.dateTime(thread.activeAt) },
              ]}
              empty={
                <Empty title={filters.active ? 'No chat matches' : 'No chat with a student has begun yet'} />
              }
            />
            <Pager paging={paging} of={reviewableThreads} />
          </>
        )}
      </Loaded>
    </>
  );
}
