import { useMemo, type ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { t } from '../../language/t';
import { formatZone } from '../format';
import type { Choice } from '../inputs/choice';
import { SearchMultiSelect, SearchSelect, type SearchProps } from '../inputs/search-select';
import { Field, type FieldProps } from './field';

/** Holds one value, such as an id; '' is none. */
export function SearchSelectField<Values extends FieldValues>(
  props: FieldProps<Values> & SearchProps,
): ReactElement {
  return (
    <Field<Values, string | null> {...props}>
      {({ value, ...binding }) => (
        <SearchSelect {...props} {...binding} value={value ?? ''} clearable={!props.required} />
      )}
    </Field>
  );
}

/** Holds an array of values. */
export function MultiSelectField<Values extends FieldValues>(
  props: FieldProps<Values> & SearchProps,
): ReactElement {
  return (
    <Field<Values, readonly string[]> {...props}>
      {(binding) => <SearchMultiSelect {...props} {...binding} />}
    </Field>
  );
}

/** Some browsers list these cities only under their former names, which nobody would search for. */
const RENAMED_ZONES: Record<string, string> = {
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Europe/Kiev': 'Europe/Kyiv',
};

export function browserTimeZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return RENAMED_ZONES[timeZone] ?? timeZone;
}

function zoneChoice(zone: string): Choice {
  return { value: zone, label: formatZone(zone) };
}

/** Holds an IANA name. */
export function TimeZoneField<Values extends FieldValues>(
  props: FieldProps<Values> & { placeholder?: string },
): ReactElement {
  const options = useMemo(() => {
    const zones = Intl.supportedValuesOf('timeZone').map((zone) => RENAMED_ZONES[zone] ?? zone);
    return [...new Set(['UTC', ...zones.sort()])].map(zoneChoice);
  }, []);

  return (
    <Field<Values, string | null> {...props}>
      {({ value, ...binding }) => (
        <SearchSelect
          placeholder={t('Search for a city…')}
          {...props}
          {...binding}
          options={options}
          known={value ? [zoneChoice(value)] : []}
          value={value ?? ''}
          clearable={!props.required}
        />
      )}
    </Field>
  );
}
