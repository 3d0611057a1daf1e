import { Button } from '@blueprintjs/core';
import { InboxIcon, WarningSignIcon } from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';
import { t } from '../../language/t';
import './loaded.css';

export function Skeleton({ rows = 5 }: { rows?: number }): ReactElement {
  return (
    <div className="skeleton" role="status" aria-label={t('Loading')}>
      {Array.from({ length: rows }, (_, index) => (
        <div key={index} />
      ))}
    </div>
  );
}

interface EmptyProps {
  title: string;
  icon?: ReactElement;
  /** The next step. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, icon = <InboxIcon />, action, children }: EmptyProps): ReactElement {
  return (
    <div className="empty">
      <div className="empty-icon">{icon}</div>
      <strong>{title}</strong>
      {children && <div className="muted">{children}</div>}
      {action && <div className="row">{action}</div>}
    </div>
  );
}

interface QueryState<Data> {
  data: Data | undefined;
  previousData?: Data;
  error?: { message: string };
  refetch: () => Promise<unknown>;
}

export function Failed({ query }: { query: QueryState<unknown> }): ReactElement {
  return (
    <Empty
      icon={<WarningSignIcon />}
      title={t('This could not be loaded')}
      action={<Button text={t('Try again')} onClick={() => void query.refetch()} />}
    >
      {query.error?.message}
    </Empty>
  );
}

interface LoadedProps<Data> {
  /** A query hook's whole result. */
  query: QueryState<Data>;
  /** For lists: the old rows stay, dimmed, while another filter or page loads. */
  keepPrevious?: boolean;
  skeleton?: ReactNode;
  children: (data: NonNullable<Data>) => ReactNode;
}

/** Shows a skeleton, then the data, or the failure with a way to try again. */
export function Loaded<Data>({ query, keepPrevious, skeleton, children }: LoadedProps<Data>): ReactElement {
  const { data, previousData, error } = query;
  const shown = data ?? (keepPrevious && !error ? previousData : undefined);

  if (shown) {
    return (
      <div className="loaded" aria-busy={!data}>
        {children(shown)}
      </div>
    );
  }
  if (error) return <Failed query={query} />;
  return <>{skeleton ?? <Skeleton />}</>;
}
