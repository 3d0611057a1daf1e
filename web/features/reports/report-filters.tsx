import { useState, type ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import type { Report, ReportChoiceKind } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { toChoices } from '../../ui/choice';
import { FilterBar } from '../../ui/filters';
import { formatEnum } from '../../ui/format';
import { SearchSelect } from '../../ui/search-select';
import { PeriodPicker } from './period-picker';
import { useReportChoicesQuery } from './reports.generated';
import { useSchoolDay, useSelection } from './use-selection';

export function ReportFilters({ report }: { report: Report }): ReactElement {
  const { variables, filters, setPeriod } = useSelection();
  const isStaff = useViewer().roles.some((role) => role !== 'STUDENT');
  return (
    <FilterBar filters={filters}>
      <PeriodPicker period={variables.period} today={useSchoolDay()} onChange={setPeriod} />
      <NameFilter report={report} kind="BATCH" {...filters.bind('batchId')} />
      <NameFilter report={report} kind="TEACHER" {...filters.bind('teacherId')} />
      <NameFilter report={report} kind="SUBJECT" {...filters.bind('subjectId')} />
      {isStaff && <NameFilter report={report} kind="STUDENT" {...filters.bind('studentId')} />}
    </FilterBar>
  );
}

interface NameFilterProps {
  report: Report;
  kind: ReportChoiceKind;
  value: string;
  onChange: (value: string) => void;
}

function NameFilter({ report, kind, value, onChange }: NameFilterProps): ReactElement {
  const [search, setSearch] = useState('');
  const found = useReportChoicesQuery({ variables: { report, kind, search }, context: BACKGROUND });
  const chosen = useReportChoicesQuery({
    variables: { report, kind, id: value },
    skip: !value,
    context: BACKGROUND,
  });
  return (
    <SearchSelect
      label={formatEnum(kind)}
      options={toChoices((found.data ?? found.previousData)?.reportChoices)}
      known={toChoices(chosen.data?.reportChoices)}
      value={value}
      onChange={onChange}
      onSearch={setSearch}
    />
  );
}
