import { CalendarIcon, ChatIcon, CreditCardIcon, LayersIcon, PersonIcon } from '@blueprintjs/icons';
import { useEffect, useState } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { isStaff } from '../../apollo/roles';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { useDebounced } from '../../ui/hooks/use-debounced';
import { matchesSearch } from '../../ui/search-text';
import type { SearchResult } from './result';
import { useSearchQuery, type SearchQuery } from './search.generated';

const PAUSE_MS = 150;

function toResults(found: SearchQuery, forStaff: boolean): SearchResult[] {
  const person = { icon: <PersonIcon />, kind: t('Person') };
  const threads = found.threads?.nodes ?? [];
  const strangers = found.contacts?.nodes.filter(
    ({ id }) => !threads.some(({ counterpart }) => counterpart?.id === id),
  );
  return [
    found.users?.nodes.map(({ id, name, email }) => ({
      ...person,
      path: `/people/${id}`,
      text: name,
      detail: email,
    })),
    strangers?.map(({ id, name }) => ({ ...person, path: `/chat?person=${id}`, text: name })),
    found.batches?.nodes.map(({ id, name }) => ({
      icon: <LayersIcon />,
      kind: t('Batch'),
      path: `/batches/${id}`,
      text: name,
    })),
    found.classSearch?.map(({ id, name, batch, teacher }) => ({
      icon: <CalendarIcon />,
      kind: t('Class'),
      path: `/classes/${id}`,
      text: name,
      detail: forStaff ? `${batch.name} · ${teacher.name}` : teacher.name,
    })),
    threads.map(({ id, name, counterpart }) => ({
      icon: <ChatIcon />,
      kind: t('Chat'),
      path: `/chat/${id}`,
      text: name ?? counterpart?.name ?? '',
    })),
    found.invoices?.nodes.map(({ id, number, payerName }) => ({
      icon: <CreditCardIcon />,
      kind: t('Invoice'),
      path: `/invoices/${id}`,
      text: number === null ? t('Draft invoice') : t('Invoice {number}', { number }),
      detail: payerName,
    })),
  ].flatMap((results): SearchResult[] => results ?? []);
}

/** The api filters each list by the viewer. Their permissions here only spare it the lists that it would refuse. */
export function useRecords(typed: string): { records: SearchResult[]; searching: boolean; problem?: string } {
  const viewer = useViewer();
  const [search, setSearch] = useState(typed);
  const searchSoon = useDebounced(setSearch, PAUSE_MS);
  useEffect(() => searchSoon(typed), [searchSoon, typed]);

  const { data, previousData, loading, error } = useSearchQuery({
    variables: {
      search,
      people: viewer.can('USERS_LIST'),
      contacts: viewer.can('CHAT') && !viewer.can('USERS_MANAGE'),
      batches: viewer.can('TIMETABLE_SEE') && isStaff(viewer),
      classes: viewer.can('TIMETABLE_SEE'),
      invoices: viewer.can('INVOICES_READ'),
      threads: viewer.can('CHAT'),
    },
    skip: !search,
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });
  if (!typed) return { records: [], searching: false };

  const searching = loading || search !== typed;
  if (error && !searching) return { records: [], searching, problem: error.message };
  const records = toResults(data ?? previousData ?? {}, isStaff(viewer));
  // An earlier answer stays while the next is on its way, but Enter must not open a row that no longer fits.
  const stillFits = ({ text, detail }: SearchResult): boolean =>
    matchesSearch(`${text} ${detail ?? ''}`, typed);
  return { records: searching ? records.filter(stillFits) : records, searching };
}
