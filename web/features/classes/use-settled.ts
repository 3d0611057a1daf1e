import { useEffect, useState } from 'react';
import { useDebounced } from '../../ui/hooks/use-debounced';

/** A form's values as they stood when typing last paused. They are compared as JSON. */
export function useSettled<Value extends object | null>(value: Value): Value {
  const json = JSON.stringify(value);
  const [settled, setSettled] = useState(value);
  const settle = useDebounced((latest: string) => setSettled(JSON.parse(latest) as Value));
  useEffect(() => settle(json), [json, settle]);
  return settled;
}
