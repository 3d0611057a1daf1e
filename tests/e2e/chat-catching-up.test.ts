import { beforeAll, expect, test } from 'vitest';
import { expectSoundDialog } from '../support/axe';
import { screenshot, untilLive, useBrowsers } from '../support/browser';
import {
  createGroup,
  markSeen,
  openDirect,
  readTexts,
  readThread,
  removeFromGroup,
  send,
} from '../support/chat';
import {
  box,
  history,
  isInView,
  listed,
  message,
  networkOf,
  newMessages,
  sentTexts,
  setVisible,
  topOf,
} from '../support/chat-page';
import { chooseAction, press, sendInChat } from '../support/page';
import { useSchool, type Member } from '../support/school';
import { addBatch, addClass, comingWeeks } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

let coordinator: Member;
let teacher: Member;
let student: Member;
let batch: { id: string; name: string };

beforeAll(async () => {
  coordinator = await school.add('COORDINATOR', { name: 'Carla Sample' });
  teacher = await school.add('TEACHER', { name: 'Tariq Sample' });
  student = await school.add('STUDENT', { name: 'Sana Sample' });
  batch = await addBatch(coordinator, { coordinators: [coordinator], students: [student] });
  await addClass(school.root, { batch, teacher, ...comingWeeks(school) });
});

test('what is written and missed while offline arrives once and in order, even across a reload', async () => {
  const group = await createGroup(coordinator, [teacher, student], 'Offline');
  const sana = await browsers.open(student, `/chat/${group.id}`);
  const setNetwork = await networkOf(sana);
  await box(sana).waitFor();

  await setNetwork('down');
  await sana.getByText('What you send is kept').waitFor();
  await send(teacher, group, 'missed 1');
  await send(coordinator, group, 'missed 2');
  await sendInChat(sana, 'queued 1');
  await sendInChat(sana, 'queued 2');
  await sana.getByText('Waiting for a connection').waitFor();
  await screenshot(sana, 'chat-offline');
  await Promise.all([setNetwork('up'), send(teacher, group, 'as she returns')]);
  await expect.poll(() => readTexts(teacher, group)).toHaveLength(5);
  const stored = await readTexts(teacher, group);
  expect(stored.filter((text) => text.startsWith('queued'))).toEqual(['queued 1', 'queued 2']);
  await expect.poll(() => sentTexts(sana)).toEqual(stored);

  await setNetwork('losing replies');
  await sendInChat(sana, 'reply lost');
  await sendInChat(sana, 'behind it');
  await box(sana).fill('a draft');
  await sana.getByText('Waiting for a connection').waitFor();
  await sana.reload();
  await message(sana, 'behind it').getByText('Sending').waitFor();
  expect(await box(sana).inputValue()).toBe('a draft');
  await setNetwork('up');
  await expect.poll(() => sentTexts(sana)).toEqual([...stored, 'reply lost', 'behind it']);
  expect(await readTexts(teacher, group)).toEqual([...stored, 'reply lost', 'behind it']);
});

test('signing out asks before it erases a draft and an unsent message', async () => {
  const group = await createGroup(coordinator, [teacher, student], 'Shared computer');
  const sana = await browsers.open(student, `/chat/${group.id}`);
  const setNetwork = await networkOf(sana);
  const kept = () => sana.evaluate('JSON.stringify(localStorage)');
  await box(sana).waitFor();
  await setNetwork('down');
  await sendInChat(sana, 'private message');
  await box(sana).fill('private draft');

  await press(sana, 'Sign out');
  await expectSoundDialog(sana);
  await press(sana, 'Cancel');
  expect(await kept()).toContain('private message');
  expect(await kept()).toContain('private draft');

  await press(sana, 'Sign out');
  await press(sana, 'Erase and sign out');
  await sana.waitForURL('**/authentication/login');
  expect(await kept()).not.toContain('private');
});

test('two tabs agree on the unread total, and a hidden one sees nothing', async () => {
  const reader = await school.add('TEACHER');
  const group = await createGroup(coordinator, [reader, teacher], 'Staff room');
  const direct = await openDirect(teacher, reader);
  const first = await browsers.open(reader, '/chat');
  const second = await first.context().newPage();
  await second.goto('/');
  await untilLive(second);
  const totals = () =>
    Promise.all([first, second].map(async (tab) => Number(/^\((\d+)\)/.exec(await tab.title())?.[1] ?? 0)));

  for (const text of ['one', 'two', 'three']) await send(coordinator, group, text);
  await send(teacher, direct, 'four');
  await expect.poll(totals).toEqual([4, 4]);
  await second.getByRole('link', { name: 'Chat 4' }).waitFor();

  await setVisible(first, false);
  await listed(first, 'Staff room').click();
  await message(first, 'three').waitFor();
  await first.getByRole('button', { name: 'Chat options' }).click();
  expect(await readThread(reader, group, 'unreadCount')).toEqual({ unreadCount: 3 });
  await first.getByRole('menuitem', { name: 'Leave group' }).click();
  await first.getByRole('alertdialog').getByRole('button', { name: 'Leave' }).click();
  await expect.poll(totals).toEqual([1, 1]);

  await listed(first, 'Tariq Sample').click();
  await message(first, 'four').waitFor();
  expect(await totals()).toEqual([1, 1]);
  await setVisible(first, true);
  await expect.poll(totals).toEqual([0, 0]);
  await second.reload();
  await second.getByText('You are all caught up.').waitFor();

  await second.goto(`/chat/${direct.id}`);
  await sendInChat(first, 'from the first tab');
  await expect.poll(() => sentTexts(second)).toEqual(['four', 'from the first tab']);
  expect(await readTexts(teacher, direct)).toEqual(['four', 'from the first tab']);
});

