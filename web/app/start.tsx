import { OverlaysProvider } from '@blueprintjs/core';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { RecoilRoot } from 'recoil';
import { RequestError } from '../apollo/request-error';
import { routes } from './routes';

// A failed request has been shown where it failed, so a click handler need not catch it only to say nothing.
window.addEventListener('unhandledrejection', (event) => {
  if (event.reason instanceof RequestError) event.preventDefault();
});

const container = document.getElementById('root');
if (!container) throw new Error('index.html has no #root.');

createRoot(container).render(
  <StrictMode>
    <RecoilRoot>
      <OverlaysProvider>
        <RouterProvider router={createBrowserRouter(routes)} />
      </OverlaysProvider>
    </RecoilRoot>
  </StrictMode>,
);
