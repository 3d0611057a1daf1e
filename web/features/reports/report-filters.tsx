import type { ReactElement } from 'react';
import { isGuardian, isStaff } from '../../apollo/roles';
import type { Report } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { useFormat } from '../../ui/format';
import { FilterBar } from '../../ui/lists/filters';
import { useFoldedFilters } from '../../ui/lists/folded-filters';
import { NameFilter } from '../../ui/lists/name-filter';
import { PeriodPicker } from './period-picker';
import { describePeriod } from './periods';
import { useSchoolDay } from './school-time';
import { useSelection } from './use-selection';

export function ReportFilters({ report }: { report: Report }): ReactElement {
  const { variables, filters, setPeriod } = useSelection();
  const viewer = useViewer();
  const seesSeveralStudents = isStaff(viewer) || isGuardian(viewer);
  // A teacher's hours belong to no batch or student.
  const countsMeetings = report !== 'BOOKED_SHARE';
  const { plain, day } = useFormat();
  const today = useSchoolDay();
  const fold = useFoldedFilters({ active: filters.active, label: describePeriod(variables.period, day) });

  return (
    <div className="report-filters stack tight">
      {fold.button}
      {fold.shown && (
        <FilterBar filters={filters}>
          <PeriodPicker period={variables.period} today={today} onChange={setPeriod} />
          {countsMeetings && !plain && (
            <NameFilter report={report} kind="BATCH" {...filters.bind('batchId')} />
          )}
          <NameFilter report={report} kind="TEACHER" {...filters.bind('teacherId')} />
          <NameFilter report={report} kind="SUBJECT" {...filters.bind('subjectId')} />
          {seesSeveralStudents && countsMeetings && (
            <NameFilter report={report} kind="STUDENT" {...filters.bind('studentId')} />
          )}
        </FilterBar>
      )}
    </div>
  );
}
