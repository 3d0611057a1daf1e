import { useState, type ReactElement } from 'react';
import { formatNumber } from '../../../language/formats';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { Page } from '../../../ui/layout/page';
import { ViewTabs } from '../../../ui/layout/view-tabs';
import { FilterBar, SearchFilter, useUrlFilters } from '../../../ui/lists/filters';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { Table } from '../../../ui/lists/table';
import { ThreadStateTag } from './group-actions';
import { PausedGroups } from './paused-groups';
import { ReportList } from './report-list';
import { useReviewCounts } from './review-counts';
import { useReviewableThreadsQuery } from './review.generated';

export function ReviewPage(): ReactElement {
  const counts = useReviewCounts();
  // It opens on what the menu has counted. Decided once, so that settling the last does not change the tab.
  const [firstView] = useState(counts?.pausedGroupCount && !counts.openReportCount ? 'paused' : 'open');
  const filters = useUrlFilters({ view: '' });
  const view = filters.values.view || firstView;
  const tabs = [
    { value: 'open', label: t('Reports', { context: 'of chat messages' }), count: counts?.openReportCount },
    { value: 'paused', label: t('Needs an adult'), count: counts?.pausedGroupCount },
    { value: 'settled', label: t('Settled') },
    { value: 'threads', label: t('Chats with students') },
  ];

  return (
    <Page
      title={t('Chat review')}
      layout="narrow"
      description={t('Whatever you open here is recorded in the audit log.')}
    >
      <ViewTabs label={t('Chat review')} tabs={tabs} {...filters.bind('view')} value={view} />
      <View name={view} />
    </Page>
  );
}

function View({ name }: { name: string }): ReactElement {
  if (name === 'threads') return <ThreadTable />;
  if (name === 'paused') return <PausedGroups />;
  return <ReportList settled={name === 'settled'} />;
}

function ThreadTable(): ReactElement {
  const filters = useUrlFilters({ search: '' });
  const paging = usePaging();
  const format = useFormat();
  const query = useReviewableThreadsQuery({ variables: { ...filters.values, ...paging.variables } });

  return (
    <>
      <FilterBar filters={filters}>
        <SearchFilter label={t('Search by member or group')} {...filters.bind('search')} />
      </FilterBar>
      <Loaded query={query} keepPrevious>
        {({ reviewableThreads }) => (
          <>
            <Table
              label={t('Chats with students')}
              rows={reviewableThreads.nodes}
              rowKey={(thread) => thread.id}
              rowLink={(thread) => `/chat-review/${thread.id}`}
              columns={[
                { header: t('Chat'), cell: (thread) => <bdi>{thread.title}</bdi> },
                {
                  header: t('Kind'),
                  cell: (thread) => (
                    <span className="row">
                      {thread.isGroup
                        ? t('Group, {count, plural, one {# member} other {# members}}', {
                            count: thread.participantCount,
                          })
                        : t('Direct')}
                      <ThreadStateTag thread={thread} />
                    </span>
                  ),
                },
                {
                  header: t('Messages'),
                  kind: 'number',
                  cell: (thread) => formatNumber(thread.lastSeq),
                },
                { header: t('Last message'), cell: (thread) => format.dateTime(thread.activeAt) },
              ]}
              empty={
                <Empty
                  title={filters.active ? t('No chat matches') : t('No chat with a student has begun yet')}
                />
              }
            />
            <Pager paging={paging} of={reviewableThreads} />
          </>
        )}
      </Loaded>
    </>
  );
}
