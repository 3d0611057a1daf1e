import type { ReactElement } from 'react';
import { useFormat } from '../../../ui/format';
import { deed } from '../statuses';
import type { SummaryChangeFragment } from '../summary.generated';

export function History({ changes }: { changes: readonly SummaryChangeFragment[] }): ReactElement {
  const format = useFormat();
  return (
    <ol className="summary-list summary-history" aria-label="History">
      {changes.map(({ id, by, from, to, comment, at }) => (
        <li key={id} data-status={to}>
          <div className="row spread">
            {by ? (
              <span>
                <bdi>{by.name}</bdi> {deed(from, to)} it
              </span>
            ) : (
              <span className="muted">Opened for the teacher</span>
            )}
            <time className="muted small" dateTime={at}>
              {format.dateTime(at)}
            </time>
          </div>
          {comment && <div className="prose muted">“{comment}”</div>}
        </li>
      ))}
    </ol>
  );
}
