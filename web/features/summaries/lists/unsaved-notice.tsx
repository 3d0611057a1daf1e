import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../language/t';
import { Notice } from '../../../ui/feedback/notice';
import { useUnclaimedBackups } from '../form/use-unclaimed-backups';

/** Leads to unsaved typing, which no list would show once its summary is submitted, locked or withdrawn. */
export function UnsavedNotice(): ReactElement | null {
  const backups = [...useUnclaimedBackups()];
  if (backups.length === 0) return null;
  return (
    <Notice tone="warning" title={t('This browser holds changes that were not saved')}>
      {backups.map(([summaryId, { values }]) => (
        <div key={summaryId} className="truncate">
          <Link to={`/summaries/${summaryId}`}>{values.covered.trim() || t('Open the summary')}</Link>
        </div>
      ))}
    </Notice>
  );
}
