import { Button } from '@blueprintjs/core';
import { ContrastIcon } from '@blueprintjs/icons';
import { Suspense, useState, type ReactElement } from 'react';
import { useRecoilValue } from 'recoil';
import { t } from '../language/t';
import { ErrorBoundary } from '../ui/feedback/error-boundary';
import { lazyComponent } from '../ui/lazy-component';
import { settingsState } from '../ui/settings/settings';
import './settings-drawer.css';

const TITLE = t('Theme settings');

const SettingsPanel = lazyComponent(() => import('./settings-panel').then((module) => module.SettingsPanel));

export function SettingsDrawer(): ReactElement {
  // Undefined until it is first opened, and only then downloaded.
  const [open, setOpen] = useState<boolean>();
  // Reading the settings is what first applies them to the page.
  useRecoilValue(settingsState);

  return (
    <aside aria-label={TITLE}>
      <Button
        className="settings-button"
        aria-label={TITLE}
        title={TITLE}
        icon={<ContrastIcon />}
        onClick={() => setOpen(true)}
      />
      <ErrorBoundary fallback={null}>
        <Suspense>
          {open !== undefined && <SettingsPanel title={TITLE} open={open} onClose={() => setOpen(false)} />}
        </Suspense>
      </ErrorBoundary>
    </aside>
  );
}
