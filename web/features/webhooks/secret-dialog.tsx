import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { Dialog } from '../../ui/dialogs/dialog';
import { Notice } from '../../ui/feedback/notice';
import { CopyField } from '../../ui/inputs/copy-field';

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactElement {
  return (
    <Dialog
      title={t('Signing secret')}
      ignoreOutsideClick
      onClose={onClose}
      footer={<Button intent="primary" text={t('Done')} onClick={onClose} />}
    >
      <div className="stack">
        <Notice tone="warning">
          {t('Copy it now, and keep it like a password. It will not be shown again.')}
        </Notice>
        <CopyField label={t('Secret')} value={secret} />
        <span className="muted">
          {t('With it, any Standard Webhooks library can check that a call comes from your school.')}
        </span>
      </div>
    </Dialog>
  );
}
