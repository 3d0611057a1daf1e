import type { ReactElement, ReactNode } from 'react';
import { t } from '../../../language/t';
import { useFormat } from '../../../ui/format';
import { Table, type Column } from '../../../ui/lists/table';
import type { MeetingDetailsFragment } from '../meeting/meeting.generated';
import './meeting-table.css';

interface MeetingTableProps<Row> {
  label: string;
  meetings: readonly Row[];
  /** Those after the class, its time and its teacher. */
  columns: readonly Column<Row>[];
  empty: ReactNode;
}

export function MeetingTable<Row extends MeetingDetailsFragment>(
  props: MeetingTableProps<Row>,
): ReactElement {
  const { label, meetings, columns, empty } = props;
  const format = useFormat();
  return (
    <Table<Row>
      label={label}
      rows={meetings}
      rowKey={(meeting) => meeting.id}
      rowLink={(meeting) => `/meetings/${meeting.id}`}
      columns={[
        {
          header: t('Class'),
          cell: ({ name, batch }) => (
            <>
              {name}
              <div className="muted small">{batch.name}</div>
            </>
          ),
        },
        {
          header: t('When'),
          cell: ({ start }) => <span className="nowrap">{format.when(start)}</span>,
        },
        { header: t('Teacher'), cell: (meeting) => meeting.teacher.name },
        ...columns,
      ]}
      empty={empty}
    />
  );
}
