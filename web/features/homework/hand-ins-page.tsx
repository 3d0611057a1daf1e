import type { ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Page } from '../../ui/layout/page';
import { FilterBar, useUrlFilters } from '../../ui/lists/filters';
import { NameFilter } from '../../ui/lists/name-filter';
import { teaches } from './viewers';
import { HomeworkViews, type View } from './views';

const VIEWS: [View, ...View[]] = [
  {
    value: '',
    label: t('To look at'),
    filter: { states: ['HANDED_IN'] },
    order: 'DUE_FIRST',
    empty: { title: t('Nothing to look at'), hint: t('Homework shows here as soon as it is handed in.') },
  },
  {
    value: 'to-do',
    label: t('Not handed in'),
    filter: { states: ['TO_DO'], current: true },
    order: 'DUE_FIRST',
    empty: { title: t('No recent homework is missing') },
  },
  {
    value: 'returned',
    label: t('Returned'),
    filter: { states: ['RETURNED'] },
    order: 'NEWEST_FIRST',
    empty: { title: t('Nothing has been returned yet') },
  },
];

/** A teacher gets the classes that they taught, and other staff all those that they oversee. */
export function HandInsPage(): ReactElement {
  const viewer = useViewer();
  const filters = useUrlFilters({ view: '', batch: '', student: '' });
  const { batch, student } = filters.values;

  return (
    <Page
      title={t('Hand-ins')}
      description={t('Open one to read it and return it with feedback.')}
      layout="narrow"
    >
      <HomeworkViews
        views={VIEWS}
        filter={{
          scope: teaches(viewer) ? 'TAUGHT' : undefined,
          batchId: batch || undefined,
          studentId: student || undefined,
        }}
        {...filters.bind('view')}
      >
        <FilterBar>
          <NameFilter report="ATTENDANCE" kind="BATCH" {...filters.bind('batch')} />
          <NameFilter report="ATTENDANCE" kind="STUDENT" {...filters.bind('student')} />
        </FilterBar>
      </HomeworkViews>
    </Page>
  );
}
