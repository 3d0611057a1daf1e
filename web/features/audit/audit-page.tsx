import { useState, type ReactElement } from 'react';
import { Temporal } from 'temporal-polyfill';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { toChoices } from '../../ui/inputs/choice';
import { DateInput } from '../../ui/inputs/date-time-inputs';
import { SearchSelect } from '../../ui/inputs/search-select';
import { Page } from '../../ui/layout/page';
import { AuditTable } from '../../ui/lists/audit-table';
import { FilterBar, SearchFilter, SelectFilter, useUrlFilters } from '../../ui/lists/filters';
import { usePaging } from '../../ui/lists/paging';
import { useAuditPeopleQuery } from './audit-page.generated';

const OUTCOMES = [
  { value: 'done', label: t('Done') },
  { value: 'refused', label: t('Refused') },
];

/** Undefined for what is no day, as a URL may hold. */
function startOfDay(day: string, timeZone: string, daysLater = 0): string | undefined {
  try {
    return Temporal.PlainDate.from(day)
      .add({ days: daysLater })
      .toZonedDateTime(timeZone)
      .toInstant()
      .toString();
  } catch {
    return undefined;
  }
}

function PersonFilter({ value, onChange }: { value: string; onChange: (id: string) => void }): ReactElement {
  const [search, setSearch] = useState('');
  const { data, previousData } = useAuditPeopleQuery({
    variables: { search, chosenId: value, isChosen: value !== '' },
    context: BACKGROUND,
  });
  const { users, user } = data ?? previousData ?? {};
  const options = users?.nodes.map(({ id, name, email }) => ({
    value: id,
    label: name,
    hint: email ?? undefined,
  }));

  return (
    <SearchSelect
      label={t('Person')}
      placeholder={t('Anyone')}
      clearable
      options={options ?? []}
      known={toChoices(user ? [user] : [])}
      onSearch={setSearch}
      value={value}
      onChange={onChange}
    />
  );
}

export function AuditPage(): ReactElement {
  const { timeZone } = useViewer();
  const filters = useUrlFilters({ search: '', person: '', outcome: '', from: '', until: '' });
  const paging = usePaging();
  const { search, person, outcome, from, until } = filters.values;
  const filter = {
    search,
    personId: person || undefined,
    refused: outcome ? outcome === 'refused' : undefined,
    from: startOfDay(from, timeZone),
    to: startOfDay(until, timeZone, 1),
  };

  return (
    <Page
      title={t('Audit log')}
      description={t('Every sign-in, change and refusal of the last two years, newest first.')}
    >
      <FilterBar filters={filters}>
        <SearchFilter label={t('Search action, IP or deleted name')} {...filters.bind('search')} />
        <PersonFilter {...filters.bind('person')} />
        <SelectFilter
          label={t('Outcome')}
          all={t('Any outcome')}
          options={OUTCOMES}
          {...filters.bind('outcome')}
        />
        <DateInput label={t('From')} {...filters.bind('from')} value={filter.from ? from : ''} />
        <DateInput label={t('Until')} {...filters.bind('until')} value={filter.to ? until : ''} />
      </FilterBar>
      <AuditTable filter={filter} paging={paging} />
    </Page>
  );
}
