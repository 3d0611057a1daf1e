import { ApolloLink, gql, HttpLink } from '@apollo/client';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createClient } from '../../web/apollo/client';
import { showInPlace } from '../../web/apollo/request-error';
import { requestEvents } from '../../web/apollo/request-events';
import { rest } from '../../web/apollo/rest';

const REFRESH = '/api/authentication/refresh-token';

let calls: string[];
let seen: string[];
let lastInit: RequestInit;

function serve(answer: (path: string) => Response | Promise<Response>) {
  vi.stubGlobal('fetch', async (path: string, init: RequestInit) => {
    calls.push(path);
    lastInit = init;
    return answer(path);
  });
}

const never = () => new Promise<Response>(() => {});
const refreshed = () => calls.includes(REFRESH);
const failures = () => seen.filter((event) => event.startsWith('failed'));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  calls = [];
  seen = [];
  const subscription = requestEvents.subscribe((event) =>
    seen.push(event.type === 'failed' ? `failed: ${event.error.message}` : event.type),
  );
  return () => subscription.unsubscribe();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function newClient() {
  const replayLink = new ApolloLink((operation, forward) => forward(operation));
  return createClient({ replayLink, transport: new HttpLink({ uri: '/data' }), typePolicies: [] });
}

const STATUSES = { UNAUTHENTICATED: 401, FORBIDDEN: 403, CONFLICT: 409 };
type Code = keyof typeof STATUSES;

describe.each([
  {
    over: 'REST',
    ask: (background = false) => rest('GET', '/data', { background }),
    refusal: (code: Code, message?: string) => Response.json({ message, code }, { status: STATUSES[code] }),
  },
  {
    over: 'GraphQL',
    ask: (background = false) => newClient().query({ query: gql('{ answer }'), context: { background } }),
    refusal: (code: Code, message = '') => Response.json({ errors: [{ message, extensions: { code } }] }),
  },
])('a request over $over', ({ ask, refusal }) => {
  const success = () => Response.json({ data: { answer: 42 } });

  test('counts as loading until its answer arrives', async () => {
    serve(success);
    const asking = ask();
    expect(seen).toEqual(['started']);
    expect(await asking).toMatchObject({ data: { answer: 42 } });
    expect(seen).toEqual(['started', 'ended']);
  });

  test("fails with the server's message, and says so once", async () => {
    serve(() => refusal('CONFLICT', 'That time is taken.'));
    await expect(ask()).rejects.toMatchObject({ code: 'CONFLICT', message: 'That time is taken.' });
    await vi.runAllTimersAsync();
    expect(seen).toEqual(['started', 'ended', 'failed: That time is taken.']);
    expect(calls).toEqual(['/data']);
  });

  test("falls back on the transport's message", async () => {
    serve(() => new Response('<h1>Bad gateway</h1>', { status: 502 }));
    await expect(ask()).rejects.toMatchObject({ message: 'Request failed with status 502', transient: true });
    serve(() => Promise.reject(new TypeError('Failed to fetch')));
    await expect(ask()).rejects.toMatchObject({ code: 'UNREACHABLE' });
  });

  test('raises no notice for a failure that the screen explains', async () => {
    serve(() => refusal('CONFLICT', 'That time is taken.'));
    await ask().catch(showInPlace);
    await vi.runAllTimersAsync();
    expect(failures()).toEqual([]);
  });

  test('is neither counted nor reported in the background', async () => {
    serve(() => refusal('CONFLICT', 'That time is taken.'));
    await expect(ask(true)).rejects.toThrow();
    await vi.runAllTimersAsync();
    expect(seen).toEqual([]);
  });

  test('times out after 60 seconds', async () => {
    serve(never);
    const outcome = ask().catch((error) => error.code);
    await vi.advanceTimersByTimeAsync(59_999);
    expect(seen).toEqual(['started']);
    await vi.advanceTimersByTimeAsync(1);
    expect(await outcome).toBe('TIMED_OUT');
    expect(lastInit.signal?.aborted).toBe(true);
  });

  test('goes through where the person signed in while its refresh was being refused', async () => {
    serve((path) => {
      if (path !== REFRESH) return refreshed() ? success() : refusal('UNAUTHENTICATED');
      requestEvents.next({ type: 'loginRestored' });
      return Response.json({ code: 'UNAUTHENTICATED' }, { status: 401 });
    });
    expect(await ask(true)).toMatchObject({ data: { answer: 42 } });
    expect(seen).toEqual(['loginRestored']);
  });

  test.each(['UNAUTHENTICATED', 'FORBIDDEN'] as const)(
    'shares one refresh with others that are %s at once, and is then tried again',
    async (code) => {
      let allowRefresh!: () => void;
      const refreshing = new Promise<void>((resolve) => (allowRefresh = resolve));
      serve((path) => {
        if (path === REFRESH) return refreshing.then(success);
        return refreshed() ? success() : refusal(code);
      });
      const asking = Promise.all([ask(), ask(), ask()]);
      await vi.advanceTimersByTimeAsync(100);
      allowRefresh();
      await asking;
      expect(calls).toEqual(['/data', '/data', '/data', REFRESH, '/data', '/data', '/data']);
      expect(failures()).toEqual([]);
    },
  );

  test('is not allowed after a second 403, which signs nobody out', async () => {
    serve((path) => (path === REFRESH ? success() : refusal('FORBIDDEN')));
    await expect(ask()).rejects.toThrow('not allowed');
    expect(calls).toEqual(['/data', REFRESH, '/data']);
    expect(seen).not.toContain('loginExpired');
  });

  test('asks for a login when the refresh is refused', async () => {
    serve((path) => (path === REFRESH ? Response.json({}, { status: 401 }) : refusal('UNAUTHENTICATED')));
    await expect(ask()).rejects.toThrow('Refresh token expired');
    await vi.runAllTimersAsync();
    expect(seen).toEqual(['started', 'loginExpired', 'ended']);
  });

  test('does not ask for a login when the refresh meets an outage', async () => {
    serve((path) => (path === REFRESH ? Response.json({}, { status: 503 }) : refusal('UNAUTHENTICATED')));
    await expect(ask()).rejects.toMatchObject({ transient: true });
    expect(seen).not.toContain('loginExpired');
  });
});

test('REST calls send cookies and JSON', async () => {
  serve(() => Response.json({}));
  await rest('POST', '/data', { body: { name: 'Zoé' } });
  expect(lastInit).toMatchObject({
    credentials: 'include',
    headers: { 'Content-Type': 'application/json' },
    body: '{"name":"Zoé"}',
  });
});

test('a wrong password is not tried twice', async () => {
  serve(() => Response.json({ message: 'Wrong.' }, { status: 401 }));
  await expect(rest('POST', '/login', { anonymous: true })).rejects.toThrow('Wrong.');
  expect(calls).toEqual(['/login']);
});

test('a query whose screen has closed stops loading, and reports nothing', async () => {
  serve(never);
  const watching = newClient()
    .watchQuery({ query: gql('{ answer }') })
    .subscribe({});
  watching.unsubscribe();
  await vi.runAllTimersAsync();
  expect(seen).toEqual(['started', 'ended']);
});
