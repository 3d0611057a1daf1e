import { Button, HTMLSelect, InputGroup, Switch, TextArea } from '@blueprintjs/core';
import { EyeOffIcon, EyeOpenIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { t } from '../../language/t';
import type { Choice } from '../inputs/choice';
import { MINUTES, WHOLE_NUMBER } from '../inputs/spellings';
import { TypedInput } from '../inputs/typed-input';
import { Field, type FieldProps } from './field';

interface TextProps {
  placeholder?: string;
  autoFocus?: boolean;
  autoComplete?: string;
}

export function TextField<Values extends FieldValues>(
  props: FieldProps<Values> & TextProps & { type?: 'text' | 'email' | 'password' | 'tel' | 'url' },
): ReactElement {
  const { type = 'text', placeholder, autoFocus, autoComplete = 'off', disabled } = props;
  const [revealed, setRevealed] = useState(false);
  const revealButton = (
    <Button
      variant="minimal"
      aria-label={t('Show what is typed')}
      aria-pressed={revealed}
      icon={revealed ? <EyeOffIcon /> : <EyeOpenIcon />}
      onClick={() => setRevealed(!revealed)}
    />
  );

  return (
    <Field<Values, string | null> {...props}>
      {({ value, onChange, input: { ref, ...input } }) => (
        <InputGroup
          {...input}
          {...{ placeholder, autoFocus, autoComplete, disabled }}
          inputRef={ref}
          type={revealed ? 'text' : type}
          rightElement={type === 'password' ? revealButton : undefined}
          value={value ?? ''}
          onValueChange={(text) => onChange(text)}
        />
      )}
    </Field>
  );
}

/** Grows with its text. */
export function TextAreaField<Values extends FieldValues>(
  props: FieldProps<Values> & TextProps & { rows?: number },
): ReactElement {
  const { rows = 3, placeholder, autoFocus, disabled } = props;
  return (
    <Field<Values, string | null> {...props}>
      {({ value, onChange, input: { ref, ...input } }) => (
        <TextArea
          {...input}
          {...{ rows, placeholder, autoFocus, disabled }}
          fill
          dir="auto"
          inputRef={ref}
          style={{ minBlockSize: `calc(${rows}lh + 16px)` }}
          value={value ?? ''}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

/** A whole number, or null while empty. With the unit "min", it also takes 1:30 and 1.5 h. */
export function NumberField<Values extends FieldValues>(
  props: FieldProps<Values> & TextProps & { unit?: string },
): ReactElement {
  const { unit, placeholder, autoFocus, disabled } = props;
  return (
    <Field<Values, number | null> {...props}>
      {(binding) => (
        <TypedInput
          {...binding}
          {...{ placeholder, autoFocus, disabled }}
          spelling={unit === 'min' ? MINUTES : WHOLE_NUMBER}
          className="number-input"
          inputMode="numeric"
          rightElement={
            unit ? <span className="input-unit muted">{unit === 'min' ? t('min') : unit}</span> : undefined
          }
        />
      )}
    </Field>
  );
}

/** One of a few. With a `placeholder`, '' can be chosen too. */
export function SelectField<Values extends FieldValues>(
  props: FieldProps<Values> & { options: readonly Choice[]; placeholder?: string },
): ReactElement {
  const { options, placeholder, disabled } = props;
  return (
    <Field<Values, string | null> {...props}>
      {({ value, onChange, input }) => (
        <HTMLSelect
          {...input}
          fill
          iconName="caret-down"
          disabled={disabled}
          // Without an empty option, a browser shows the first as chosen while the form holds nothing.
          options={
            placeholder || !value ? [{ value: '', label: placeholder ?? t('Choose…') }, ...options] : options
          }
          value={value ?? ''}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function SwitchField<Values extends FieldValues>(props: FieldProps<Values>): ReactElement {
  return (
    <div className="switch-field">
      <Field<Values, boolean> {...props}>
        {({ value, onChange, input: { ref, ...input } }) => (
          <Switch
            {...input}
            inputRef={ref}
            disabled={props.disabled}
            checked={value}
            onChange={(event) => onChange(event.target.checked)}
          />
        )}
      </Field>
    </div>
  );
}
