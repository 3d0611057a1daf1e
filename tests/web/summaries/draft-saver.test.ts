import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RequestError, unreachable } from '../../../web/apollo/request-error';
import { openBackup, readUnclaimedBackups } from '../../../web/features/summaries/form/backup';
import { DraftSaver } from '../../../web/features/summaries/form/draft-saver';
import { toInput, toValues, type SummaryValues } from '../../../web/features/summaries/form/values';
import type { FullSummaryFragment } from '../../../web/features/summaries/summary.generated';

const PENDING = {
  version: 1,
  minutes: null,
  covered: null,
  actions: ['WRITE'],
  attendance: [{ student: { id: 'ana' }, presence: null }],
  chapters: [],
  worksheets: [],
  studentComments: [],
  meeting: { start: '2027-01-04T10:00:00Z', end: '2027-01-04T11:00:00Z' },
} as unknown as FullSummaryFragment;

const typed = (covered: string): SummaryValues => ({ ...toValues(PENDING), covered });

const markAna = (presence: string) => ({ attendance: [{ student: { id: 'ana' }, presence }] });

const COVERED = { field: 'covered', key: '' } as const;

/** Keeps one summary and checks versions as the api does. Each answer takes half a second. */
function fakeServer() {
  const server = {
    stored: PENDING,
    losesAnswers: false,
    save: async (version: number, values: SummaryValues) => {
      const { covered, homework, minutes, attendance } = toInput(values, PENDING);
      if (version !== server.stored.version) throw new RequestError('Stale', 'CONFLICT');
      server.change({ covered, homework, minutes, ...markAna(attendance[0]!.presence) });
      await new Promise((resolve) => setTimeout(resolve, 500));
      if (server.losesAnswers) throw unreachable();
    },
    submit: async (version: number, values: SummaryValues) => {
      await server.save(version, values);
      server.stored = { ...server.stored, status: 'SUBMITTED' };
    },
    /** As a save from any device does. */
    change(changes: object) {
      server.stored = { ...server.stored, ...changes, version: server.stored.version + 1 };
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

  saver.resolve(COVERED, 'theirs');
  expect(localStorage).toHaveLength(0);
  saver.change(typed('Theirs, extended'));
  await vi.runAllTimersAsync();
  expect(server.stored.covered).toBe('Theirs, extended');
});

test('what another device saved in other fields is merged in without a question', async () => {
  const server = fakeServer();
  const { saver } = openForm(server);
  const shown: SummaryValues[] = [];
  saver.replacements.subscribe((values) => shown.push(values));
  server.change({ homework: 'Page 4', ...markAna('ABSENT') });

  saver.change(typed('Mine'));
  await vi.runAllTimersAsync();

  expect(server.stored).toMatchObject({ covered: 'Mine', homework: 'Page 4', ...markAna('ABSENT') });
  expect(shown).toMatchObject([{ covered: 'Mine', homework: 'Page 4', attendance: { ana: 'ABSENT' } }]);
  expect([saver.state.value.kind, localStorage.length]).toEqual(['saved', 0]);
});

test.each([
  ['mine', 'Mine'],
  ['theirs', 'Theirs'],
  ['both', 'Mine\n\nTheirs'],
] as const)('choosing %s settles one field and keeps the rest of both versions', async (choice, covered) => {
  const server = fakeServer();
  const { saver } = openForm(server);
  server.change({ covered: 'Theirs', homework: 'Page 4', ...markAna('ABSENT') });
  saver.change({ ...typed('Mine'), minutes: 50 });
  await vi.runAllTimersAsync();
  expect(saver.state.value).toMatchObject({ kind: 'diverged', conflicts: [COVERED] });

  saver.resolve(COVERED, choice);
  await vi.runAllTimersAsync();

  expect(server.stored).toMatchObject({ covered, minutes: 50, homework: 'Page 4', ...markAna('ABSENT') });
});

test('after a reload, a settled conflict stays settled and an open one is asked again', async () => {
  const server = fakeServer();
  const { saver, leave } = openForm(server);
  server.change({ covered: 'Theirs', homework: 'Page 4' });
  saver.change({ ...typed('Mine'), homework: 'Page 5' });
  await vi.runAllTimersAsync();
  saver.resolve(COVERED, 'mine');
  leave();

  const reloaded = openForm(server).saver;
  await vi.runAllTimersAsync();

  expect(reloaded.state.value).toMatchObject({ conflicts: [{ field: 'homework' }] });
  expect(server.stored).toMatchObject({ covered: 'Theirs', homework: 'Page 4' });
});

test('a lost answer and then a save from another device raise no conflict with oneself', async () => {
  const server = fakeServer();
  const { saver } = openForm(server);
  server.losesAnswers = true;
  saver.change(typed('One'));
  await vi.advanceTimersByTimeAsync(1600);

  server.losesAnswers = false;
  server.change({ homework: 'Page 4' });
  saver.change(typed('One, two'));
  await vi.runAllTimersAsync();

  expect(server.stored).toMatchObject({ covered: 'One, two', homework: 'Page 4' });
});

test('changes from elsewhere are shown before they can be submitted', async () => {
  const server = fakeServer();
  const { saver } = openForm(server);
  server.change({ homework: 'Page 4' });

  await expect(saver.submit(typed('Mine'))).rejects.toThrow('Not submitted');
  await vi.runAllTimersAsync();

  expect(server.stored).toMatchObject({ covered: 'Mine', homework: 'Page 4' });
  expect(server.stored.status).toBeUndefined();
});

test('a backup of 0.2.0, which has no base, overwrites nothing', async () => {
  const server = fakeServer();
  server.change({ homework: 'Page 4' });
  localStorage.setItem(
    'unsaved-summary:teacher:summary',
    JSON.stringify({ version: 1, values: typed('Mine') }),
  );

  openForm(server);
  await vi.runAllTimersAsync();

  expect(server.stored).toMatchObject({ covered: 'Mine', homework: 'Page 4' });
});

test('what was typed stays in the browser when the summary was submitted elsewhere', async () => {
  const server = fakeServer();
  const { saver, leave } = openForm(server, 'late');
  saver.change(typed('Mine'));
  expect(readUnclaimedBackups('late').size).toBe(0);
  server.change({ covered: 'Theirs', status: 'SUBMITTED', actions: [] });

  leave();
  await vi.runAllTimersAsync();

  expect(server.stored.covered).toBe('Theirs');
  expect(readUnclaimedBackups('late').get('summary')?.values.covered).toBe('Mine');
});
