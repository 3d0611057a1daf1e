import { useState, type ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { BACKGROUND } from '../../../apollo/request-link';
import { t } from '../../../language/t';
import type { FieldProps } from '../../../ui/form/field';
import { MultiSelectField } from '../../../ui/form/search-fields';
import { toChoices } from '../../../ui/inputs/choice';
import { useChatContactsQuery } from './threads.generated';

/** Picks, among the viewer's contacts, people for a group. */
export function MembersField<Values extends FieldValues>({
  except = [],
  ...field
}: FieldProps<Values> & { except?: readonly string[] }): ReactElement {
  const [search, setSearch] = useState('');
  const { data, previousData } = useChatContactsQuery({
    variables: { search, forGroup: true },
    context: BACKGROUND,
  });
  const contacts = (data ?? previousData)?.contacts.nodes.filter(({ id }) => !except.includes(id));
  return (
    <MultiSelectField
      {...field}
      placeholder={t('Search by name…')}
      options={toChoices(contacts)}
      onSearch={setSearch}
    />
  );
}
