import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { t } from '../../language/t';
import { Loaded } from '../../ui/feedback/loaded';
import { Page } from '../../ui/layout/page';
import { usePaging } from '../../ui/lists/paging';
import { useReports, type ReportEntry } from './catalogue';
import { ExportMenu } from './export-menu';
import { MarksTable } from './marks-table';
import { MeetingsTable } from './meetings-table';
import { ReportFilters } from './report-filters';
import { useAttendanceMarksQuery, useClassLogQuery, useTeacherHoursMeetingsQuery } from './reports.generated';
import { useNarrowing, useSelection } from './use-selection';
import './reports.css';

const FIGURE_TITLES: Record<string, string> = {
  APPROVED: t('Approved meetings'),
  UNAPPROVED: t('Meetings not yet approved'),
  STUDENT_NO_SHOW: t('Student no-shows'),
  TEACHER_NO_SHOW: t('Teacher no-shows'),
  CANCELLED: t('Cancelled meetings'),
  LATE_CANCELLATION: t('Cancelled under 24 hours before'),
  LATE_STUDENT_CANCELLATION: t('Cancelled late by students'),
};

/** The rows behind one of a report's totals. */
export function RowsPage(): ReactElement {
  const { current } = useReports();
  const { link } = useSelection();
  const narrowing = useNarrowing();
  const cameFrom = (useLocation().state as { from?: string } | null)?.from;
  if (!current) return <Navigate replace to={link('/reports')} />;

  const { table, Rows } = ROWS[current.slug];
  return (
    <Page
      title={titleOf(current, narrowing)}
      back={{ to: cameFrom ?? link(`/reports/${current.slug}`), label: current.label }}
      actions={<ExportMenu table={table} more={narrowing} />}
    >
      <ReportFilters report={current.name} />
      <Rows />
    </Page>
  );
}

const CLASS_LOG = { table: 'class-log', Rows: ClassLogRows };

const ROWS: Record<ReportEntry['slug'], typeof CLASS_LOG> = {
  'class-log': CLASS_LOG,
  coverage: CLASS_LOG,
  cancellations: CLASS_LOG,
  'booked-share': CLASS_LOG,
  'teacher-hours': { table: 'teacher-meetings', Rows: HoursRows },
  attendance: { table: 'attendance-marks', Rows: MarkRows },
};

function titleOf(
  { slug }: ReportEntry,
  { figure = '', presence, chapterId }: Record<string, string>,
): string {
  if (slug === 'attendance') {
    return presence
      ? t(
          '{presence, select, PRESENT {Marked present} LATE {Marked late} ABSENT {Marked absent} other {Marked excused}}',
          { presence },
        )
      : t('Attendance marks');
  }
  return chapterId ? t('Meetings that taught the chapter') : (FIGURE_TITLES[figure] ?? t('Meetings'));
}

function ClassLogRows(): ReactElement {
  const paging = usePaging();
  const query = useClassLogQuery({
    variables: { ...useSelection().variables, ...useNarrowing(), ...paging.variables },
  });
  return (
    <Loaded query={query} keepPrevious>
      {(data) => <MeetingsTable page={data.classLog} paging={paging} />}
    </Loaded>
  );
}

function HoursRows(): ReactElement {
  const paging = usePaging();
  const query = useTeacherHoursMeetingsQuery({
    variables: { ...useSelection().variables, ...useNarrowing(), ...paging.variables },
  });
  return (
    <Loaded query={query} keepPrevious>
      {(data) => <MeetingsTable page={data.teacherHoursMeetings} paging={paging} />}
    </Loaded>
  );
}

function MarkRows(): ReactElement {
  const paging = usePaging();
  const query = useAttendanceMarksQuery({
    variables: { ...useSelection().variables, ...useNarrowing(), ...paging.variables },
  });
  return (
    <Loaded query={query} keepPrevious>
      {(data) => <MarksTable page={data.attendanceMarks} paging={paging} />}
    </Loaded>
  );
}
