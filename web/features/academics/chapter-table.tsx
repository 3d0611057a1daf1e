import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import { Empty } from '../../ui/feedback/loaded';
import { formatMinutes } from '../../ui/format';
import { Table, type Column } from '../../ui/lists/table';
import { ChapterActions } from './chapter-actions';
import type { SyllabusChapterFragment as Chapter, SyllabusFragment } from './syllabus.generated';
import './chapter-table.css';

const COLUMNS: Column<Chapter>[] = [
  {
    header: t('Chapter'),
    cell: ({ position, title, archived }) => (
      <>
        <span className="muted">{position}.</span> <bdi>{title}</bdi>{' '}
        {archived && <StatusTag>{t('Archived')}</StatusTag>}
      </>
    ),
  },
  {
    header: t('Planned time'),
    kind: 'number',
    cell: ({ plannedMinutes }) => (plannedMinutes ? formatMinutes(plannedMinutes) : '–'),
  },
];

export function ChapterTable({
  subject,
  editable,
}: {
  subject: SyllabusFragment;
  editable: boolean;
}): ReactElement {
  const actions: Column<Chapter> = {
    header: t('Actions'),
    kind: 'actions',
    cell: (chapter) => <ChapterActions subject={subject} chapter={chapter} />,
  };

  return (
    <Table
      label={t('Chapters')}
      rows={subject.chapters}
      rowKey={(chapter) => chapter.id}
      rowClassName={() => editable && 'chapter-row'}
      columns={editable ? [...COLUMNS, actions] : COLUMNS}
      empty={
        <Empty title={t('No chapters yet')}>
          {editable && t('Choose Add chapters, and paste the whole list at once.')}
        </Empty>
      }
    />
  );
}
