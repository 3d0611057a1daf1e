import type { ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { t } from '../../language/t';
import { DateInput } from '../inputs/date-time-inputs';
import { TIME } from '../inputs/spellings';
import { TypedInput } from '../inputs/typed-input';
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

/** Holds a time as 17:30. Give it a default: emptying the box is refused. */
export function TimeField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  return (
    <Field<Values, string> {...props}>
      {(binding) => (
        <TypedInput
          {...binding}
          spelling={TIME}
          className="time-input"
          placeholder={t('hh:mm')}
          disabled={props.disabled}
        />
      )}
    </Field>
  );
}
