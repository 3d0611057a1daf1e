import { ApolloProvider } from '@apollo/client/react';
import { MockLink } from '@apollo/client/testing';
import { OverlaysProvider } from '@blueprintjs/core';
import { cleanup, render } from '@testing-library/react';
import type { ReactNode } from 'react';
import { createMemoryRouter, RouterProvider, type RouteObject } from 'react-router-dom';
import { RecoilRoot } from 'recoil';
import { afterEach, vi } from 'vitest';
import type { Permission, Role } from '../../web/apollo/schema.generated';
import { toViewer, ViewerContext } from '../../web/apollo/viewer';
import { ErrorDialog } from '../../web/app/error-dialog';
import type { Feature } from '../../web/feature';
import { LiveContext } from '../../web/live/hooks';
import { createLiveClient } from '../../web/live/live-client';
import { ConfirmDialog } from '../../web/ui/dialogs/confirm';
import { Toasts } from '../../web/ui/feedback/toast';

export const VIEWER_ID = 'viewer';

/** The media queries that match: jsdom has no screen to ask. */
export const media = new Set<string>();

window.matchMedia = (query) =>
  ({ matches: media.has(query), addEventListener() {}, removeEventListener() {} }) as never;
window.ResizeObserver ??= class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
Element.prototype.scrollIntoView = () => {};
Element.prototype.scrollTo = () => {};

afterEach(() => {
  cleanup();
  media.clear();
  localStorage.clear();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

export function renderRoutes(routes: RouteObject[], path = '/') {
  const router = createMemoryRouter(routes, { initialEntries: [path] });
  render(
    <RecoilRoot>
      <OverlaysProvider>
        <RouterProvider router={router} />
      </OverlaysProvider>
    </RecoilRoot>,
  );
  return router;
}

interface Surroundings {
  mocks?: MockLink.MockedResponse[];
  permissions?: Permission[];
  roles?: Role[];
  timeZone?: string;
  /** For their cache policies. */
  features?: Feature[];
  /** The address, and the route that it matches. */
  path?: string;
  route?: string;
}

/** A screen behind the sign-in, on the app's own cache and links. `live.receive` delivers an event to it. */
export function renderScreen(screen: ReactNode, surroundings: Surroundings = {}) {
  const { mocks = [], permissions = [], timeZone = 'UTC', features = [], path, route = '*' } = surroundings;
  const transport = new MockLink(mocks, { defaultOptions: { delay: 0 } });
  const live = createLiveClient({ transport, socket: { url: '' }, features });
  const viewer = toViewer({
    permissions,
    school: { __typename: 'School', name: 'Sample school', timeZone: 'UTC' },
    user: {
      __typename: 'User',
      id: VIEWER_ID,
      name: 'Sample Viewer',
      email: null,
      avatar: null,
      roles: surroundings.roles ?? [],
      timeZone,
      language: null,
    },
  });

  const element = (
    <ApolloProvider client={live.client}>
      <LiveContext.Provider value={live}>
        <ViewerContext.Provider value={viewer}>
          <Toasts />
          <ErrorDialog />
          <ConfirmDialog />
          {screen}
        </ViewerContext.Provider>
      </LiveContext.Provider>
    </ApolloProvider>
  );
  return { live, router: renderRoutes([{ path: route, element }], path) };
}
