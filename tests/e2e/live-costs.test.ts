import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { untilLoaded, useBrowsers } from '../support/browser';
import { createGroup, markSeen, readThread, send } from '../support/chat';
import { useSchool } from '../support/school';
import { approveSummary, submitSummary } from '../support/summaries';
import { addMeeting, addStaffedBatch } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

/** Collects the name of each GraphQL operation that the page sends from now on. */
function operationsOf(page: Page) {
  const names: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/graphql')) names.push(request.postDataJSON().operationName);
  });
  return names;
}

test('an event on the review queue costs one request, which brings the list, the counts and the feed', async () => {
  const { batch, teacher } = await addStaffedBatch(school);
  const meetingAt = (name: string, hour: string) =>
    addMeeting(school.root, { name, batch, teacher, start: `2026-12-30T${hour}:00Z` });
  const [algebra, biology] = [await meetingAt('Algebra', '06'), await meetingAt('Biology', '08')];
  const opened = await submitSummary(teacher, algebra);
  const page = await browsers.open(await school.add('ADMIN'), '/queue');
  await untilLoaded(page);
  const sent = operationsOf(page);
  const feed = page.getByRole('region', { name: 'Activity' });

  await submitSummary(teacher, biology);
  await page.getByRole('list', { name: 'Summaries' }).getByText('Biology').waitFor();
  await page.getByRole('button', { name: 'Waiting 2' }).waitFor();
  await page
    .getByRole('link', { name: /Review queue/ })
    .getByText('2')
    .waitFor();
  await feed.getByText('Biology').waitFor();
  expect(sent, sent.join()).toHaveLength(1);

  await approveSummary(school.root, opened);
  await page.getByRole('button', { name: 'Waiting 1' }).waitFor();
  await feed.getByText('approved').waitFor();
  expect(sent, sent.join()).toHaveLength(2);
});

/** Runs in the page: for each frame in which the thread is open, whether this text is in view. */
const recordFrames = (text: string) => `
  window.inViewByFrame = [];
  (function record() {
    const frame = document.querySelector('.thread-pane')?.getBoundingClientRect();
    const row = [...document.querySelectorAll('.message .prose')].find((one) => one.textContent === '${text}');
    const top = row?.checkVisibility({ visibilityProperty: true }) && row.getBoundingClientRect().top;
    if (frame) inViewByFrame.push(top > frame.top && top < frame.bottom);
    requestAnimationFrame(record);
  })();`;

test('a message to the open thread fetches nothing, and the thread opens again without a blank frame', async () => {
  const [writer, reader] = [await school.add('COORDINATOR'), await school.add('COORDINATOR')];
  const group = await createGroup(writer, [reader]);
  for (let number = 1; number <= 40; number++) await send(writer, group, `Line ${number}`);
  await markSeen(reader, group, 40);
  const page = await browsers.open(reader, `/chat/${group.id}`);
  await page.locator('.message').getByText('Line 40').waitFor();
  await untilLoaded(page);
  const sent = operationsOf(page);

  const stored = page.waitForResponse('**/graphql');
  await send(writer, group, 'The latest');
  await page.locator('.message').getByText('The latest').waitFor();
  await stored;
  // Having been read is news of the reader's own, which only a write can tell.
  expect(sent).toEqual(['ThreadMarkSeen']);

  await page
    .getByRole('navigation')
    .getByRole('link', { name: /^Chat\b(?! r)/ })
    .click();
  await page.getByText('Choose a chat').waitFor();
  await page.route('**/graphql', () => {});
  await page.evaluate(recordFrames('The latest'));
  await page.getByRole('list', { name: 'Chats' }).locator(`a[href$="${group.id}"]`).click();
  await expect.poll(() => page.evaluate<number>('inViewByFrame.length')).toBeGreaterThan(20);
  expect(await page.evaluate('inViewByFrame')).not.toContain(false);
});

test('in a lively group, messages share one read mark, which is stored even if the tab closes first', async () => {
  const [writer, reader] = [await school.add('COORDINATOR'), await school.add('COORDINATOR')];
  const group = await createGroup(writer, [reader]);
  await markSeen(reader, group, (await send(writer, group, 'Hello')).seq);
  const page = await browsers.open(reader, `/chat/${group.id}`);
  await page.locator('.message').getByText('Hello').waitFor();
  await untilLoaded(page);
  const sent = operationsOf(page);
  const unread = async () => (await readThread(reader, group, 'unreadCount')).unreadCount;

  async function receive(text: string) {
    await send(writer, group, text);
    await page.locator('.message').getByText(text).waitFor();
    // The tab's title counts what is unread here.
    await expect.poll(() => page.title()).not.toMatch(/^\(\d/);
  }

  // The first mark seems to leave an hour from now, so the wait after it outlasts the test on any machine.
  await page.evaluate('void (performance.now = () => 3_600_000)');
  await receive('First');
  await expect.poll(unread).toBe(0);
  await page.evaluate('void delete performance.now');
  await receive('Second');
  await receive('Third');
  expect([sent, await unread()]).toEqual([['ThreadMarkSeen'], 2]);

  await page.close({ runBeforeUnload: true });
  await expect.poll(unread).toBe(0);
});
