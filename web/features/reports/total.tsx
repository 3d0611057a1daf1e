import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { formatNumber } from '../../language/formats';
import { t } from '../../language/t';
import { Empty } from '../../ui/feedback/loaded';
import { useSelection } from './use-selection';

interface TotalProps {
  /** How many rows lie behind it. */
  count: number;
  /** The query parameters that select those rows. */
  of: Record<string, string | undefined>;
  /** Shown in place of the count. */
  children?: ReactNode;
}

/** A figure that opens the rows behind it. */
export function Total({ count, of, children }: TotalProps): ReactElement {
  const { pathname, search } = useLocation();
  const { link } = useSelection();
  if (count === 0) return <span className="muted">0</span>;
  const narrowing = Object.fromEntries(Object.entries(of).filter(([, value]) => value));
  return (
    <Link
      className="report-total"
      to={link(`${pathname}/rows`, narrowing)}
      state={{ from: pathname + search }}
    >
      {children ?? formatNumber(count)}
    </Link>
  );
}

export function NothingToReport({ title }: { title: string }): ReactElement {
  const { filters } = useSelection();
  return (
    <Empty title={title}>
      {filters.active ? t('Choose another period, or clear the filters.') : t('Choose another period.')}
    </Empty>
  );
}
