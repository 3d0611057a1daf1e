import { createContext, useContext } from 'react';
import { useNavigate, type NavigateFunction, type NavigateOptions } from 'react-router-dom';

/** The router's own `navigate`. The one that a page gets below `useRoutes` drops `flushSync`. */
export const RouterNavigateContext = createContext<NavigateFunction | undefined>(undefined);

/**
 * For a change of address that builds on the present one, such as a filter, a tab or a page. The router otherwise
 * draws it when there is time, and a second click before then would start from the old address and undo the first.
 */
export function useNavigateAtOnce(): (to: string, options?: NavigateOptions) => void {
  const own = useNavigate();
  const navigate = useContext(RouterNavigateContext) ?? own;
  return (to, options) => void navigate(to, { ...options, flushSync: true });
}
