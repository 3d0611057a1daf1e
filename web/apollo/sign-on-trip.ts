export const SIGN_ON_PATH = '/authentication/sign-on';

const KEY = 'sign-on-trip';

/** Why this tab left for the sign-in provider, and where it goes afterwards. */
export interface Trip {
  purpose: 'signIn' | 'link';
  returnTo: string;
}

export function leaveForProvider(url: string, trip: Trip): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(trip));
  } catch {
    // Without storage, the trip ends on the first page.
  }
  location.assign(url);
}

export function readTrip(): Trip {
  try {
    const stored = sessionStorage.getItem(KEY);
    if (stored) return JSON.parse(stored) as Trip;
  } catch {
    // Storage is forbidden, so it holds nothing.
  }
  return { purpose: 'signIn', returnTo: '/' };
}
