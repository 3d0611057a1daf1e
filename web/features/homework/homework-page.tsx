import type { ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { LinkButton } from '../../ui/inputs/link-button';
import { Page } from '../../ui/layout/page';
import { FilterBar, SelectFilter, useUrlFilters } from '../../ui/lists/filters';
import { TO_DO } from './counts';
import { useHomeworkWardsQuery } from './homework.generated';
import { HomeworkViews, type View } from './views';

const VIEWS: [View, ...View[]] = [
  {
    value: '',
    label: t('To do'),
    filter: TO_DO,
    order: 'DUE_FIRST',
    empty: { title: t('Nothing to do'), hint: t('New homework shows here after each class.') },
  },
  {
    value: 'handed-in',
    label: t('Handed in'),
    filter: { states: ['HANDED_IN'] },
    order: 'NEWEST_FIRST',
    empty: { title: t('Nothing is waiting for a teacher') },
  },
  {
    value: 'returned',
    label: t('Returned'),
    filter: { states: ['RETURNED'] },
    order: 'NEWEST_FIRST',
    empty: { title: t('Nothing has been returned yet'), hint: t('The teacher’s feedback will be here.') },
  },
  {
    value: 'all',
    label: t('All'),
    filter: {},
    order: 'NEWEST_FIRST',
    empty: { title: t('No homework yet') },
  },
];

/** A student's own homework, or that of all a guardian's children. */
export function HomeworkPage(): ReactElement {
  const filters = useUrlFilters({ view: '', child: '' });
  const isGuardian = useViewer().roles.includes('GUARDIAN');
  const wards = useHomeworkWardsQuery({ skip: !isGuardian }).data?.viewer.user.wards ?? [];

  return (
    <Page
      title={t('Homework')}
      layout="narrow"
      actions={<LinkButton to="/past-classes" text={t('Past classes')} />}
    >
      <HomeworkViews
        views={VIEWS}
        filter={{ scope: 'FAMILY', studentId: filters.values.child || undefined }}
        {...filters.bind('view')}
      >
        {wards.length > 1 && (
          <FilterBar>
            <SelectFilter
              label={t('Child')}
              all={t('All children')}
              options={wards.map(({ id, name }) => ({ value: id, label: name }))}
              {...filters.bind('child')}
            />
          </FilterBar>
        )}
      </HomeworkViews>
    </Page>
  );
}
