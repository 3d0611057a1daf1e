import { useRef, type ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { DateInput, isTypedDate, TimeInput } from '../inputs/date-time-inputs';
import { Field, type FieldProps } from './field';

/** Holds a day as 2027-01-31; '' is none. */
export function DateField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  const inputId = useRef('');

  // The picker reports only real dates. Without this, a mistyped one would save the date before it.
  const validate: FieldProps<Values>['validate'] = (value, values) => {
    const typed = (document.getElementById(inputId.current) as HTMLInputElement | null)?.value;
    return typed && !isTypedDate(typed) ? 'Enter a date as dd-mm-yyyy.' : props.validate?.(value, values);
  };

  return (
    <Field<Values, string | null> {...props} validate={validate}>
      {({ value, ...binding }) => {
        inputId.current = binding.input.id;
        return <DateInput {...binding} label={props.label} disabled={props.disabled} value={value ?? ''} />;
      }}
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
