import type { ReactElement } from 'react';

/** A row of the search box. */
export interface SearchResult {
  /** Unique among the rows. */
  path: string;
  text: string;
  detail?: string | null;
  icon: ReactElement;
  /** What sort of thing it is, in a word. */
  kind?: string;
  /** Not a route of this app: opens in a new tab. */
  external?: boolean;
}
