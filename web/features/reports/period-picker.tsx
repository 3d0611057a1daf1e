import type { ReactElement } from 'react';
import type { PeriodInput } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { reportYears } from '../../ui/format';
import type { Choice } from '../../ui/inputs/choice';
import { DateInput } from '../../ui/inputs/date-time-inputs';
import { SelectFilter } from '../../ui/lists/filters';
import { MONTH_NAMES, monthOf, weekLabels, weekOf } from './periods';

const KINDS = [
  { value: 'month', label: t('Month') },
  { value: 'week', label: t('Week') },
  { value: 'dates', label: t('Dates') },
];

interface PeriodPickerProps {
  period: PeriodInput;
  today: string;
  onChange: (period: PeriodInput) => void;
}

function numbered(labels: string[]): Choice[] {
  return labels.map((label, index) => ({ value: String(index + 1), label }));
}

export function PeriodPicker(props: PeriodPickerProps): ReactElement {
  const { period, today, onChange } = props;
  const unit = period.week == null ? 'month' : 'week';

  function changeKind(kind: string): void {
    if (kind === 'dates') onChange({ from: `${today.slice(0, 7)}-01`, until: today });
    else onChange(kind === 'week' ? weekOf(today) : monthOf(today));
  }

  return (
    <>
      <SelectFilter
        label={t('Period')}
        options={KINDS}
        value={period.year ? unit : 'dates'}
        onChange={changeKind}
      />
      {period.year ? <PartOfYear {...props} year={period.year} unit={unit} /> : <Dates {...props} />}
    </>
  );
}

function PartOfYear(props: PeriodPickerProps & { year: number; unit: 'month' | 'week' }): ReactElement {
  const { period, today, onChange, year, unit } = props;
  const partsOf = (ofYear: number): string[] => (unit === 'week' ? weekLabels(ofYear) : MONTH_NAMES);
  // The last days of December can lie in next year's first week.
  const years = reportYears(Math.max(monthOf(today).year, year));
  const part = period[unit] ?? 1;

  return (
    <>
      <SelectFilter
        label={unit === 'week' ? t('Week') : t('Month')}
        options={numbered(partsOf(year))}
        value={String(part)}
        onChange={(next) => onChange({ year, [unit]: Number(next) })}
      />
      <SelectFilter
        label={t('Year')}
        options={years.map(String).map((value) => ({ value, label: value }))}
        value={String(year)}
        onChange={(next) =>
          onChange({ year: Number(next), [unit]: Math.min(part, partsOf(Number(next)).length) })
        }
      />
    </>
  );
}

/** If one date is moved past the other, both take the new date. */
function Dates({ period, onChange }: PeriodPickerProps): ReactElement {
  const from = period.from ?? '';
  const until = period.until ?? '';
  return (
    <>
      <DateInput
        label={t('From')}
        value={from}
        onChange={(day) => day && onChange({ from: day, until: day > until ? day : until })}
      />
      <DateInput
        label={t('Until')}
        value={until}
        onChange={(day) => day && onChange({ from: day < from ? day : from, until: day })}
      />
    </>
  );
}
