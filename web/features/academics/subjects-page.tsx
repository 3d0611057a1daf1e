import { Button } from '@blueprintjs/core';
import { ImportIcon, ManualIcon, PlusIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { formatMinutes } from '../../ui/format';
import { useAdding } from '../../ui/hooks/use-adding';
import { LinkButton } from '../../ui/inputs/link-button';
import { Page } from '../../ui/layout/page';
import { FilterBar, SearchFilter, SelectFilter, useUrlFilters } from '../../ui/lists/filters';
import { Table, type Column } from '../../ui/lists/table';
import { plannedMinutes } from './chapter-list';
import { AddSubjectDialog } from './subject-dialogs';
import { useSubjectsPageQuery, type SubjectsPageQuery } from './syllabus.generated';

type Row = SubjectsPageQuery['subjects'][number];

const taught = (subject: Row): Row['chapters'] => subject.chapters.filter((chapter) => !chapter.archived);

const COLUMNS: Column<Row>[] = [
  { header: t('Subject'), cell: (subject) => <bdi>{subject.name}</bdi> },
  { header: t('Level'), cell: (subject) => subject.level },
  { header: t('Chapters'), kind: 'number', cell: (subject) => taught(subject).length },
  {
    header: t('Planned time'),
    kind: 'number',
    cell: (subject) => {
      const minutes = plannedMinutes(taught(subject));
      return minutes > 0 ? formatMinutes(minutes) : '–';
    },
  },
];

export function SubjectsPage(): ReactElement {
  const filters = useUrlFilters({ search: '', show: '' });
  const { search, show } = filters.values;
  const query = useSubjectsPageQuery({ variables: { search, archived: show === 'archived' } });
  const [adding, setAdding] = useAdding();
  const edits = useViewer().can('SUBJECTS_EDIT');
  const add = (): void => setAdding(true);

  return (
    <Page
      title={t('Subjects')}
      actions={
        edits && (
          <>
            <LinkButton to="/subjects/import" icon={<ImportIcon />} text={t('Import subjects')} />
            <Button intent="primary" icon={<PlusIcon />} text={t('Add subject')} onClick={add} />
          </>
        )
      }
    >
      <FilterBar filters={filters}>
        <SearchFilter label={t('Search by name or level')} {...filters.bind('search')} />
        <SelectFilter
          label={t('Show')}
          all={t('In use')}
          options={[{ value: 'archived', label: t('Archived') }]}
          {...filters.bind('show')}
        />
      </FilterBar>
      <Loaded query={query} keepPrevious>
        {({ subjects }) => (
          <Table
            label={t('Subjects')}
            rows={subjects}
            rowKey={(subject) => subject.id}
            rowLink={(subject) => `/subjects/${subject.id}`}
            columns={COLUMNS}
            empty={
              filters.active ? (
                <Empty title={t('No subject matches')} />
              ) : (
                <Empty
                  title={t('No subjects yet')}
                  icon={<ManualIcon />}
                  action={edits && <Button text={t('Add the first subject')} onClick={add} />}
                >
                  {t('Classes teach subjects, and summaries tick off their chapters.')}
                </Empty>
              )
            }
          />
        )}
      </Loaded>
      {adding && <AddSubjectDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
