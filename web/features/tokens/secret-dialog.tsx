import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { Dialog } from '../../ui/dialogs/dialog';
import { Notice } from '../../ui/feedback/notice';
import { CopyField } from '../../ui/inputs/copy-field';
import './secret-dialog.css';

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactElement {
  const example = [
    `curl ${location.origin}/graphql`,
    `-H 'Authorization: Bearer ${secret}'`,
    `-H 'Content-Type: application/json'`,
    `-d '{"query": "{ viewer { user { name } } }"}'`,
  ].join(' \\\n  ');

  return (
    <Dialog
      title={t('Your new token')}
      ignoreOutsideClick
      onClose={onClose}
      footer={<Button intent="primary" text={t('Done')} onClick={onClose} />}
    >
      <div className="stack token-secret">
        <Notice tone="warning">
          {t('Copy it now, and keep it like a password. It will not be shown again.')}
        </Notice>
        <CopyField label={t('Token')} value={secret} />
        <div className="stack tight">
          <span className="muted">{t('Try it in a terminal:')}</span>
          <pre dir="ltr">{example}</pre>
        </div>
      </div>
    </Dialog>
  );
}
