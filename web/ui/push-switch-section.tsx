import { createContext, Suspense, useContext, type ComponentType, type ReactElement } from 'react';
import { t } from '../language/t';
import { Section } from './layout/page';

/** The app provides the switch, so that a page of another feature can show it. */
export const PushSwitchContext = createContext<ComponentType | undefined>(undefined);

export function PushSwitchSection(): ReactElement | null {
  const PushSwitch = useContext(PushSwitchContext);
  if (!PushSwitch) return null;
  return (
    <Section title={t('This device')}>
      <Suspense>
        <PushSwitch />
      </Suspense>
    </Section>
  );
}
