import { RecoilEnv } from 'recoil';
import { afterAll, vi } from 'vitest';

// The files of a worker share its libraries and its window, but each gets the app's own modules afresh.
vi.resetModules();
// So each declares the app's atoms again.
RecoilEnv.RECOIL_DUPLICATE_ATOM_KEY_CHECKING_ENABLED = false;

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  localStorage.clear();
  sessionStorage.clear();
});
