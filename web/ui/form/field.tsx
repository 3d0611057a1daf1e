import {
  useCallback,
  useContext,
  useEffect,
  useId,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type RefCallback,
} from 'react';
import { useController, type Control, type FieldValues, type Path, type PathValue } from 'react-hook-form';
import { t } from '../../language/t';
import { FieldNamesContext } from './form';

export interface FieldProps<Values extends FieldValues> {
  control: Control<Values>;
  /** Spell it as the mutation's input does, and the server's error finds it. */
  name: Path<Values>;
  label: string;
  help?: ReactNode;
  required?: boolean;
  disabled?: boolean;
  /** For a field in a row under a shared heading. Screen readers still get the label. */
  hideLabel?: boolean;
  /** For what only the browser can know, such as a repeated password. Rules belong to the api. */
  validate?: (value: PathValue<Values, Path<Values>>, values: Values) => string | undefined;
}

/** Ties a control to its label, help and error. */
export interface ControlProps {
  id: string;
  name: string;
  ref: RefCallback<HTMLElement>;
  onBlur: () => void;
  'aria-invalid': boolean;
  'aria-required': boolean | undefined;
  'aria-describedby': string | undefined;
}

interface Binding<Value> {
  value: Value;
  onChange: (value: Value) => void;
  /** For a control whose text may not be a value. While it has a problem, the form is not submitted. */
  onProblem: (problem: string | undefined) => void;
  input: ControlProps;
}

function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return value == null || (typeof value === 'string' && value.trim() === '');
}

/** The label, help and error around any control. The kit's fields are made of it, and so is a custom one. */
export function Field<Values extends FieldValues, Value = PathValue<Values, Path<Values>>>(
  props: FieldProps<Values> & { children: (binding: Binding<Value>) => ReactNode },
): ReactElement {
  const { control, name, label, help, required, hideLabel, validate, children } = props;
  const id = useId();
  const typingProblem = useRef<string>();
  // Shown only once the person leaves the field: half of a date is not yet a mistake.
  const [shownProblem, setShownProblem] = useState<string>();
  const onProblem = useCallback((problem: string | undefined) => {
    typingProblem.current = problem;
    if (!problem) setShownProblem(undefined);
  }, []);

  const { field, fieldState } = useController({
    control,
    name,
    rules: {
      validate: (value, values) =>
        typingProblem.current ??
        (required && isBlank(value) ? t('This is required.') : validate?.(value, values)),
    },
  });

  const names = useContext(FieldNamesContext);
  useEffect(() => {
    names.add(name);
    return () => void names.delete(name);
  }, [names, name]);

  const error = shownProblem ?? fieldState.error?.message;
  const input: ControlProps = {
    id,
    name,
    ref: field.ref,
    onBlur: () => {
      setShownProblem(typingProblem.current);
      field.onBlur();
    },
    'aria-invalid': Boolean(error),
    'aria-required': required,
    'aria-describedby': error || help ? `${id}-note` : undefined,
  };

  return (
    <div className="field" data-invalid={Boolean(error)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'} data-required={required}>
        {label}
      </label>
      {children({ value: field.value, onChange: field.onChange, onProblem, input })}
      {error && (
        <div id={`${id}-note`} className="field-error small" role="alert">
          {error}
        </div>
      )}
      {!error && help && (
        <div id={`${id}-note`} className="muted small">
          {help}
        </div>
      )}
    </div>
  );
}
