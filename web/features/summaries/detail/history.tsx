import type { ReactElement } from 'react';
import { rich } from '../../../language/rich';
import { t } from '../../../language/t';
import { useFormat } from '../../../ui/format';
import { deed } from '../statuses';
import type { SummaryChangeFragment } from '../summary.generated';

export function History({ changes }: { changes: readonly SummaryChangeFragment[] }): ReactElement {
  const format = useFormat();
  return (
    <ol className="summary-list summary-history" aria-label={t('History')}>
      {changes.map(({ id, by, from, to, comment, at }) => (
        <li key={id} data-status={to}>
          <div className="row spread">
            {by ? (
              <span>{rich('{by} {from} it', { by: <bdi>{by.name}</bdi>, from: deed(from, to) })}</span>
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
