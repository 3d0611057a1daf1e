import { TickCircleIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import type { SummaryFilter } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { LinkButton } from '../../../ui/inputs/link-button';
import { Page, Section } from '../../../ui/layout/page';
import { ViewTabs } from '../../../ui/layout/view-tabs';
import { FilterBar, useUrlFilters } from '../../../ui/lists/filters';
import { ItemList } from '../../../ui/lists/item-list';
import { NameFilter } from '../../../ui/lists/name-filter';
import { Pager, usePaging } from '../../../ui/lists/paging';
import { TO_WRITE, useCounts } from '../counts';
import { countOf, EVERY_STATUS, WAITING, WITH_TEACHER } from '../statuses';
import type { SummaryLineFragment } from '../summary.generated';
import { periodOfWeek, WeekFilter } from '../week-filter';
import { useSummaryLinesQuery } from './lists.generated';
import { SummaryTable } from './summary-table';
import { ToWriteItem } from './to-write-item';
import { UnsavedNotice } from './unsaved-notice';

const RECORDS = [
  { value: 'submitted', label: t('Submitted'), statuses: WAITING },
  { value: 'approved', label: t('Approved'), statuses: ['APPROVED' as const] },
  { value: 'all', label: t('All'), statuses: EVERY_STATUS },
];

export function TeacherPage(): ReactElement {
  const tab = useUrlFilters({ status: 'to-write' });
  const filters = useUrlFilters({ batch: '', week: '' });

  const { batch, week } = filters.values;
  const filter: SummaryFilter = { scope: 'TAUGHT', batchId: batch || undefined, period: periodOfWeek(week) };
  const counts = useCounts(filter);
  const toWrite = { ...filter, ...TO_WRITE };
  const record = RECORDS.find(({ value }) => value === tab.values.status);
  const tabs = [
    { value: 'to-write', label: t('To write'), count: countOf(useCounts(toWrite), WITH_TEACHER) },
    ...RECORDS.map(({ value, label, statuses }) => ({ value, label, count: countOf(counts, statuses) })),
  ];
  const noMatch = filters.active && <Empty title={t('Nothing matches these filters')} />;

  return (
    <Page
      title={t('Summaries')}
      description={t('One for each class that you teach, due a day after it ends.')}
    >
      <UnsavedNotice />
      <ViewTabs
        label={t('Status')}
        tabs={tabs}
        value={record?.value ?? 'to-write'}
        onChange={(status) => tab.set({ status })}
      />
      <FilterBar filters={filters}>
        <NameFilter report="CLASS_LOG" kind="BATCH" {...filters.bind('batch')} />
        <WeekFilter {...filters.bind('week')} />
      </FilterBar>
      {record ? (
        <SummaryTable
          filter={{ ...filter, statuses: record.statuses }}
          order="NEWEST_FIRST"
          empty={noMatch || <Empty title={t('Nothing here yet')} />}
        />
      ) : (
        <ToWrite filter={toWrite} empty={noMatch || <AllWritten />} />
      )}
    </Page>
  );
}

const GROUPS = [t('Returned to you'), t('Overdue'), t('Due', { context: 'summaries to write' })] as const;

function groupOf({ feedback, overdue }: SummaryLineFragment): (typeof GROUPS)[number] {
  if (feedback) return t('Returned to you');
  return overdue ? t('Overdue') : t('Due', { context: 'summaries to write' });
}

function ToWrite({ filter, empty }: { filter: SummaryFilter; empty: ReactElement }): ReactElement {
  const paging = usePaging(100);
  const query = useSummaryLinesQuery({ variables: { filter, order: 'OLDEST_FIRST', ...paging.variables } });

  return (
    <Loaded query={query} keepPrevious>
      {({ summaries }) => (
        <>
          {summaries.nodes.length === 0 && <Section>{empty}</Section>}
          {GROUPS.map((group) => (
            <Group
              key={group}
              title={group}
              summaries={summaries.nodes.filter((summary) => groupOf(summary) === group)}
            />
          ))}
          <Pager paging={paging} of={summaries} />
        </>
      )}
    </Loaded>
  );
}

function Group({
  title,
  summaries,
}: {
  title: string;
  summaries: SummaryLineFragment[];
}): ReactElement | null {
  if (summaries.length === 0) return null;
  return (
    <Section title={title} flush>
      <ItemList>
        {summaries.map((summary) => (
          <ToWriteItem key={summary.id} summary={summary} />
        ))}
      </ItemList>
    </Section>
  );
}

function AllWritten(): ReactElement {
  return (
    <Empty
      title={t('Nothing to write')}
      icon={<TickCircleIcon />}
      action={<LinkButton to="/calendar" text={t('Open the calendar')} />}
    >
      {t('The next summary appears here when its class starts.')}
    </Empty>
  );
}
