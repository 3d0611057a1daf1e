import { Button } from '@blueprintjs/core';
import { LockIcon, UnlockIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { StatusTag } from '../../ui/display/status-tag';
import { formatDay } from '../../ui/format';
import { LockDialog, UnlockDialog } from './lock-dialogs';
import { useLockedThrough } from './use-locked-through';

export function LockTag(): ReactElement | null {
  const lockedThrough = useLockedThrough();
  return lockedThrough ? (
    <StatusTag>{t('Locked through {date}', { date: formatDay(lockedThrough) })}</StatusTag>
  ) : null;
}

export function LockButtons(): ReactElement {
  const { can } = useViewer();
  const lockedThrough = useLockedThrough();
  const [open, setOpen] = useState<'lock' | 'unlock'>();
  const close = (): void => setOpen(undefined);

  return (
    <>
      {lockedThrough && can('PERIOD_UNLOCK') && (
        <Button
          variant="minimal"
          icon={<UnlockIcon />}
          text={t('Unlock')}
          onClick={() => setOpen('unlock')}
        />
      )}
      {can('PERIOD_LOCK') && (
        <Button icon={<LockIcon />} text={t('Lock a period')} onClick={() => setOpen('lock')} />
      )}
      {open === 'lock' && <LockDialog lockedThrough={lockedThrough} onClose={close} />}
      {open === 'unlock' && lockedThrough && <UnlockDialog lockedThrough={lockedThrough} onClose={close} />}
    </>
  );
}
