import { useParams } from 'react-router-dom';
import type { Permission, Report } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';

export interface ReportEntry {
  /** In the page's path, and in the name of its export. */
  slug: 'class-log' | 'teacher-hours' | 'attendance' | 'coverage' | 'cancellations' | 'booked-share';
  name: Report;
  label: string;
  permission: Permission;
}

const REPORTS: readonly ReportEntry[] = [
  { slug: 'class-log', name: 'CLASS_LOG', label: t('Class log'), permission: 'REPORT_CLASSES' },
  { slug: 'teacher-hours', name: 'TEACHER_HOURS', label: t('Teacher hours'), permission: 'REPORT_HOURS' },
  { slug: 'attendance', name: 'ATTENDANCE', label: t('Attendance'), permission: 'REPORT_ATTENDANCE' },
  { slug: 'coverage', name: 'COVERAGE', label: t('Chapter coverage'), permission: 'REPORT_CLASSES' },
  { slug: 'cancellations', name: 'CANCELLATIONS', label: t('Cancellations'), permission: 'REPORT_CLASSES' },
  { slug: 'booked-share', name: 'BOOKED_SHARE', label: t('Booked share'), permission: 'AVAILABILITY_SEE' },
];

/** The reports that the viewer may read, and the one of them that the path names. */
export function useReports(): { offered: ReportEntry[]; current: ReportEntry | undefined } {
  const { can } = useViewer();
  const { report } = useParams();
  const offered = REPORTS.filter(({ permission }) => can(permission));
  return { offered, current: offered.find(({ slug }) => slug === report) };
}
