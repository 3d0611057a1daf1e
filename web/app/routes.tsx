import { Suspense, type ReactElement } from 'react';
import { Outlet, type RouteObject } from 'react-router-dom';
import { LoginDialog } from '../features/auth/login-dialog';
import { PUBLIC_PAGES } from '../features/auth/public-pages';
import { PublicRoute, RequireLogin } from '../features/auth/route-guards';
import { ConfirmDialog } from '../ui/dialogs/confirm';
import { Toasts } from '../ui/feedback/toast';
import { LogoLoader } from '../ui/layout/logo';
import { lazyComponent } from '../ui/lazy-component';
import { ErrorDialog } from './error-dialog';
import { ErrorPage } from './error-page';
import { LoadingSpinner } from './loading-spinner';
import { SettingsDrawer } from './settings-drawer';
import { useClearOverlays } from './use-clear-overlays';

// Apollo, the shell and the features: none of it is needed to sign in.
const SignedInApp = lazyComponent(() => import('./signed-in-app').then((module) => module.SignedInApp));

function Root(): ReactElement {
  useClearOverlays();
  return (
    <>
      <Toasts />
      <LoadingSpinner />
      <ErrorDialog />
      <LoginDialog />
      <ConfirmDialog />
      <Suspense fallback={<LogoLoader />}>
        <Outlet />
      </Suspense>
      <SettingsDrawer />
    </>
  );
}

export const routes: RouteObject[] = [
  {
    element: <Root />,
    errorElement: <ErrorPage status={500} />,
    children: [
      {
        element: <PublicRoute />,
        children: [
          ...Object.entries(PUBLIC_PAGES).map(([path, load]) => ({ path, Component: lazyComponent(load) })),
          ...([401, 404, 500] as const).map((status) => ({
            path: `/${status}`,
            element: <ErrorPage status={status} />,
          })),
        ],
      },
      {
        path: '*',
        element: <RequireLogin>{(userId) => <SignedInApp key={userId} userId={userId} />}</RequireLogin>,
      },
    ],
  },
];
