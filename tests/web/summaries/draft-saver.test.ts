import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RequestError, unreachable } from '../../../web/apollo/request-error';
import { openBackup } from '../../../web/features/summaries/form/backup';
import { DraftSaver } from '../../../web/features/summaries/form/draft-saver';
import { toValues, type SummaryValues } from '../../../web/features/summaries/form/values';
import type { FullSummaryFragment } from '../../../web/features/summaries/summary.generated';

const PENDING = {
  version: 1,
  minutes: null,
  covered: null,
  attendance: [],
  chapters: [],
  meeting: { start: '2027-01-04T10:00:00Z', end: '2027-01-04T11:00:00Z' },
} as unknown as FullSummaryFragment;

const typed = (covered: string): SummaryValues => ({ ...toValues(PENDING), covered });

/** Keeps one summary and checks versions as the api does. Each answer takes half a second. */
function fakeServer() {
  const server = {
    stored: PENDING,
    losesAnswers: false,
    save: async (version: number, { covered, minutes }: SummaryValues) => {
      if (version !== server.stored.version) throw new RequestError('Stale', 'CONFLICT');
      server.stored = { ...server.stored, version: version + 1, covered, minutes };
      await new Promise((resolve) => setTimeout(resolve, 500));
      if (server.losesAnswers) throw unreachable();
    },
    submit: async (version: number, values: SummaryValues) => {
      await server.save(version, values);
      server.stored = { ...server.stored, status: 'SUBMITTED' };
    },
    reload: () => Promise.resolve(server.stored),
  };
  return server;
}

function openForm(server: ReturnType<typeof fakeServer>, viewerId = 'teacher') {
  const saver = new DraftSaver(server.stored, server, openBackup(viewerId, 'summary'));
  return { saver, leave: saver.start() };
}

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
});
afterEach(() => void vi.useRealTimers());

test('submitting while a save is on its way waits for its version', async () => {
  const server = fakeServer();
  const { saver } = openForm(server);
  saver.change(typed('One'));
  await vi.advanceTimersByTimeAsync(1100);

  saver.change(typed('One, two'));
  const submitted = saver.submit(typed('One, two'));
  await vi.runAllTimersAsync();
  await submitted;

  expect(server.stored).toMatchObject({ status: 'SUBMITTED', covered: 'One, two', version: 3 });
  expect(localStorage).toHaveLength(0);
});

test('a save whose answer was lost is not mistaken for another writer', async () => {
  const server = fakeServer();
  const { saver } = openForm(server);
  server.losesAnswers = true;
  saver.change(typed('One'));
  await vi.advanceTimersByTimeAsync(1600);
  expect(saver.state.value.kind).toBe('failed');

  server.losesAnswers = false;
  saver.change(typed('One, two'));
  await vi.runAllTimersAsync();

  expect([saver.state.value.kind, server.stored.covered]).toEqual(['saved', 'One, two']);
});

test('a reload in the middle of a save keeps what was typed since, for that person only', async () => {
  const server = fakeServer();
  const { saver } = openForm(server);
  saver.change(typed('One'));
  await vi.advanceTimersByTimeAsync(1100);
  saver.change(typed('One, two'));
  vi.clearAllTimers();

  expect(openForm(server, 'someone else').saver.initialValues.covered).toBe('One');
  const reloaded = openForm(server).saver;
  await vi.runAllTimersAsync();

  expect([reloaded.initialValues.covered, server.stored.covered]).toEqual(['One, two', 'One, two']);
});

test('leaving the form saves at once', async () => {
  const server = fakeServer();
  const { saver, leave } = openForm(server);
  saver.change(typed('Last words'));

  leave();
  await vi.advanceTimersByTimeAsync(0);

  expect(server.stored.covered).toBe('Last words');
});

test("after another writer's save, nothing is sent until the writer chooses", async () => {
  const server = fakeServer();
  const { saver } = openForm(server);
  server.stored = { ...PENDING, version: 2, covered: 'Theirs' };

  for (const text of ['Mine', 'Mine, longer']) {
    saver.change(typed(text));
    await vi.runAllTimersAsync();
  }
  expect([saver.state.value.kind, server.stored.covered]).toEqual(['diverged', 'Theirs']);

  saver.takeTheirs(server.stored);
  expect(localStorage).toHaveLength(0);
  saver.change(typed('Theirs, extended'));
  await vi.runAllTimersAsync();
  expect(server.stored.covered).toBe('Theirs, extended');
});
