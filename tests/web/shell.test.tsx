import { act, fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { RequestError } from '../../web/apollo/request-error';
import { requestEvents } from '../../web/apollo/request-events';
import { LoadingSpinner } from '../../web/app/loading-spinner';
import { routes } from '../../web/app/routes';
import { SettingsDrawer } from '../../web/app/settings-drawer';
import { currentItem } from '../../web/app/shell/menu-items';
import { Shell } from '../../web/app/shell/shell';
import { authOf } from '../../web/features/auth/auth-state';
import { fetchCurrentUser, forgetCurrentUser } from '../../web/features/auth/current-user';
import { isPublicPath } from '../../web/features/auth/paths';
import { TodayPage } from '../../web/features/home/today-page';
import { toast } from '../../web/ui/feedback/toast';
import { media, renderRoutes, renderScreen } from './render';

const CURRENT_USER = '/api/authentication/current-user';
const USER = { id: 'u', name: 'Sample Teacher', email: null, roles: [{ value: 'TEACHER' }] };

const pass = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

function serve(answer: (path: string) => Response | Promise<Response>, login = 'active') {
  const calls: string[] = [];
  forgetCurrentUser();
  vi.stubGlobal('fetch', async (path: string) => {
    if (path === '/api/authentication/has-cookies') return Response.json({ login });
    calls.push(path);
    return path === '/api/school/public'
      ? Response.json({ name: 'Sample', registrationOpen: true })
      : answer(path);
  });
  return calls;
}

describe('signing in', () => {
  test.each([
    ['/authentication/login', 'Sign in'],
    ['/authentication/password-recovery', 'Forgot your password?'],
    ['/authentication/register', 'Create an account'],
    ['/authentication/registration-failed', 'Registration failed'],
    ['/authentication/registration-success', 'Your account is ready'],
    ['/authentication/reset-password?token=t', 'Choose a new password'],
    ['/authentication/reset-password', 'This link is incomplete'],
    ['/authentication/invitation?token=t', 'You are invited'],
    ['/authentication/confirm-email?token=t', 'Confirm your address'],
    ['/401', 'This page is not open to you'],
    ['/404', 'Page not found'],
    ['/500', 'Something went wrong'],
  ])('%s needs no login, and neither checks nor ends one', async (path, heading) => {
    const calls = serve(() => Response.json(USER));
    renderRoutes(routes, path);
    await screen.findByRole('heading', { name: heading }, { timeout: 30_000 });
    expect(calls.filter((call) => call !== '/api/school/public')).toEqual([]);
  });

  test('the entry knows every public route as public', () => {
    const paths = routes[0]!.children![0]!.children!.map(({ path }) => path!);
    expect(paths).toContain('/unsubscribe');
    expect(paths.filter((path) => !isPublicPath(path))).toEqual([]);
    expect(['/', '/calendar', '/4010'].filter(isPublicPath)).toEqual([]);
  });

  test('any other route shows the logo until the user is known, and sends a stranger to sign in', async () => {
    const calls = serve(() => Response.json({}, { status: 401 }), 'none');
    const logged = vi.spyOn(console, 'info').mockImplementation(() => {});
    const router = renderRoutes(routes, '/calendar?view=month');
    screen.getByRole('status', { name: 'Loading Classwire' });

    await screen.findByRole('heading', { name: 'Sign in' });
    expect(calls).not.toContain(CURRENT_USER);
    expect(router.state.location.state.from).toBe('/calendar?view=month');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(logged).toHaveBeenCalled();
    logged.mockRestore();
  });

  test('the current user is asked for once, until forgotten; a failure is not kept', async () => {
    let status = 500;
    const calls = serve(() => Response.json(USER, { status }));
    await expect(fetchCurrentUser()).rejects.toThrow();
    status = 200;
    calls.length = 0;
    await Promise.all([fetchCurrentUser(), fetchCurrentUser()]);
    await fetchCurrentUser();
    expect(calls).toEqual([CURRENT_USER]);
    forgetCurrentUser();
    await fetchCurrentUser();
    expect(calls).toEqual([CURRENT_USER, CURRENT_USER]);
  });

  test('authorities are Guest and each known role, in any case', () => {
    const roles = ['ROOT_ADMIN', 'teacher', 'janitor'].map((value) => ({ value }));
    expect(authOf({ ...USER, roles }).authorities).toEqual(['Guest', 'Teacher', 'Root_admin']);
    expect(authOf()).toMatchObject({ authenticated: false, user: undefined, authorities: ['Guest'] });
  });
});

describe('the error dialog', () => {
  const fail = (code: string) =>
    act(() => requestEvents.next({ type: 'failed', error: new RequestError('That went badly.', code) }));

  test("is titled 'Error', has a toast beside it, and clears on close", async () => {
    const { router } = renderScreen(null);
    fail('CONFLICT');
    within(await screen.findByRole('alertdialog', { name: 'Error' })).getByText('That went badly.');
    within(screen.getByRole('region', { name: 'Notifications' })).getByText('That went badly.');
    await userEvent.click(screen.getByRole('button', { name: 'OK' }));
    expect(screen.queryByRole('alertdialog')).toBeNull();
    expect(router.state.location.pathname).toBe('/');
  });

  test('leads to the sign-in page, once, when the error asks for a login', async () => {
    const { router } = renderScreen(null);
    fail('UNAUTHENTICATED');
    await expect.poll(() => router.state.location.pathname).toBe('/authentication/login');
    await act(() => router.navigate('/elsewhere'));
    expect(router.state.location.pathname).toBe('/elsewhere');
  });
});

test('the spinner shows after 250 ms, until the last request ends; its count never goes below zero', async () => {
  vi.useFakeTimers();
  renderScreen(<LoadingSpinner />);
  const spinning = () => screen.queryByRole('progressbar') !== null;
  const tell = (...types: ('started' | 'ended')[]) =>
    act(async () => types.forEach((type) => requestEvents.next({ type })));

  await tell('ended', 'ended', 'started', 'started');
  await pass(249);
  expect(spinning()).toBe(false);
  await pass(1);
  await tell('ended');
  expect(spinning()).toBe(true);
  await tell('ended');
  expect(spinning()).toBe(false);
});

describe('toasts', () => {
  const shown = () => screen.queryAllByRole('alert').map((alert) => alert.textContent);

  test('stay 2 seconds for a success, until dismissed while loading, and otherwise 4 seconds', async () => {
    vi.useFakeTimers();
    renderScreen(null);
    let dismiss!: () => void;
    act(() => {
      for (const kind of ['success', 'blank', 'error', 'custom'] as const) toast[kind](kind);
      dismiss = toast.loading('loading');
    });
    await pass(1999);
    expect(shown()).toHaveLength(5);
    await pass(1);
    expect(shown()).toEqual(['blank', 'error', 'custom', 'loading']);
    await pass(1999);
    expect(shown()).toHaveLength(4);
    await pass(1);
    expect(shown()).toEqual(['loading']);
    await pass(3_600_000);
    expect(shown()).toEqual(['loading']);
    act(dismiss);
    expect(shown()).toEqual([]);
  });

  test('are at most 20, the latest', () => {
    renderScreen(null);
    act(() => {
      for (let number = 1; number <= 25; number++) toast.blank(String(number));
    });
    expect(shown()).toHaveLength(20);
    expect(shown()[0]).toBe('6');
  });
});

describe('settings', () => {
  const root = document.documentElement;

  test.each([
    [undefined, false, 'light'],
    [undefined, true, 'dark'],
    ['{"theme":"light"}', true, 'light'],
    ['{"theme":"dark"}', false, 'dark'],
    ['{"theme":"pink","language":"constructor"}', true, 'dark'],
    ['not json', false, 'light'],
  ])('saved as %s, with a dark system %s, give the %s theme', (saved, dark, theme) => {
    if (saved) localStorage.setItem('settings', saved);
    if (dark) media.add('(prefers-color-scheme: dark)');
    renderScreen(<SettingsDrawer />);
    expect([root.dataset.theme, root.dir]).toEqual([theme, 'ltr']);
  });

  test("take effect when saved, under the key 'settings'", async () => {
    renderScreen(<SettingsDrawer />);
    fireEvent.click(screen.getByRole('button', { name: 'Theme settings' }));
    for (const label of ['Dark', 'Deutsch', 'Right to left', 'Responsive font sizes']) {
      fireEvent.click(await screen.findByLabelText(label));
    }
    expect(root.dataset.theme).toBe('light');

    fireEvent.click(screen.getByRole('button', { name: 'Save Settings' }));
    expect([root.dataset.theme, root.dir, root.className]).toEqual(['dark', 'rtl', 'bp6-dark']);
    expect(JSON.parse(localStorage.getItem('settings')!)).toEqual({
      theme: 'dark',
      direction: 'rtl',
      responsiveFontSizes: false,
      language: 'de',
    });
  });
});

describe('the menu', () => {
  test.each([
    [undefined, 'Today', 'Sign out'],
    ['de', 'Heute', 'Abmelden'],
    ['es', 'Hoy', 'Cerrar sesión'],
  ])('in %s says %s', async (language, today, signOut) => {
    localStorage.setItem('settings', JSON.stringify({ language }));
    // A page takes its language as it loads.
    vi.resetModules();
    await (await import('../../web/language/t')).loadCatalog();
    const { MENU_LABELS, SHELL_LABELS } = await import('../../web/ui/settings/navigation-labels');
    expect([MENU_LABELS.today.text, SHELL_LABELS.signOut]).toEqual([today, signOut]);
  });

  test('marks the current page', () => {
    renderScreen(<Shell>{null}</Shell>);
    expect(screen.getByRole('link', { name: 'Today' }).ariaCurrent).toBe('page');
  });

  test('marks the item whose path fits the address best', () => {
    const items = ['/', '/people', '/people/import'].map((path) => ({ path })) as never[];
    const marked = ['/', '/people/7', '/people/import', '/peoples'].map(
      (path) => currentItem(items, path)?.path,
    );
    expect(marked).toEqual(['/', '/people', '/people/import', undefined]);
  });
});

test("Today greets by the viewer's clock, shows their cards, and outlives one that crashes", async () => {
  vi.setSystemTime('2027-01-11T09:00:00Z');
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const quiet = (event: Event) => event.preventDefault();
  window.addEventListener('error', quiet);
  const card = (access: 'CHAT' | 'USERS_LIST', Card: () => JSX.Element) =>
    ({ column: 'main', order: 1, access, load: async () => Card }) as const;
  const cards = [
    card('CHAT', () => <p>Unread</p>),
    card('USERS_LIST', () => <p>Guests</p>),
    card('CHAT', () => {
      throw new Error('A bug in a card');
    }),
  ];

  renderScreen(<TodayPage cards={cards} />, {
    timeZone: 'Asia/Tokyo',
    permissions: ['SCHOOL_MEMBER', 'CHAT'],
  });
  screen.getByRole('heading', { name: 'Good Evening, Sample Viewer' });
  await screen.findByText('Unread');
  await screen.findByText(/could not be shown/);
  expect(screen.queryByText('Guests')).toBeNull();
  window.removeEventListener('error', quiet);
  logged.mockRestore();
});
