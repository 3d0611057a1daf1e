import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { useFormat } from '../../../ui/format';
import { whoDidIt } from '../deeds';
import type { SummaryChangeFragment } from '../summary.generated';

export function History({ changes }: { changes: readonly SummaryChangeFragment[] }): ReactElement {
  const format = useFormat();
  return (
    <ol className="summary-list summary-history" aria-label={t('History')}>
      {changes.map(({ id, by, from, to, comment, at }) => (
        <li key={id} data-status={to}>
          <div className="row spread">
            {by ? (
              <span>{whoDidIt({ from, to }, by.name)}</span>
            ) : (
              <span className="muted">{t('Opened for the teacher')}</span>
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
