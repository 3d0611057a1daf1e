import { Button } from '@blueprintjs/core';
import { ChevronLeftIcon, ChevronRightIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { formatNumber } from '../../language/formats';
import { t } from '../../language/t';
import { useNavigateAtOnce } from '../hooks/use-navigate-at-once';

export interface Paging {
  /** Spread into the query's variables. */
  variables: { first: number; after: string | undefined };
  /** The cursor of each page so far, which is the only way back. */
  trail: string[];
  setTrail: (trail: string[]) => void;
}

/** Keeps the page in the URL. A second list on one screen needs a `name` of its own. */
export function usePaging(size = 50, name = 'after'): Paging {
  const [params] = useSearchParams();
  const navigate = useNavigateAtOnce();
  const trail = params.getAll(name);

  function setTrail(cursors: string[]): void {
    const next = new URLSearchParams(params);
    next.delete(name);
    for (const cursor of cursors) next.append(name, cursor);
    navigate(`?${next.toString()}`);
  }

  return { variables: { first: size, after: trail.at(-1) }, trail, setTrail };
}

interface Connection {
  nodes: readonly unknown[];
  totalCount: number;
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

export function Pager({ paging, of }: { paging: Paging; of: Connection }): ReactElement | null {
  const { trail, setTrail, variables } = paging;
  const { hasNextPage, endCursor } = of.pageInfo;
  if (trail.length === 0 && !hasNextPage) return null;

  const skipped = trail.length * variables.first;
  const range = of.nodes.length > 0 ? `${skipped + 1}–${skipped + of.nodes.length}` : t('None');
  // While the next page loads, `of` is still the page before it.
  const next = hasNextPage && endCursor !== variables.after ? endCursor : undefined;

  return (
    <nav className="row spread pager" aria-label={t('Pages')}>
      <span className="muted small">
        {t('{range} of {totalCount}', { range, totalCount: formatNumber(of.totalCount) })}
      </span>
      <div className="row">
        <Button
          icon={<ChevronLeftIcon />}
          text={t('Previous')}
          disabled={trail.length === 0}
          onClick={() => setTrail(trail.slice(0, -1))}
        />
        <Button
          endIcon={<ChevronRightIcon />}
          text={t('Next')}
          disabled={!next}
          onClick={() => next && setTrail([...trail, next])}
        />
      </div>
    </nav>
  );
}
