import { useEffect, useRef } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { ClassValues, Terms } from './class-values';

const NAMES = ['teacherId', 'slots', 'timeZone'] as const;

/** Keeps the form showing the terms of the day that it applies from, in each field that the person has not edited. */
export function useTermsOnDisplay({ getValues, setValue }: UseFormReturn<ClassValues>, terms: Terms): void {
  const json = JSON.stringify(terms);
  const shown = useRef(terms);
  const edited = useRef(new Set<keyof Terms>());

  useEffect(() => {
    const next = JSON.parse(json) as Terms;
    for (const name of NAMES) {
      const value = JSON.stringify(getValues(name));
      if (value !== JSON.stringify(shown.current[name])) edited.current.add(name);
      if (!edited.current.has(name) && value !== JSON.stringify(next[name])) setValue(name, next[name]);
    }
    // A copy, since the form edits the slots that it was given in place.
    shown.current = JSON.parse(json) as Terms;
  }, [json, getValues, setValue]);
}
