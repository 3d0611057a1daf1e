import { useLayoutEffect } from 'react';
import type { DefaultValues, FieldValues, UseFormReturn } from 'react-hook-form';
import { changedValues } from './changed-values';

/**
 * A form made with `useForm({ values })` follows its record, and by default drops all typing whenever the record
 * changes. This lets fresh values into untouched fields only. Call the result with what was saved, so that those
 * fields follow the record again.
 */
export function useKeptEdits<Values extends FieldValues>(
  form: UseFormReturn<Values>,
): (saved: Values) => void {
  const { control, getValues, resetDefaultValues } = form;
  const record = JSON.stringify(control._options.values);

  // A layout effect runs before the effect in which `useForm` applies the fresh values.
  useLayoutEffect(() => {
    if (!record) return;
    Object.assign(control._options, { resetOptions: { keepDirtyValues: true, keepErrors: true } });
    // Works out afresh which fields are edited, so that one changed by `setValue` counts too.
    resetDefaultValues(control._defaultValues as DefaultValues<Values>);
  }, [control, resetDefaultValues, record]);

  return (saved) => {
    if (!record) return;
    const baseline: FieldValues = { ...saved };
    // These changed while the save was on its way, by further typing or from the record.
    for (const name of Object.keys(changedValues(saved, getValues()))) {
      baseline[name] = control._defaultValues[name];
    }
    resetDefaultValues(baseline as Values);
  };
}
