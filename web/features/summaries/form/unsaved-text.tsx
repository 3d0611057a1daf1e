import { Button } from '@blueprintjs/core';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Notice } from '../../../ui/feedback/notice';
import { Written } from '../detail/summary-body';
import { WITH_TEACHER } from '../statuses';
import type { FullSummaryFragment } from '../summary.generated';
import { openBackup, type Unsaved } from './backup';
import { showPart } from './fields';
import { unsavedParts } from './merge';
import { usePartLabel } from './use-part-label';
import { useUnclaimedBackups } from './use-unclaimed-backups';
import { toValues } from './values';

interface UnsavedTextProps {
  summaryId: string;
  /** Left out where the summary is gone, or is no longer the viewer's to read. */
  summary?: FullSummaryFragment;
}

/** What was typed in this browser for a summary that can no longer be written. It stays until it is discarded. */
export function UnsavedText(props: UnsavedTextProps): ReactElement | null {
  const unsaved = useUnclaimedBackups().get(props.summaryId);
  return unsaved ? <UnsavedParts {...props} unsaved={unsaved} /> : null;
}

function UnsavedParts({
  summaryId,
  summary,
  unsaved,
}: UnsavedTextProps & { unsaved: Unsaved }): ReactElement | null {
  const viewerId = useViewer().id;
  const confirm = useConfirm();
  const labelOf = usePartLabel(summary);
  const backup = useMemo(() => openBackup(viewerId, summaryId), [viewerId, summaryId]);
  const parts = unsavedParts(unsaved, summary && toValues(summary));
  const isAllStored = parts.length === 0;

  useEffect(() => {
    if (isAllStored) backup.write(undefined);
  }, [backup, isAllStored]);

  async function discard(): Promise<void> {
    const isSure = await confirm({
      title: t('Discard what you typed?'),
      message: t('It is kept nowhere else.'),
      confirmLabel: t('Discard'),
      danger: true,
    });
    if (isSure) backup.write(undefined);
  }

  if (isAllStored) return null;
  return (
    <Notice tone="danger" title={t('What you typed here was not saved')}>
      <div className="stack tight">
        <div>
          {t('{summary} This browser keeps your changes until you discard them or sign out.', {
            summary: explain(summary),
          })}
        </div>
        {parts.map((part) => (
          <Written
            key={part.field + part.key}
            title={labelOf(part)}
            text={showPart(unsaved.values, part) || null}
            blank={t('Emptied')}
          />
        ))}
        <div className="row">
          <Button size="small" text={t('Discard')} onClick={() => void discard()} />
        </div>
      </div>
    </Notice>
  );
}

function explain(summary: FullSummaryFragment | undefined): string {
  if (summary?.locked) return t('The period was locked first.');
  if (!summary || WITH_TEACHER.includes(summary.status)) return t('You can no longer write this summary.');
  return t(
    'The summary was submitted without it. If a reviewer returns the summary, your changes go back into the form.',
  );
}
