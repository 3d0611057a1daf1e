import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import { formatEnum, useFormat } from '../../ui/format';
import { Pager, type Paging } from '../../ui/lists/paging';
import { Table, type Column } from '../../ui/lists/table';
import type { AttendanceMarksQuery } from './reports.generated';
import { useStartColumn } from './school-time';
import { NothingToReport } from './total';

const TONES = { PRESENT: 'success', LATE: 'warning', ABSENT: 'danger', EXCUSED: 'neutral' } as const;

type Mark = AttendanceMarksQuery['attendanceMarks']['nodes'][number];

const BATCH_COLUMN: Column<Mark> = { header: t('Batch'), cell: (mark) => mark.batch.name, wideOnly: true };

export function MarksTable({
  page,
  paging,
}: {
  page: AttendanceMarksQuery['attendanceMarks'];
  paging: Paging;
}): ReactElement {
  const startColumn = useStartColumn();
  const { plain } = useFormat();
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
            header: t('Mark', { context: 'attendance' }),
            cell: ({ presence }) => <StatusTag tone={TONES[presence]}>{formatEnum(presence)}</StatusTag>,
          },
          { header: t('Class'), cell: (mark) => mark.name },
          ...(plain ? [] : [BATCH_COLUMN]),
          { header: t('Teacher'), cell: (mark) => mark.teacher.name, wideOnly: true },
        ]}
        empty={<NothingToReport title={t('No attendance')} />}
      />
      <Pager paging={paging} of={page} />
    </>
  );
}
