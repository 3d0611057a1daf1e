// The entry is small and has no text. It sets off the downloads and the first requests side by side.
import { askForViewerEarly } from '../apollo/early-viewer';
import { readBrowserLogin } from '../features/auth/browser-login';
import { lookUpLoginEarly } from '../features/auth/login-lookup';
import { isPublicPath } from '../features/auth/paths';
import { language } from '../language/current';

// A failure shows when the app is needed.
const preloadApp = (): void => void import('./signed-in-app').catch(() => {});

function begin(): void {
  // This script is async, so that it waits for no style sheet. The page itself may then still be arriving.
  if (document.readyState === 'loading') {
    return document.addEventListener('readystatechange', begin, { once: true });
  }
  void import('./start');
  if (isPublicPath(location.pathname)) return;
  if (readBrowserLogin()) preloadApp();
  void lookUpLoginEarly(askForViewerEarly).then((found) => {
    // Downloads share the line. Begun last, this one arrives while the others already run.
    if (found !== 'nobody') preloadApp();
  });
}

// Chooses among the built chunks, which carry their own translations.
document.documentElement.dataset.language = language;

// Modules translate as they load, so the source needs its catalog first.
if (import.meta.env.DEV) void import('../language/t').then(({ loadCatalog }) => loadCatalog()).then(begin);
else begin();
