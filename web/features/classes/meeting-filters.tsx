import { Switch } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { isFamily } from '../../apollo/roles';
import type { MeetingFilter } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { toChoices } from '../../ui/inputs/choice';
import { SearchSelect } from '../../ui/inputs/search-select';
import { FilterBar, useUrlFilters } from '../../ui/lists/filters';
import { useFoldedFilters } from '../../ui/lists/folded-filters';
import { useBatchChoices, useSubjectChoices, useTeacherChoices } from '../../ui/timetable/choices';
import type { MeetingItemFragment } from '../../ui/timetable/timetable.generated';

type Filters = ReturnType<typeof useUrlFilters<'batch' | 'teacher' | 'subject' | 'mine'>> & {
  filter: MeetingFilter;
  /** The page places its button. */
  fold: ReturnType<typeof useFoldedFilters>;
};

export function useMeetingFilters(): Filters {
  const filters = useUrlFilters({ batch: '', teacher: '', subject: '', mine: '' });
  const { batch, teacher, subject, mine } = filters.values;
  const filter = {
    batchId: batch || null,
    teacherId: teacher || null,
    subjectId: subject || null,
    mine: mine !== '',
  };
  const fold = useFoldedFilters({ active: filters.active });
  return { ...filters, filter, fold };
}

interface MeetingFiltersProps {
  filters: Filters;
  /** Those on screen, which name a batch or a teacher that the lists do not hold. */
  meetings: readonly MeetingItemFragment[] | undefined;
  children?: ReactNode;
}

export function MeetingFilters({
  filters,
  meetings = [],
  children,
}: MeetingFiltersProps): ReactElement | null {
  const viewer = useViewer();
  const batches = useBatchChoices();
  const teachers = useTeacherChoices();
  const subjects = useSubjectChoices();

  const seesAll = viewer.can('STAFF_LIST');
  const hasOwn = viewer.roles.some((role) => ['COORDINATOR', 'SUPER_TEACHER', 'TEACHER'].includes(role));
  const [first] = meetings;

  if (!filters.fold.shown) return null;
  return (
    <FilterBar filters={filters}>
      {!isFamily(viewer) && (
        <SearchSelect
          label={t('Batch')}
          placeholder={t('All batches')}
          {...batches}
          known={toChoices(first && [first.batch])}
          {...filters.bind('batch')}
        />
      )}
      {seesAll && (
        <SearchSelect
          label={t('Teacher')}
          placeholder={t('All teachers')}
          options={teachers}
          known={toChoices(first && [first.teacher])}
          {...filters.bind('teacher')}
        />
      )}
      <SearchSelect
        label={t('Subject')}
        placeholder={t('All subjects')}
        options={subjects}
        {...filters.bind('subject')}
      />
      {children}
      {seesAll && hasOwn && (
        <Switch
          label={t('Only mine')}
          checked={filters.values.mine !== ''}
          onChange={(event) => filters.set({ mine: event.target.checked ? 'yes' : '' })}
        />
      )}
    </FilterBar>
  );
}
