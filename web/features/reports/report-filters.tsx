import type { ReactElement } from 'react';
import type { Report } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { FilterBar } from '../../ui/filters';
import { NameFilter } from '../../ui/name-filter';
import { PeriodPicker } from './period-picker';
import { useSchoolDay } from './school-time';
import { useSelection } from './use-selection';

export function ReportFilters({ report }: { report: Report }): ReactElement {
  const { variables, filters, setPeriod } = useSelection();
  const isStaff = useViewer().roles.some((role) => role !== 'STUDENT');
  return (
    <div className="report-filters">
      <FilterBar filters={filters}>
        <PeriodPicker period={variables.period} today={useSchoolDay()} onChange={setPeriod} />
        <NameFilter report={report} kind="BATCH" {...filters.bind('batchId')} />
        <NameFilter report={report} kind="TEACHER" {...filters.bind('teacherId')} />
        <NameFilter report={report} kind="SUBJECT" {...filters.bind('subjectId')} />
        {isStaff && <NameFilter report={report} kind="STUDENT" {...filters.bind('studentId')} />}
      </FilterBar>
    </div>
  );
}
