import { ApolloLink, gql } from '@apollo/client';
import { Observable } from 'rxjs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createLiveClient, type LiveClient } from '../../web/live/live-client';
import type { Stream } from '../../web/live/stream';

const NOTES = gql('query Notes($tag: String) { notes(tag: $tag) { id version } }');
const TOUCH = gql('mutation Touch { touch { id version } }');

const note = (id: string, version: number) => ({ __typename: 'Note', id, version });

const stream: Stream<{ __typename: string; version: number }> = {
  name: 'summaryEvents',
  document: NOTES,
  apply(event, { cache, refetch }) {
    if (event.__typename === 'Added') return refetch(['notes']);
    if (event.__typename === 'Broken') throw new Error('A bug in an applier');
    cache.modify({ id: 'Note:a', fields: { version: (held) => Math.max(held, event.version) } });
  },
  reset: ({ refetch }) => refetch('*'),
};

let live: LiveClient;
/** Each request so far, for the test to answer in whatever order it likes. */
let requests: { background?: boolean; answer: (data: object) => Promise<unknown>; fail: () => void }[];

const settle = () => vi.advanceTimersByTimeAsync(1000);
const deliver = (__typename: string, version = 0) =>
  live.receive(stream, { __typename, version } as never, 'me');

function open(tag = 'all') {
  const query = live.client.watchQuery<{ notes: { id: string; version: number }[] }>({
    query: NOTES,
    variables: { tag },
  });
  const shown: (string | undefined)[] = [];
  const subscription = query.subscribe(({ data }) =>
    shown.push(data?.notes?.map((one) => `${one!.id}${one!.version}`).join()),
  );
  return { shown, now: () => shown.at(-1), close: () => subscription.unsubscribe() };
}

async function opened(tag?: string) {
  const screen = open(tag);
  await requests.at(-1)!.answer({ notes: [note('a', 1)] });
  return screen;
}

beforeEach(() => {
  vi.useFakeTimers();
  requests = [];
  const transport = new ApolloLink(
    (operation) =>
      new Observable((observer) => {
        requests.push({
          background: operation.getContext().background,
          answer: (data) => (observer.next({ data: { ...data } }), observer.complete(), settle()),
          fail: () => observer.error(new TypeError('Failed to fetch')),
        });
      }),
  );
  const typePolicies = { Query: { fields: { notes: { merge: false } } } };
  live = createLiveClient({
    transport,
    socket: { url: '' },
    features: [{ streams: [stream], typePolicies }],
  });
});

afterEach(() => {
  live.stop();
  vi.useRealTimers();
});

test('an event that overtakes the first response is not lost', async () => {
  const screen = open();
  deliver('Changed', 2);
  await requests[0]!.answer({ notes: [note('a', 1)] });
  expect(screen.now()).toBe('a2');
  expect(requests).toHaveLength(1);
});

test("a slow mutation's answer does not undo a newer event", async () => {
  const screen = await opened();
  const touching = live.client.mutate({ mutation: TOUCH });
  await settle();
  deliver('Changed', 3);
  await requests[1]!.answer({ touch: note('a', 2) });
  await touching;
  expect(screen.now()).toBe('a3');
});

test('a refetch does not join a request that began before the change, nor lose to it', async () => {
  const screen = open();
  deliver('Added');
  await settle();
  const both = { notes: [note('a', 1), note('b', 1)] };

  await requests[1]!.answer(both);
  expect(screen.now()).toBe('a1,b1');
  await requests[0]!.answer({ notes: [note('a', 1)] });
  await requests[2]!.answer(both);
  expect(screen.now()).toBe('a1,b1');
  expect(live.isIdle()).toBe(true);
});

test('a burst of events makes one background request, and the rows stay meanwhile', async () => {
  const screen = await opened();
  screen.shown.length = 0;
  for (let count = 0; count < 50; count++) deliver('Added');
  await settle();
  expect(requests.slice(1)).toMatchObject([{ background: true }]);
  await requests[1]!.answer({ notes: [note('b', 1)] });
  expect(screen.shown).toEqual(['b1']);
});

test('events that never pause cannot put a refetch off for ever', async () => {
  await opened();
  for (let count = 0; count < 5; count++) {
    deliver('Added');
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(requests.length).toBeGreaterThan(1);
});

test('a refetch that meets an outage is tried again', async () => {
  const screen = await opened();
  deliver('Reset');
  await settle();
  requests[1]!.fail();
  await vi.advanceTimersByTimeAsync(5000);
  await requests[2]!.answer({ notes: [note('b', 1)] });
  expect(screen.now()).toBe('b1');
});

test('a stale list that no screen shows is dropped, not fetched', async () => {
  (await opened('old')).close();
  await opened('new');
  deliver('Added');
  await settle();
  expect(requests).toHaveLength(3);
  expect(live.client.readQuery({ query: NOTES, variables: { tag: 'old' } })).toBeNull();
  expect(live.client.readQuery({ query: NOTES, variables: { tag: 'new' } })).not.toBeNull();
});

test('a refetch spares other fields, and queries that the change cannot affect', async () => {
  await opened('red');
  await opened('blue');
  live.refetch(['people']);
  live.refetch(['notes'], ({ tag }) => tag === 'red');
  await settle();
  expect(requests).toHaveLength(3);
});

test('components hear of an event once, though it is applied twice', async () => {
  const heard: string[] = [];
  live.events.subscribe(({ event }) => heard.push(event.__typename));
  open();
  deliver('Changed', 2);
  await requests[0]!.answer({ notes: [note('a', 1)] });
  expect(heard).toEqual(['Changed']);
});

test('an applier that throws falls back on reading everything again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  await opened();
  deliver('Broken');
  await settle();
  expect(requests).toHaveLength(2);
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});
