import { useState, type ReactElement, type ReactNode } from 'react';
import { lazyComponent } from '../ui/lazy-component';

const SecondStepPage = lazyComponent(() =>
  import('./second-step-page').then((module) => module.SecondStepPage),
);

/** Stands in for the app while the school waits for the viewer's second step, and until their recovery codes are saved. */
export function SecondStepGate({ due, children }: { due: boolean; children: ReactNode }): ReactElement {
  const [settingUp, setSettingUp] = useState(false);
  return due || settingUp ? (
    <SecondStepPage settingUp={settingUp} onSettingUp={setSettingUp} />
  ) : (
    <>{children}</>
  );
}
