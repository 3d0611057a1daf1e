import type { ReactElement } from 'react';
import type { SummaryFilter } from '../../../apollo/schema.generated';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useNarrowerThan } from '../../../ui/layout/breakpoints';
import { Page } from '../../../ui/layout/page';
import { ViewTabs } from '../../../ui/layout/view-tabs';
import { FilterBar, SelectFilter, useUrlFilters } from '../../../ui/lists/filters';
import { useFoldedFilters } from '../../../ui/lists/folded-filters';
import { NameFilter } from '../../../ui/lists/name-filter';
import { useCounts } from '../counts';
import { countOf, UNAPPROVED } from '../statuses';
import { periodOfWeek, WeekFilter } from '../week-filter';
import { ActivityFeed } from './activity-feed';
import { Board } from './board';
import { MissingView } from './missing-view';
import { ShortcutsButton } from './shortcuts-button';
import { homeView, showsLocked, VIEWS } from './views';
import './queue.css';

const NO_FILTERS = { batch: '', teacher: '', subject: '', week: '', flags: '' };

const FLAG_CHOICES = [
  { value: 'some', label: t('Flagged') },
  { value: 'none', label: t('Not flagged') },
];

function toFilter({ batch, teacher, subject, week, flags }: typeof NO_FILTERS): SummaryFilter {
  return {
    scope: 'OVERSEEN',
    batchId: batch || undefined,
    teacherId: teacher || undefined,
    subjectId: subject || undefined,
    period: periodOfWeek(week),
    flagged: flags ? flags === 'some' : undefined,
  };
}

export function QueuePage(): ReactElement {
  const home = homeView(useViewer());
  const tab = useUrlFilters({ status: home.value });
  const filters = useUrlFilters(NO_FILTERS);
  const narrow = useNarrowerThan('md');
  const fold = useFoldedFilters({ active: filters.active, below: 'md' });

  const view = VIEWS.find(({ value }) => value === tab.values.status) ?? home;
  const everything = toFilter(filters.values);
  const filter = showsLocked(view) ? everything : { ...everything, locked: false };

  return (
    <Page
      title={t('Review queue')}
      layout={narrow ? 'wide' : 'fill'}
      actions={narrow ? fold.button : <ShortcutsButton />}
    >
      <StatusTabs filter={everything} value={view.value} onChange={(status) => tab.set({ status })} />
      {fold.shown && (
        <FilterBar filters={filters}>
          <NameFilter report="CLASS_LOG" kind="BATCH" {...filters.bind('batch')} />
          <NameFilter report="CLASS_LOG" kind="TEACHER" {...filters.bind('teacher')} />
          <NameFilter report="CLASS_LOG" kind="SUBJECT" {...filters.bind('subject')} />
          <WeekFilter {...filters.bind('week')} />
          <SelectFilter
            label={t('Flags')}
            all={t('Flagged or not')}
            options={FLAG_CHOICES}
            {...filters.bind('flags')}
          />
        </FilterBar>
      )}
      <div className="queue">
        {view.value === 'missing' ? (
          <MissingView
            filter={filter}
            filtered={filters.active}
            onChooseTeacher={(teacher) => filters.set({ teacher })}
          />
        ) : (
          <Board view={view} filter={filter} onClearFilters={filters.active ? filters.clear : undefined} />
        )}
        <ActivityFeed />
      </div>
    </Page>
  );
}

interface StatusTabsProps {
  filter: SummaryFilter;
  value: string;
  onChange: (status: string) => void;
}

/** Asks for the counts itself, so that a change to one draws neither the filters nor the list again. */
function StatusTabs({ filter, value, onChange }: StatusTabsProps): ReactElement {
  const counts = useCounts({ ...filter, locked: false, statuses: UNAPPROVED });
  const tabs = VIEWS.map((view) => ({
    value: view.value,
    label: view.label,
    // Approved and All have no count: they grow for years, and every event would count them again.
    count: showsLocked(view) ? undefined : countOf(counts, view.statuses),
  }));
  return <ViewTabs label={t('Status')} {...{ tabs, value, onChange }} />;
}