test('a long history opens at the first unread, pages back in place, and leaves a reader where they are', async () => {
  const group = await createGroup(coordinator, [teacher], 'Long');
  for (let seq = 1; seq <= 220; seq++) {
    await send(seq <= 120 ? teacher : coordinator, group, `number ${seq}`);
  }
  const tariq = await browsers.open(teacher, `/chat/${group.id}`);
  await expect.poll(() => isInView(tariq, 'number 121')).toBe(true);
  await tariq.getByText('New messages', { exact: true }).waitFor();
  expect(await tariq.locator('.message').count()).toBeLessThan(60);
  await screenshot(tariq, 'chat-first-unread');

  // Only what is on screen has been seen.
  const seenSeq = async () => (await readThread(teacher, group, 'seenSeq')).seenSeq;
  await expect.poll(seenSeq).toBeGreaterThan(121);
  const seen = await seenSeq();
  const unread = 220 - seen;
  expect([await isInView(tariq, `number ${seen - 2}`), await isInView(tariq, `number ${seen + 1}`)]).toEqual([
    true,
    false,
  ]);
  await newMessages(tariq, unread).waitFor();

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await tariq.route('**/graphql', (route) => held.then(() => route.continue()));
  const scrollTop = () => history(tariq).evaluate((list) => list.scrollTop);
  await expect
    .poll(async () => {
      await history(tariq).evaluate((list) => list.scrollTo(0, 0));
      return (await isInView(tariq, 'number 92')) && (await scrollTop()) === 0;
    })
    .toBe(true);
  const top = await topOf(tariq, 'number 95');
  release();
  await expect.poll(scrollTop).toBeGreaterThan(1000);
  await expect.poll(() => topOf(tariq, 'number 95')).toBeCloseTo(top!, -0.5);

  await send(coordinator, group, 'meanwhile');
  await newMessages(tariq, unread + 1).waitFor();
  expect(await topOf(tariq, 'number 95')).toBeCloseTo(top!, -0.5);

  // Losing another group resets the stream, which reloads this history too.
  const reloaded = tariq.waitForResponse(
    (response) => !!response.request().postData()?.includes('MessagePage'),
  );
  await removeFromGroup(coordinator, await createGroup(coordinator, [teacher]), teacher);
  await reloaded;
  await send(coordinator, group, 'after the reset');
  await newMessages(tariq, unread + 2).waitFor();
  expect(await topOf(tariq, 'number 95')).toBeCloseTo(top!, -0.5);

  await newMessages(tariq, unread + 2).click();
  await expect.poll(() => isInView(tariq, 'meanwhile')).toBe(true);
  await send(coordinator, group, 'followed');
  await expect.poll(() => isInView(tariq, 'followed')).toBe(true);
  await expect.poll(() => readThread(teacher, group, 'unreadCount')).toEqual({ unreadCount: 0 });

  await history(tariq).hover();
  await tariq.mouse.wheel(0, -400);
  await tariq.getByRole('button', { name: 'Latest' }).waitFor();
  await send(coordinator, group, 'not followed');
  await tariq.getByRole('button', { name: '1 new message' }).waitFor();
  expect(await isInView(tariq, 'not followed')).toBe(false);
});

test('a search result leaves the unread messages above it unread, and can be opened twice', async () => {
  const group = await createGroup(coordinator, [teacher], 'Searched');
  for (let seq = 1; seq <= 60; seq++) await send(coordinator, group, seq === 50 ? 'a needle' : `line ${seq}`);
  const tariq = await browsers.open(teacher, '/chat?search=needle');
  const hit = tariq.getByRole('list', { name: 'Messages found' }).getByRole('link');

  await hit.click();
  await expect.poll(() => isInView(tariq, 'a needle')).toBe(true);
  await newMessages(tariq, 60).click();
  await expect.poll(() => isInView(tariq, 'line 1')).toBe(true);
  await hit.click();
  await expect.poll(() => isInView(tariq, 'a needle')).toBe(true);
  expect((await readThread(teacher, group, 'seenSeq')).seenSeq).toBeLessThan(30);

  await chooseAction(tariq, 'Chat options', 'Mark as read');
  await expect.poll(() => readThread(teacher, group, 'unreadCount')).toEqual({ unreadCount: 0 });
});

test('on a phone that is offline, chat opens no error dialog, and loads by itself when it is back', async () => {
  const group = await createGroup(coordinator, [teacher, student], 'On the bus');
  await markSeen(teacher, group, (await send(student, group, 'read already')).seq);
  const sana = await browsers.open(student, `/chat/${group.id}`, { viewport: 'phone' });
  const setNetwork = await networkOf(sana);
  await sana.getByText('Seen by Tariq Sample').waitFor();

  await setNetwork('down');
  await sana.getByRole('link', { name: 'Back to your chats' }).tap();
  await sana.getByText('This could not be loaded').waitFor();
  await sana.goBack();
  await box(sana).fill('from a tunnel');
  await sana.getByRole('button', { name: 'Send' }).tap();
  await sana.getByText('Waiting for a connection').waitFor();
  expect(await sana.getByText('Seen by').count()).toBe(0);
  await sana.getByRole('link', { name: 'Back to your chats' }).tap();
  await sana.getByText('This could not be loaded').waitFor();

  await setNetwork('up');
  await listed(sana, 'On the bus').waitFor();
  expect(await sana.locator('.bp6-dialog').count()).toBe(0);
});
