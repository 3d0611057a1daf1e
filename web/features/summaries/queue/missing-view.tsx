import { Button } from '@blueprintjs/core';
import { TickCircleIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import type { SummaryFilter } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { PersonLabel } from '../../../ui/display/avatar';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { useFormat } from '../../../ui/format';
import { Table, type Column } from '../../../ui/lists/table';
import { SummaryTable } from '../lists/summary-table';
import { WITH_TEACHER } from '../statuses';
import { useMissingSummariesQuery } from './queue.generated';
import { Reminder, type Owed } from './reminder';

interface MissingViewProps {
  filter: SummaryFilter;
  /** Whether a filter is set, so that an empty list does not mean that nothing is missing. */
  filtered: boolean;
  onChooseTeacher: (id: string) => void;
}

export function MissingView({ filter, filtered, onChooseTeacher }: MissingViewProps): ReactElement {
  const format = useFormat();
  const query = useMissingSummariesQuery({ variables: { filter }, context: { together: true } });

  const columns: Column<Owed>[] = [
    { header: t('Teacher'), cell: ({ teacher }) => <PersonLabel person={teacher} /> },
    { header: t('Missing'), kind: 'number', cell: ({ count }) => count },
    {
      header: t('Overdue'),
      kind: 'number',
      cell: ({ overdueCount }) =>
        overdueCount > 0 ? <StatusTag tone="warning">{overdueCount}</StatusTag> : 0,
    },
    { header: t('Rejected'), kind: 'number', cell: ({ rejectedCount }) => rejectedCount },
    {
      header: t('Oldest'),
      cell: ({ oldestStart }) => <span className="nowrap">{format.dayLabel(oldestStart)}</span>,
    },
    {
      header: t('Actions'),
      kind: 'actions',
      cell: (owed) => (
        <>
          <Reminder owed={owed} />
          {!filter.teacherId && (
            <Button
              size="small"
              variant="minimal"
              text={t('Show')}
              aria-label={t('Show those of {teacher}', { teacher: owed.teacher.name })}
              onClick={() => onChooseTeacher(owed.teacher.id)}
            />
          )}
        </>
      ),
    },
  ];

  return (
    <div className="stack queue-missing">
      <Loaded query={query} keepPrevious>
        {({ missingSummaries }) => (
          <>
            <Table
              label={t('Missing summaries by teacher')}
              rows={missingSummaries}
              rowKey={({ teacher }) => teacher.id}
              columns={columns}
              empty={
                filtered ? (
                  <Empty title={t('Nothing matches these filters')} />
                ) : (
                  <Empty title={t('No summary is missing')} icon={<TickCircleIcon />} />
                )
              }
            />
            {filter.teacherId && missingSummaries.length > 0 && (
              <SummaryTable
                filter={{ ...filter, statuses: WITH_TEACHER }}
                order="OLDEST_FIRST"
                empty={null}
              />
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
