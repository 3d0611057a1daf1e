import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';

/** Whether a list's dialog for adding is open. A link opens it with `?add`, which then leaves the address. */
export function useAdding(): [boolean, (adding: boolean) => void] {
  const [adding, setAdding] = useState(false);
  const [params, setParams] = useSearchParams();

  useEffect(() => {
    if (!params.has('add')) return;
    setAdding(true);
    const rest = new URLSearchParams(params);
    rest.delete('add');
    setParams(rest, { replace: true });
  }, [params, setParams]);

  return [adding, setAdding];
}
