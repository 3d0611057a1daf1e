import { useEffect, useState } from 'react';
import type { Spelling } from './spellings';

export interface TypedValueProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
  /** Told what is wrong with the text in the box, and undefined once nothing is. */
  onProblem?: (problem: string | undefined) => void;
}

interface TypedText {
  text: string;
  problem: string | undefined;
  type: (text: string) => void;
  /** For leaving the box: readable text gives way to the usual spelling, which shows how it was read. */
  settle: () => void;
  discard: () => void;
}

interface Typed<Value> {
  text: string;
  /** What the text means, or the last value where it cannot be read. */
  value: Value;
  problem?: string;
}

/** The text of a box that holds a date, a time or a number. Unreadable text stays as typed, and is never a value. */
export function useTypedText<Value>(spelling: Spelling<Value>, props: TypedValueProps<Value>): TypedText {
  const { value, onChange, onProblem } = props;
  const [typed, setTyped] = useState<Typed<Value>>();

  // A value that was set from elsewhere replaces what was typed.
  const [lastValue, setLastValue] = useState(value);
  if (!Object.is(value, lastValue)) {
    setLastValue(value);
    if (typed?.value !== value) setTyped(undefined);
  }

  const problem = typed?.problem;
  useEffect(() => onProblem?.(problem), [onProblem, problem]);

  function type(text: string): void {
    const reading = spelling.read(text);
    const next: Typed<Value> = { text, value, ...reading };
    setTyped(next);
    // Ahead of the effect, because a form validates as soon as it hears of the change.
    onProblem?.(next.problem);
    if (!next.problem) onChange(next.value);
  }

  const discard = (): void => setTyped(undefined);
  return {
    text: typed?.text ?? spelling.show(value),
    problem,
    type,
    settle: () => (problem ? undefined : discard()),
    discard,
  };
}
