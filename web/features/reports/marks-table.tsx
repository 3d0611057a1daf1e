import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import { formatEnum } from '../../ui/format';
import { Pager, type Paging } from '../../ui/lists/paging';
import { Table } from '../../ui/lists/table';
import type { AttendanceMarksQuery } from './reports.generated';
import { useStartColumn } from './school-time';
import { NothingToReport } from './total';

const TONES = { PRESENT: 'success', LATE: 'warning', ABSENT: 'danger', EXCUSED: 'neutral' } as const;

export function MarksTable({
  page,
  paging,
}: {
  page: AttendanceMarksQuery['attendanceMarks'];
  paging: Paging;
}): ReactElement {
  const startColumn = useStartColumn();
  return (
    <>
      <Table
        label={t('Attendance marks')}
        rows={page.nodes}
        rowKey={(mark) => `${mark.meetingId} ${mark.student.id}`}
        columns={[
          startColumn,
          { header: t('Student'), cell: (mark) => mark.student.name },
          {
            header: t('Mark'),
            cell: ({ presence }) => <StatusTag tone={TONES[presence]}>{formatEnum(presence)}</StatusTag>,
          },
          { header: t('Class'), cell: (mark) => mark.name },
          { header: t('Batch'), cell: (mark) => mark.batch.name, wideOnly: true },
          { header: t('Teacher'), cell: (mark) => mark.teacher.name, wideOnly: true },
        ]}
        empty={<NothingToReport title={t('No attendance')} />}
      />
      <Pager paging={paging} of={page} />
    </>
  );
}
