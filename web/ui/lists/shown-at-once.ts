import type { NavigateOptions } from 'react-router-dom';

/**
 * For a change of address that builds on the present one, such as a filter, a tab or a page. The router otherwise
 * draws it when there is time, and a second click before then would start from the old address and undo the first.
 */
export const SHOWN_AT_ONCE: NavigateOptions = { flushSync: true };
