import { useState } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import type { MoneyChoiceKind } from '../../apollo/schema.generated';
import type { Choice } from '../../ui/inputs/choice';
import type { SearchProps } from '../../ui/inputs/search-select';
import { useMoneyChoicesQuery, type MoneyChoicesQuery } from './money.generated';

function choicesOf(data: MoneyChoicesQuery | undefined): Choice[] {
  return (data?.moneyChoices ?? []).map(({ id, name, paysFor }) => ({
    value: id,
    label: name,
    hint: paysFor ?? undefined,
  }));
}

/** Spread into a searchable select. `id` is what it holds at the start, which a search may not find. */
export function useMoneyChoices(
  kind: MoneyChoiceKind,
  id = '',
): Pick<SearchProps, 'options' | 'known' | 'onSearch'> {
  const [search, onSearch] = useState('');
  const found = useMoneyChoicesQuery({ variables: { kind, search }, context: BACKGROUND });
  const held = useMoneyChoicesQuery({ variables: { kind, id }, context: BACKGROUND, skip: !id });
  return { options: choicesOf(found.data ?? found.previousData), known: choicesOf(held.data), onSearch };
}
