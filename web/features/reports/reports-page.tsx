import type { ComponentType, ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { useFormat } from '../../ui/format';
import { useNavigateAtOnce } from '../../ui/hooks/use-navigate-at-once';
import { Page } from '../../ui/layout/page';
import { ViewTabs } from '../../ui/layout/view-tabs';
import { AttendanceReport, useAttendanceView } from './attendance-report';
import { BookedShareReport } from './booked-share-report';
import { CancellationsReport } from './cancellations-report';
import { useReports, type ReportEntry } from './catalogue';
import { ClassLogReport } from './class-log-report';
import { CoverageReport } from './coverage-report';
import { ExportMenu } from './export-menu';
import { HoursReport } from './hours-report';
import { LockButtons, LockTag } from './locking';
import { ReportFilters } from './report-filters';
import { useSelection } from './use-selection';
import './reports.css';

const BODIES: Record<ReportEntry['slug'], ComponentType> = {
  'class-log': ClassLogReport,
  'teacher-hours': HoursReport,
  attendance: AttendanceReport,
  coverage: CoverageReport,
  cancellations: CancellationsReport,
  'booked-share': BookedShareReport,
};

export function ReportsPage(): ReactElement {
  const { school, can } = useViewer();
  const { offered, current } = useReports();
  const { link } = useSelection();
  const { plain } = useFormat();
  const attendanceView = useAttendanceView();
  const { search } = useLocation();
  const navigate = useNavigateAtOnce();
  if (!current) return <Navigate replace to={`/reports/${offered[0]?.slug}${search}`} />;

  const Body = BODIES[current.slug];
  const exported = current.slug === 'attendance' ? attendanceView.exported : { table: current.slug };
  const taught = plain
    ? t('A class counts once the teacher’s notes on it are ready.')
    : t('Only approved summaries count.');
  const counted = current.slug === 'booked-share' ? t('Every meeting that is not cancelled counts.') : taught;
  return (
    <Page
      title={offered.length > 1 ? t('Reports') : current.label}
      tags={can('REPORT_HOURS', 'REPORT_CLASSES') && <LockTag />}
      description={t("{counted} Times are in the school's zone, {timeZone}.", {
        counted,
        timeZone: school.timeZone,
      })}
      actions={
        <>
          <LockButtons />
          <ExportMenu {...exported} />
        </>
      }
    >
      {offered.length > 1 && (
        <ViewTabs
          label={t('Reports')}
          tabs={offered.map(({ slug, label }) => ({ value: slug, label }))}
          value={current.slug}
          onChange={(slug) => navigate(link(`/reports/${slug}`))}
        />
      )}
      <ReportFilters report={current.name} />
      <Body />
    </Page>
  );
}
