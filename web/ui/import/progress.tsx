import { ProgressBar } from '@blueprintjs/core';
import { useEffect, useState, type ReactElement } from 'react';
import { rest } from '../../apollo/rest';
import { t } from '../../language/t';

const POLL_EVERY_MS = 700;

interface ProgressProps {
  /** The share of the file that has been sent. */
  sent: number;
  storing: boolean;
  lines?: number;
  /** The import's route, where it reports its progress. */
  path?: string;
}

export function Progress({ sent, storing, lines = 0, path }: ProgressProps): ReactElement {
  const storedShare = useStoredShare(storing && sent === 1 ? path : undefined);
  const working = storing
    ? t('Importing {count, plural, one {# line} other {# lines}}…', { count: lines })
    : t('Checking each line…');
  const label = sent < 1 ? t('Sending the file…') : working;
  const value = sent < 1 ? sent : storedShare;
  return (
    <div className="stack tight">
      {label}
      <ProgressBar aria-label={label} intent="primary" value={value} stripes={value === undefined} />
    </div>
  );
}

function useStoredShare(path: string | undefined): number | undefined {
  const [share, setShare] = useState<number>();

  useEffect(() => {
    if (!path) return undefined;
    let watching = true;
    let timer = setTimeout(() => void poll(), POLL_EVERY_MS);

    async function poll(): Promise<void> {
      // The import's own request reports any failure.
      const progress = await rest<{ done: number; total: number }>('GET', `${path}/progress`, {
        background: true,
      }).catch(() => undefined);
      if (!watching) return;
      if (progress?.total) setShare(progress.done / progress.total);
      timer = setTimeout(() => void poll(), POLL_EVERY_MS);
    }

    return () => {
      watching = false;
      clearTimeout(timer);
    };
  }, [path]);

  return share;
}
