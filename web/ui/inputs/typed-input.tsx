import { InputGroup, type InputGroupProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { ControlProps } from '../form/field';
import type { Spelling } from './spellings';
import { useTypedText, type TypedValueProps } from './use-typed-text';

interface TypedInputProps<Value>
  extends
    TypedValueProps<Value>,
    Pick<
      InputGroupProps,
      'className' | 'placeholder' | 'autoFocus' | 'disabled' | 'inputMode' | 'rightElement'
    > {
  spelling: Spelling<Value>;
  input: ControlProps;
}

/** A form's box for a value that people spell in several ways. */
export function TypedInput<Value>(props: TypedInputProps<Value>): ReactElement {
  const { spelling, value, onChange, onProblem, input, ...appearance } = props;
  const { ref, onBlur, ...attributes } = input;
  const typed = useTypedText(spelling, { value, onChange, onProblem });
  return (
    <InputGroup
      {...attributes}
      {...appearance}
      inputRef={ref}
      autoComplete="off"
      value={typed.text}
      onValueChange={typed.type}
      onBlur={() => {
        typed.settle();
        onBlur();
      }}
    />
  );
}
