import { Button } from '@blueprintjs/core';
import { ImportIcon, LayersIcon, PlusIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import type { BatchCategory } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { formatZone } from '../../ui/format';
import { useAdding } from '../../ui/hooks/use-adding';
import { LinkButton } from '../../ui/inputs/link-button';
import { Page } from '../../ui/layout/page';
import { FilterBar, SearchFilter, SelectFilter, useUrlFilters } from '../../ui/lists/filters';
import { Pager, usePaging } from '../../ui/lists/paging';
import { Table, type Column } from '../../ui/lists/table';
import { CATEGORIES, choicesOf, formatDays } from '../../ui/timetable/words';
import { BatchDialog } from './batch-dialog';
import { useBatchListQuery, type BatchListQuery } from './batches.generated';

const COLUMNS: Column<BatchListQuery['batches']['nodes'][number]>[] = [
  { header: t('Name'), cell: (batch) => batch.name },
  { header: t('Category'), cell: (batch) => CATEGORIES[batch.category] },
  {
    header: t('Coordinators'),
    cell: (batch) => batch.coordinators.map((person) => person.name).join(', ') || '–',
  },
  { header: t('Time zone'), wideOnly: true, cell: (batch) => formatZone(batch.timeZone) },
  { header: t('Runs'), wideOnly: true, cell: (batch) => formatDays(batch.startDate, batch.endDate) },
  { header: t('Students'), kind: 'number', cell: (batch) => batch.students.length },
];

export function BatchesPage(): ReactElement {
  const viewer = useViewer();
  const filters = useUrlFilters({ search: '', category: '', show: '' });
  const paging = usePaging();
  const [adding, setAdding] = useAdding();

  const { search, category, show } = filters.values;
  const filter = {
    search,
    category: Object.hasOwn(CATEGORIES, category) ? (category as BatchCategory) : null,
    archived: show === 'archived',
    managed: show === 'mine',
  };
  const query = useBatchListQuery({ variables: { filter, ...paging.variables } });

  const mine = viewer.roles.includes('COORDINATOR') ? [{ value: 'mine', label: t('My batches') }] : [];
  const manages = viewer.can('TIMETABLE_MANAGE');
  const empty = filters.active ? (
    <Empty title={t('No batch matches')} />
  ) : (
    <Empty
      icon={<LayersIcon />}
      title={t('No batches yet')}
      action={manages && <Button text={t('Add the first batch')} onClick={() => setAdding(true)} />}
    >
      {t('A batch is the students who are taught together. Its classes go on the calendar.')}
    </Empty>
  );

  return (
    <Page
      title={t('Batches')}
      actions={
        manages && (
          <>
            <LinkButton icon={<ImportIcon />} to="/classes/import" text={t('Import a timetable')} />
            <Button
              intent="primary"
              icon={<PlusIcon />}
              text={t('Add batch')}
              onClick={() => setAdding(true)}
            />
          </>
        )
      }
    >
      <FilterBar filters={filters}>
        <SearchFilter label={t('Search by name')} {...filters.bind('search')} />
        <SelectFilter
          label={t('Category')}
          all={t('All categories')}
          options={choicesOf(CATEGORIES)}
          {...filters.bind('category')}
        />
        <SelectFilter
          label={t('Show')}
          all={t('Current')}
          options={[...mine, { value: 'archived', label: t('Archived') }]}
          {...filters.bind('show')}
        />
      </FilterBar>
      <Loaded query={query} keepPrevious>
        {({ batches }) => (
          <>
            <Table
              label={t('Batches')}
              rows={batches.nodes}
              rowKey={(batch) => batch.id}
              rowLink={(batch) => `/batches/${batch.id}`}
              columns={COLUMNS}
              empty={empty}
            />
            <Pager paging={paging} of={batches} />
          </>
        )}
      </Loaded>
      {adding && <BatchDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
