import { Suspense, type ReactElement } from 'react';
import { useLocation, useRoutes } from 'react-router-dom';
import { useViewer } from '../apollo/viewer';
import { hasAccess } from '../feature';
import { TodayPage } from '../features/home/today-page';
import { ErrorBoundary } from '../ui/error-boundary';
import { lazyComponent } from '../ui/lazy-component';
import { Skeleton } from '../ui/loaded';
import { ErrorMessage } from './error-page';
import { features } from './features';

const pages = features
  .flatMap((feature) => feature.routes ?? [])
  .map(({ path, access, load }) => ({ path, access, Page: lazyComponent(load) }));

const homeCards = features.flatMap((feature) => feature.homeCards ?? []);

export function FeatureRoutes(): ReactElement {
  const viewer = useViewer();
  const { pathname } = useLocation();
  const page = useRoutes([
    { path: '/', element: <TodayPage cards={homeCards} /> },
    ...pages.map(({ path, access, Page }) => ({
      path,
      element: hasAccess(viewer, access) ? <Page /> : <ErrorMessage status={401} />,
    })),
    { path: '*', element: <ErrorMessage status={404} /> },
  ]);

  return (
    <ErrorBoundary resetKey={pathname} fallback={<ErrorMessage status={500} />}>
      <Suspense
        fallback={
          <div className="page">
            <Skeleton />
          </div>
        }
      >
        {page}
      </Suspense>
    </ErrorBoundary>
  );
}
