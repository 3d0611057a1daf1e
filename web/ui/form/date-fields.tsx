import type { ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { DateInput, TimeInput } from '../date-time-inputs';
import { Field, type FieldProps } from './field';

/** Holds a day as 2027-01-31; '' is none. */
export function DateField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  return (
    <Field<Values, string | null> {...props}>
      {({ value, ...binding }) => (
        <DateInput {...binding} label={props.label} disabled={props.disabled} value={value ?? ''} />
      )}
    </Field>
  );
}

/** Holds a time as 17:30. Give it a default: the picker cannot be empty. */
export function TimeField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  return (
    <Field<Values, string> {...props}>
      {(binding) => <TimeInput {...binding} label={props.label} disabled={props.disabled} />}
    </Field>
  );
}
