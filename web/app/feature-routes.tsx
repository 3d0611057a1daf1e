import { Suspense, type ReactElement } from 'react';
import { useLocation, useNavigate, useRoutes } from 'react-router-dom';
import { requestEvents } from '../apollo/request-events';
import { useViewer } from '../apollo/viewer';
import { hasAccess, type LoadComponent } from '../feature';
import { TodayPage } from '../features/home/today-page';
import { PersonSectionsContext } from '../features/users/person-sections';
import { ErrorBoundary } from '../ui/feedback/error-boundary';
import { Skeleton } from '../ui/feedback/loaded';
import { RouterNavigateContext } from '../ui/hooks/use-navigate-at-once';
import { lazyComponent } from '../ui/lazy-component';
import { PushSwitchContext } from '../ui/push-switch-section';
import { ErrorMessage } from './error-page';
import { features } from './features';

/** The last page stays while the next one's code is fetched, so on a slow line the click would seem lost. */
function withSpinner(load: LoadComponent): LoadComponent {
  return () => {
    requestEvents.next({ type: 'started' });
    return load().finally(() => requestEvents.next({ type: 'ended' }));
  };
}

const pages = features
  .flatMap((feature) => feature.routes ?? [])
  .map(({ path, access, load }) => ({ path, access, Page: lazyComponent(withSpinner(load)) }));

const homeCards = features.flatMap((feature) => feature.homeCards ?? []);
const personSections = features.flatMap((feature) => feature.personSections ?? []);
const PushSwitch = lazyComponent(() =>
  import('../features/push/push-switch').then((module) => module.PushSwitch),
);

export function FeatureRoutes(): ReactElement {
  const viewer = useViewer();
  const { pathname } = useLocation();
  const navigate = useNavigate();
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
        <PersonSectionsContext.Provider value={personSections}>
          <PushSwitchContext.Provider value={PushSwitch}>
            <RouterNavigateContext.Provider value={navigate}>{page}</RouterNavigateContext.Provider>
          </PushSwitchContext.Provider>
        </PersonSectionsContext.Provider>
      </Suspense>
    </ErrorBoundary>
  );
}
