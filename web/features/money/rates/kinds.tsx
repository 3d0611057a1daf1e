import type { ReactElement } from 'react';
import type { RateKind } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { SearchSelect } from '../../../ui/inputs/search-select';
import { SelectFilter } from '../../../ui/lists/filters';
import { useMoneyChoices } from '../use-money-choices';

/** Whom each kind of rate or line is for. */
export const PEOPLE = {
  FEE: { choices: 'STUDENT', label: t('Student'), all: t('All students') },
  PAY: { choices: 'TEACHER', label: t('Teacher'), all: t('All teachers') },
} as const;

const KINDS = [
  { value: 'FEE', label: t("Students' fees") },
  { value: 'PAY', label: t("Teachers' pay") },
];

export function toKind(text: string): RateKind {
  return text === 'PAY' ? 'PAY' : 'FEE';
}

interface KindFiltersProps {
  values: { kind: string; personId: string };
  set: (changes: { kind?: string; personId: string }) => void;
}

/** Fees or pay, and then one of the people of that kind. */
export function KindFilters({ values, set }: KindFiltersProps): ReactElement {
  const kind = toKind(values.kind);
  const { choices, label, all } = PEOPLE[kind];
  return (
    <>
      <SelectFilter
        label={t('Fees or pay')}
        options={KINDS}
        value={kind}
        onChange={(next) => set({ kind: next, personId: '' })}
      />
      <SearchSelect
        {...useMoneyChoices(choices, values.personId)}
        label={label}
        placeholder={all}
        value={values.personId}
        onChange={(personId) => set({ personId })}
      />
    </>
  );
}
