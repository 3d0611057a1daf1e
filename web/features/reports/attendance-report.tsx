import { SegmentedControl } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { isStaff } from '../../apollo/roles';
import { useViewer } from '../../apollo/viewer';
import { formatPercent } from '../../language/formats';
import { t } from '../../language/t';
import { PersonLabel } from '../../ui/display/avatar';
import { StatusTag } from '../../ui/display/status-tag';
import { Loaded } from '../../ui/feedback/loaded';
import { formatEnum } from '../../ui/format';
import { useUrlFilters } from '../../ui/lists/filters';
import { Pager, usePaging } from '../../ui/lists/paging';
import { Table, type Column } from '../../ui/lists/table';
import {
  useAttendanceByBatchQuery,
  useAttendanceByStudentQuery,
  type AttendanceByBatchQuery,
} from './reports.generated';
import { NothingToReport, Total } from './total';
import { useSelection } from './use-selection';

const VIEWS = [
  { value: 'students', label: t('By student') },
  { value: 'batches', label: t('By batch') },
  { value: 'flagged', label: t('Repeated absence') },
];

const MARKS = { PRESENT: 'present', LATE: 'late', ABSENT: 'absent', EXCUSED: 'excused' } as const;

type Tally = Omit<AttendanceByBatchQuery['attendanceByBatch']['nodes'][number], '__typename'> & {
  student?: { id: string };
};

interface AttendanceView {
  value: string;
  onChange: (value: string) => void;
  exported: { table: string; more: { flaggedOnly: boolean } };
}

export function useAttendanceView(): AttendanceView {
  const { value, onChange } = useUrlFilters({ view: 'students' }).bind('view');
  const table = value === 'batches' ? 'batch-attendance' : 'attendance';
  return { value, onChange, exported: { table, more: { flaggedOnly: value === 'flagged' } } };
}

export function AttendanceReport(): ReactElement {
  const view = useAttendanceView();
  const viewer = useViewer();
  return (
    <>
      {isStaff(viewer) && (
        <SegmentedControl
          className="report-views"
          aria-label={t('View')}
          options={VIEWS}
          value={view.value}
          onValueChange={view.onChange}
        />
      )}
      {view.value === 'batches' ? <ByBatch /> : <ByStudent flaggedOnly={view.value === 'flagged'} />}
      <p className="muted small">
        {t(
          'Late counts as attended, and excused counts neither way. Absence is repeated at three in a row, or at two or more that make up a third of the classes.',
        )}
      </p>
    </>
  );
}

function ByStudent({ flaggedOnly }: { flaggedOnly: boolean }): ReactElement {
  const paging = usePaging();
  const query = useAttendanceByStudentQuery({
    variables: { ...useSelection().variables, flaggedOnly, ...paging.variables },
  });
  return (
    <Loaded query={query} keepPrevious>
      {({ attendanceByStudent: page }) => (
        <>
          <Table
            label={t('Attendance by student')}
            rows={page.nodes}
            rowKey={(row) => `${row.student.id} ${row.batch.id}`}
            columns={[
              {
                header: t('Student'),
                cell: (row) => (
                  <div className="row">
                    <PersonLabel person={row.student} detail={row.batch.name} />
                    {row.repeatedAbsence && (
                      <StatusTag tone="danger">
                        {row.longestAbsence > 1
                          ? t('Absent {longestAbsence} in a row', { longestAbsence: row.longestAbsence })
                          : t('Repeated absence')}
                      </StatusTag>
                    )}
                  </div>
                ),
              },
              ...TALLY_COLUMNS,
            ]}
            empty={
              <NothingToReport title={flaggedOnly ? t('Nobody is repeatedly absent') : t('No attendance')} />
            }
          />
          <Pager paging={paging} of={page} />
        </>
      )}
    </Loaded>
  );
}

function ByBatch(): ReactElement {
  const paging = usePaging();
  const query = useAttendanceByBatchQuery({
    variables: { ...useSelection().variables, ...paging.variables },
  });
  return (
    <Loaded query={query} keepPrevious>
      {({ attendanceByBatch: page }) => (
        <>
          <Table
            label={t('Attendance by batch')}
            rows={page.nodes}
            rowKey={(row) => row.batch.id}
            columns={[{ header: t('Batch'), cell: (row) => row.batch.name }, ...TALLY_COLUMNS]}
            empty={<NothingToReport title={t('No attendance')} />}
          />
          <Pager paging={paging} of={page} />
        </>
      )}
    </Loaded>
  );
}

const whose = ({ batch, student }: Tally): Record<string, string | undefined> => ({
  batchId: batch.id,
  studentId: student?.id,
});

const TALLY_COLUMNS: Column<Tally>[] = [
  { header: t('Attended'), cell: (tally) => <Rate tally={tally} /> },
  ...Object.entries(MARKS).map(([presence, mark]): Column<Tally> => ({
    header: formatEnum(presence),
    kind: 'number',
    cell: (tally) => <Total count={tally[mark]} of={{ ...whose(tally), presence }} />,
  })),
  { header: t('Total'), kind: 'number', cell: (tally) => <Total count={tally.total} of={whose(tally)} /> },
];

function Rate({ tally }: { tally: Tally }): ReactElement {
  return (
    <div className="report-meter-row">
      <span className="report-percent">{tally.rate === null ? '–' : formatPercent(tally.rate)}</span>
      <span className="report-meter" aria-hidden>
        {Object.values(MARKS).map(
          (mark) => tally[mark] > 0 && <span key={mark} data-part={mark} style={{ flexGrow: tally[mark] }} />,
        )}
      </span>
    </div>
  );
}
