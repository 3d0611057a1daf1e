import { Suspense, type ReactElement } from 'react';
import { useViewer } from '../apollo/viewer';
import { hasAccess } from '../feature';
import { ErrorBoundary } from '../ui/feedback/error-boundary';
import { lazyComponent } from '../ui/lazy-component';
import { features } from './features';

const workers = features
  .flatMap((feature) => feature.background ?? [])
  .map(({ access, load }) => ({ access, Worker: lazyComponent(load) }));

export function BackgroundWork(): ReactElement {
  const viewer = useViewer();
  return (
    <ErrorBoundary fallback={null}>
      <Suspense>
        {workers.map(({ access, Worker }, index) => hasAccess(viewer, access) && <Worker key={index} />)}
      </Suspense>
    </ErrorBoundary>
  );
}
