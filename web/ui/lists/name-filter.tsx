import { useState, type ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import type { Report, ReportChoiceKind } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { formatEnum } from '../format';
import { toChoices } from '../inputs/choice';
import { SearchSelect } from '../inputs/search-select';
import { useFilterNamesQuery } from './name-filter.generated';

const PLACEHOLDERS: Record<ReportChoiceKind, string> = {
  BATCH: t('All batches'),
  TEACHER: t('All teachers'),
  SUBJECT: t('All subjects'),
  STUDENT: t('All students'),
};

interface NameFilterProps {
  /** Whose permission decides which names are offered. */
  report: Report;
  kind: ReportChoiceKind;
  value: string;
  onChange: (id: string) => void;
}

/** Picks among the batches, teachers, subjects or students of the meetings that the viewer may report on. */
export function NameFilter({ report, kind, value, onChange }: NameFilterProps): ReactElement {
  const [search, setSearch] = useState('');
  const found = useFilterNamesQuery({ variables: { report, kind, search }, context: BACKGROUND });
  const chosen = useFilterNamesQuery({
    variables: { report, kind, id: value },
    context: BACKGROUND,
    skip: !value,
  });

  return (
    <SearchSelect
      label={formatEnum(kind)}
      placeholder={PLACEHOLDERS[kind]}
      options={toChoices((found.data ?? found.previousData)?.reportChoices)}
      known={toChoices(chosen.data?.reportChoices)}
      onSearch={setSearch}
      {...{ value, onChange }}
    />
  );
}
