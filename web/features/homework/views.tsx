import { BookIcon } from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';
import type { HomeworkFilter, HomeworkOrder } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { HomeworkList } from '../../ui/homework/homework-list';
import { useHomeworkLinesQuery } from '../../ui/homework/homework.generated';
import { Section } from '../../ui/layout/page';
import { ViewTabs } from '../../ui/layout/view-tabs';
import { Pager, usePaging } from '../../ui/lists/paging';
import { useHomeworkCount } from './counts';

export interface View {
  /** As in the URL. */
  value: string;
  label: string;
  filter: HomeworkFilter;
  order: HomeworkOrder;
  empty: { title: string; hint?: string };
}

interface HomeworkViewsProps {
  /** The first is the default, and shows its count. */
  views: readonly [View, ...View[]];
  value: string;
  onChange: (value: string) => void;
  /** Holds in every view. */
  filter: HomeworkFilter;
  /** Between the tabs and the list. */
  children?: ReactNode;
}

export function HomeworkViews({
  views,
  value,
  onChange,
  filter,
  children,
}: HomeworkViewsProps): ReactElement {
  const [first] = views;
  const view = views.find((candidate) => candidate.value === value) ?? first;
  const paging = usePaging(30);
  const count = useHomeworkCount({ ...filter, ...first.filter });
  const query = useHomeworkLinesQuery({
    variables: { filter: { ...filter, ...view.filter }, order: view.order, ...paging.variables },
  });

  return (
    <>
      <ViewTabs
        label={t('Show')}
        tabs={views.map((tab) => (tab === first ? { ...tab, count } : tab))}
        value={view.value}
        onChange={onChange}
      />
      {children}
      <Loaded query={query} keepPrevious>
        {({ homework }) => (
          <>
            <Section flush>
              {homework.nodes.length > 0 ? (
                <HomeworkList items={homework.nodes} />
              ) : (
                <Empty title={view.empty.title} icon={<BookIcon />}>
                  {view.empty.hint}
                </Empty>
              )}
            </Section>
            <Pager paging={paging} of={homework} />
          </>
        )}
      </Loaded>
    </>
  );
}
