import type { Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { expectSoundDialog } from '../support/axe';
import { pick, screenshot, untilLive, useBrowsers } from '../support/browser';
import {
  createGroup,
  markSeen,
  openDirect,
  readTexts,
  readThread,
  removeFromGroup,
  send,
  setDirectChatWithStudents,
} from '../support/chat';
import { chooseAction, press, sendInChat } from '../support/page';
import { PNG } from '../support/people';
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

const box = (page: Page) => page.getByRole('textbox', { name: 'Write a message' });
const message = (page: Page, text: string) =>
  page.locator('.message', { has: page.locator('.prose').getByText(text, { exact: true }) });
const listed = (page: Page, title: string) =>
  page.getByRole('list', { name: 'Chats' }).getByRole('link', { name: title });
const history = (page: Page) => page.getByRole('group', { name: 'Messages' });
const sentTexts = (page: Page) => page.locator('.message:not(.unsent) .prose').allTextContents();
const newMessages = (page: Page, count: number) =>
  page.getByRole('button', { name: `${count} new messages` });
const topOf = async (page: Page, text: string) => (await message(page, text).boundingBox())?.y;

async function act(page: Page, text: string, action: string) {
  await message(page, text).getByRole('button', { name: 'Message actions' }).click();
  await page.getByRole('menuitem', { name: action }).click();
  await page.locator('.bp6-menu').waitFor({ state: 'detached' });
}

async function isInView(page: Page, text: string) {
  if ((await message(page, text).count()) === 0) return false;
  const [row, frame] = [await message(page, text).boundingBox(), await history(page).boundingBox()];
  return !!row && !!frame && row.y >= frame.y - 1 && row.y + row.height <= frame.y + frame.height + 1;
}

/** Headless Chromium counts every tab as visible. */
async function setVisible(page: Page, visible: boolean) {
  await page.evaluate(`
    Object.defineProperty(document, 'visibilityState', { configurable: true, value: '${visible ? 'visible' : 'hidden'}' });
    Object.defineProperty(document, 'hidden', { configurable: true, value: ${!visible} });
    document.dispatchEvent(new Event('visibilitychange'));
  `);
}

/** Cuts a page off from GraphQL, sockets included, while the app itself can still be reloaded. */
async function networkOf(page: Page) {
  let state: 'up' | 'down' | 'losing replies' = 'up';
  const cuts: (() => Promise<void>)[] = [];
  await page.routeWebSocket('**/graphql', (socket) => {
    if (state !== 'up') return socket.close();
    socket.connectToServer();
    cuts.push(() => socket.close());
  });
  await page.route('**/graphql', async (route) => {
    const isSend = route.request().postData()?.includes('messageSend');
    if (state === 'losing replies' && isSend) await route.fetch();
    await (state === 'down' || (state !== 'up' && isSend) ? route.abort() : route.continue());
  });
  await page.reload();
  await untilLive(page);
  return async (next: typeof state) => {
    state = next;
    if (state === 'up') await page.evaluate("dispatchEvent(new Event('online'))");
    else await Promise.all(cuts.splice(0).map((cut) => cut()));
  };
}

test('three people hold a conversation in a new group', async () => {
  const carla = await browsers.open(coordinator, '/chat');
  const tariq = await browsers.open(teacher, '/chat', { theme: 'dark' });
  const sana = await browsers.open(student, '/');

  await carla.getByRole('button', { name: 'New', exact: true }).click();
  await carla.getByRole('menuitem', { name: 'New group' }).click();
  await carla.getByRole('dialog').getByLabel('Name').fill('Algebra help');
  await pick(carla, 'Members', 'Tariq Sample', 'Sana Sample');
  await screenshot(carla, 'chat-new-group');
  await expectSoundDialog(carla);
  await carla.getByRole('button', { name: 'Create' }).click();
  await carla.getByText('admins can read this chat').waitFor();
  await sendInChat(carla, 'Welcome, both of you');

  await expect.poll(() => sana.title()).toMatch(/^\(1\) /);
  await screenshot(sana, 'chat-today');
  await sana
    .getByRole('region', { name: 'Unread messages' })
    .getByRole('link', { name: 'Algebra help' })
    .click();
  await carla.getByText('Seen by Sana Sample').waitFor();
  await listed(tariq, 'Algebra help').click();
  await carla.getByText('Seen by Sana Sample and Tariq Sample').waitFor();

  await box(sana).pressSequentially('Is');
  await tariq.getByText('Sana Sample is typing…').waitFor();
  await sendInChat(sana, 'Is question 4 for tomorow?');
  await act(tariq, 'Is question 4 for tomorow?', 'Reply');
  await tariq.keyboard.insertText('Yes, see https://example.com/algebra.');
  await tariq.keyboard.press('Enter');
  const link = carla.getByRole('link', { name: 'https://example.com/algebra', exact: true });
  expect(await link.getAttribute('href')).toBe('https://example.com/algebra');

  await act(sana, 'Is question 4 for tomorow?', 'Edit');
  await sana.getByRole('textbox', { name: 'Edit your message' }).fill('Is question 4 for tomorrow?');
  await sana.keyboard.press('Enter');
  await carla.locator('.message-quote', { hasText: 'for tomorrow?' }).waitFor();

  await sendInChat(sana, 'شكرا جزيلا، سأحله الليلة!');
  const arabic = message(carla, 'شكرا جزيلا، سأحله الليلة!').locator('.prose');
  expect(await arabic.evaluate((text) => text.matches(':dir(rtl)'))).toBe(true);

  await sana.locator('input[type=file]').setInputFiles([
    { name: 'homework.png', mimeType: 'image/png', buffer: PNG },
    { name: 'page 2.png', mimeType: 'image/png', buffer: PNG },
    { name: 'Résumé.txt', mimeType: 'text/plain', buffer: Buffer.from('Sample notes') },
  ]);
  await sana.getByRole('button', { name: 'Remove the attachment Résumé.txt' }).waitFor();
  await screenshot(sana, 'chat-attaching');
  await sendInChat(sana, 'My working');
  const picture = tariq.getByRole('img', { name: 'homework.png' });
  await expect
    .poll(() => picture.evaluate((image) => (image as unknown as { naturalWidth: number }).naturalWidth))
    .toBe(1);
  await sana.getByRole('img', { name: 'homework.png' }).click();
  await expectSoundDialog(sana);
  await press(sana, 'Close');
  await act(sana, 'My working', 'Seen by');
  await expectSoundDialog(sana);
  await press(sana, 'Close');

  await sendInChat(tariq, 'Wrong chat');
  await act(tariq, 'Wrong chat', 'Delete');
  await tariq.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await history(carla).getByText('Message deleted').waitFor();
  await screenshot(carla, 'chat-group');
  await screenshot(tariq, 'chat-group-dark');

  await carla.getByRole('searchbox').fill('question 4');
  await carla
    .getByRole('list', { name: 'Messages found' })
    .locator('mark', { hasText: 'question 4' })
    .click();
  await carla.locator('.message.flash', { hasText: 'for tomorrow?' }).waitFor();
  await screenshot(carla, 'chat-search');
  await act(sana, 'Is question 4 for tomorrow?', 'Edit');
  await sana.getByRole('textbox', { name: 'Edit your message' }).fill('Is it for tomorrow?');
  await sana.keyboard.press('Enter');
  await carla.getByText('Nothing matches').waitFor();

  await act(sana, 'Is it for tomorrow?', 'Edit');
  await act(sana, 'Is it for tomorrow?', 'Delete');
  await sana.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await box(sana).waitFor();

  await carla.goto(`/batches/${batch.id}`);
  await carla.getByRole('link', { name: 'Group chat' }).click();
  await carla.getByText('3 members · Follows the batch').waitFor();
  await listed(sana, batch.name).waitFor();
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

test('someone who is removed loses the open group at once, and the others go on', async () => {
  const group = await createGroup(coordinator, [teacher, student], 'Project');
  await send(teacher, group, 'before');
  const [carla, tariq, sana] = [
    await browsers.open(coordinator, `/chat/${group.id}`),
    await browsers.open(teacher, `/chat/${group.id}`),
    await browsers.open(student, `/chat/${group.id}`),
  ];
  await message(sana, 'before').waitFor();

  await carla.getByRole('button', { name: 'Members' }).click();
  await screenshot(carla, 'chat-members');
  await expectSoundDialog(carla);
  await carla.getByRole('button', { name: 'Remove Sana Sample' }).click();
  await carla.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await sana.getByText('You are not in this chat').waitFor();
  await listed(sana, 'Project').waitFor({ state: 'detached' });
  await tariq.getByText('2 members').waitFor();
  await sendInChat(tariq, 'after');
  await message(carla, 'after').waitFor();
  expect(await sentTexts(sana)).toEqual([]);

  await pick(carla, 'Add people', 'Sana Sample');
  await carla.getByRole('button', { name: 'Add', exact: true }).click();
  await expect.poll(() => sentTexts(sana)).toEqual(['before', 'after']);

  await press(carla, 'Close');
  await chooseAction(carla, 'Chat options', 'Rename');
  await expectSoundDialog(carla);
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

test('the last adult is warned before leaving, the group pauses, and an admin adds another', async () => {
  const classmates = [await school.add('STUDENT'), await school.add('STUDENT')];
  const group = await createGroup(school.root, [coordinator, student, ...classmates], 'Study circle');
  await removeFromGroup(coordinator, group, school.root);
  const carla = await browsers.open(coordinator, `/chat/${group.id}`);
  const sana = await browsers.open(student, `/chat/${group.id}`, { viewport: 'phone' });
  const admin = await browsers.open(school.root, '/chat-review?view=paused');
  await admin.getByText('No group needs an adult').waitFor();

  await chooseAction(carla, 'Chat options', 'Leave group');
  await carla.getByText('You are the last member of staff here').waitFor();
  await screenshot(carla, 'chat-last-adult');
  await carla.getByRole('alertdialog').getByRole('button', { name: 'Leave' }).click();
  await sana.getByText('paused until a member of staff joins').waitFor();
  await admin.getByRole('button', { name: 'Needs an adult 1' }).waitFor();

  await press(admin, 'Add an adult');
  await pick(admin, 'Member of staff', 'Tariq Sample');
  await screenshot(admin, 'chat-add-adult');
  await expectSoundDialog(admin);
  await admin.getByRole('dialog').getByRole('button', { name: 'Add', exact: true }).click();
  await box(sana).waitFor();
  await admin.getByText('No group needs an adult').waitFor();

  await admin.goto(`/chat-review/${group.id}`);
  await press(admin, 'Close group');
  await admin.getByRole('alertdialog').getByRole('button', { name: 'Close group' }).click();
  await sana.getByText('An admin has closed this group.').waitFor();
  await screenshot(admin, 'chat-closed-group');
});

test('on a phone, a student writes to her teacher and reports his answer, and an admin hides it', async () => {
  const sana = await browsers.open(student, '/chat', { viewport: 'phone' });
  await screenshot(sana, 'chat-list-phone');
  await sana.getByRole('button', { name: 'New chat' }).tap();
  const contacts = sana.getByRole('dialog').locator('.chat-row-title');
  await expect.poll(() => contacts.allTextContents()).toEqual(['Carla Sample', 'Tariq Sample']);
  await screenshot(sana, 'chat-contacts-phone');
  await expectSoundDialog(sana);
  await contacts.last().tap();
  await box(sana).fill(`Hello ${'o'.repeat(80)}`);
  await sana.getByRole('button', { name: 'Send' }).tap();
  await sana.getByText('Sent').waitFor({ state: 'attached' });

  const admin = await browsers.open(school.root, '/chat-review');
  await admin.getByText('No reports to review').waitFor();
  await send(teacher, await openDirect(teacher, student), 'An unkind sample');
  await act(sana, 'An unkind sample', 'Report');
  await sana.getByLabel('What is wrong?').fill('It upset me');
  await expectSoundDialog(sana);
  await sana.getByRole('dialog').getByRole('button', { name: 'Report' }).tap();
  await sana.getByText('An admin will look at it').waitFor();
  await screenshot(sana, 'chat-phone');
  expect(await history(sana).evaluate((list) => list.scrollWidth)).toBeLessThanOrEqual(375);

  await admin.getByText('It upset me').waitFor();
  await screenshot(admin, 'chat-review');
  await admin.getByRole('link', { name: 'Read the chat' }).click();
  await admin
    .locator('[aria-current=true]', { hasText: 'An unkind sample' })
    .getByRole('button', { name: 'Hide' })
    .click();
  await admin.getByRole('alertdialog').getByRole('button', { name: 'Hide' }).click();
  await admin.getByText('Hidden from members').waitFor();
  await screenshot(admin, 'chat-transcript');

  await history(sana).getByText('Hidden by an admin').waitFor();
  await sana.getByRole('link', { name: 'Back to your chats' }).tap();
  await listed(sana, 'Hidden by an admin').tap();

  await box(sana).fill('too');
  await box(sana).press('Enter');
  await box(sana).pressSequentially('late');
  expect(await box(sana).inputValue()).toBe('too\nlate');
  await setDirectChatWithStudents(school.root, false);
  onTestFinished(() => setDirectChatWithStudents(school.root, true));
  await sana.getByRole('button', { name: 'Send' }).tap();
  await sana.locator('.notice', { hasText: 'turned off' }).waitFor();
  await message(sana, 'too late').getByText('Not sent').waitFor();
  await screenshot(sana, 'chat-closed-phone');
});
