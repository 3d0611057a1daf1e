import { Button } from '@blueprintjs/core';
import { NotificationsIcon, TickCircleIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import type { SummaryFilter } from '../../../apollo/schema.generated';
import { useRefetch } from '../../../live/hooks';
import { PersonLabel } from '../../../ui/display/avatar';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { toast } from '../../../ui/feedback/toast';
import { formatCount, formatRelative, useFormat } from '../../../ui/format';
import { useNow } from '../../../ui/hooks/use-now';
import { Table, type Column } from '../../../ui/lists/table';
import { SummaryTable } from '../lists/summary-table';
import { MISSING } from '../statuses';
import {
  useMissingSummariesQuery,
  useSummaryRemindMutation,
  type MissingSummariesQuery,
} from './queue.generated';

type Owed = MissingSummariesQuery['missingSummaries'][number];

const REMINDER_INTERVAL_MS = 3_600_000;

interface MissingViewProps {
  filter: SummaryFilter;
  /** Whether the viewer has narrowed the list, which then says nothing of the whole school. */
  filtered: boolean;
  onChooseTeacher: (id: string) => void;
}

export function MissingView({ filter, filtered, onChooseTeacher }: MissingViewProps): ReactElement {
  const format = useFormat();
  const query = useMissingSummariesQuery({ variables: { filter } });

  const columns: Column<Owed>[] = [
    { header: 'Teacher', cell: ({ teacher }) => <PersonLabel person={teacher} /> },
    { header: 'Missing', kind: 'number', cell: ({ count }) => count },
    {
      header: 'Overdue',
      kind: 'number',
      cell: ({ overdueCount }) =>
        overdueCount > 0 ? <StatusTag tone="warning">{overdueCount}</StatusTag> : 0,
    },
    {
      header: 'Oldest',
      cell: ({ oldestStart }) => <span className="nowrap">{format.dayLabel(oldestStart)}</span>,
    },
    {
      header: 'Actions',
      kind: 'actions',
      cell: (owed) => (
        <>
          <Reminder owed={owed} />
          {!filter.teacherId && (
            <Button
              size="small"
              variant="minimal"
              text="Show"
              aria-label={`Show those of ${owed.teacher.name}`}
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
              label="Missing summaries by teacher"
              rows={missingSummaries}
              rowKey={({ teacher }) => teacher.id}
              columns={columns}
              empty={
                filtered ? (
                  <Empty title="Nothing matches these filters" />
                ) : (
                  <Empty title="No summary is missing" icon={<TickCircleIcon />} />
                )
              }
            />
            {filter.teacherId && missingSummaries.length > 0 && (
              <SummaryTable filter={{ ...filter, statuses: MISSING }} order="OLDEST_FIRST" empty={null} />
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Reminder({ owed: { teacher, active, remindedAt } }: { owed: Owed }): ReactElement {
  const [remind, { loading }] = useSummaryRemindMutation({ variables: { teacherId: teacher.id } });
  const refetch = useRefetch();
  const now = useNow();

  async function send(): Promise<void> {
    if (loading) return;
    const { data } = await remind().finally(() => refetch(['missingSummaries']));
    toast.success(
      `Asked ${teacher.name} for ${formatCount(data?.summaryRemind.count ?? 0, 'summary', 'summaries')}`,
    );
  }

  if (!active) return <StatusTag>Deactivated</StatusTag>;
  const sinceMs = remindedAt ? Math.max(now - Date.parse(remindedAt), 0) : Infinity;
  if (sinceMs < REMINDER_INTERVAL_MS) {
    return <span className="muted small">Reminded {formatRelative(now - sinceMs, now)}</span>;
  }
  return (
    <Button
      size="small"
      icon={<NotificationsIcon />}
      text="Remind"
      aria-label={`Remind ${teacher.name}`}
      aria-busy={loading}
      onClick={() => void send()}
    />
  );
}
