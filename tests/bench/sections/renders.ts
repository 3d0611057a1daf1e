import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type Page } from 'playwright-core';
import { provideChromium } from '../../../scripts/lib/chromium.js';
import { cookieOf, idOf, mondayOf, seedSchool } from '../../support/bulk-school';
import { send } from '../../support/chat';
import { Client } from '../../support/client';
import { reviewSummary, sendSummaryBack, submitSummary, summaryOf } from '../../support/summaries';
import { weekOf } from '../../../web/features/reports/periods';
import { ENGINES, seeded, startServe } from '../harness/classwire';
import { interleave, printTable } from '../harness/measure';
import { SIZES } from '../harness/sizes';

const COUNTER = fileURLToPath(new URL('../harness/render-counter.js', import.meta.url));
/** `interleave` adds one that warms up. */
const ROUNDS = SIZES.rounds + 1;
/** Longer than the app gathers its refetches for. */
const QUIET_MS = 350;

/** Causes one event, for the nth time, and resolves when the page shows it. */
type Cause = (round: number) => Promise<unknown>;

/** What one event costs a browser that shows a short list, and one that shows a full page. */
export async function renders() {
  const executablePath = await provideChromium();
  if (!executablePath) return console.log('\nCounting renders needs Chromium.');
  const browser = await chromium.launch({ executablePath });

  const rows = [];
  for (const length of SIZES.listLengths) {
    const { url } = await startSchool(length);
    for (const screen of [busyChat, busyQueue]) {
      const page = await signIn(browser, url);
      const measure = await meter(page);
      for (const [event, cause] of Object.entries(await screen(page, url, length))) {
        let round = 0;
        const [figures] = await interleave([cause], SIZES.rounds, () => measure(() => cause(round++)));
        rows.push({ Event: event, 'Rows in the list': length, ...figures });
      }
      await page.close();
    }
  }
  await browser.close();
  printTable(
    'What one event costs the browser',
    rows.toSorted((one, other) => one.Event.localeCompare(other.Event)),
  );
}

/** Each batch has a group, and last week's summary. */
async function startSchool(batches: number) {
  const size = {
    teachers: 5,
    batches,
    studentsPerBatch: 6,
    classesPerBatch: 1,
    pastWeeks: 1,
    messagesPerBatch: 60,
  };
  return startServe(await seeded(ENGINES[0]!, (db) => seedSchool(db, size)), { PUBLIC_URL: undefined });
}

function clientOf(url: string, kind: string, number = 0) {
  return new Client(url, { cookie: cookieOf(idOf(kind, number)) });
}

async function signIn(browser: Browser, url: string) {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1360, height: 860 } });
  const [name, value] = cookieOf(idOf('admin')).split('=') as [string, string];
  await page.context().addCookies([{ name, value, url }]);
  await page.addInitScript({ path: COUNTER });
  return page;
}

async function open(page: Page, path: string) {
  await page.goto(path);
  await page.locator('[data-connection="live"]').waitFor();
}

async function busyChat(page: Page, url: string, length: number): Promise<Record<string, Cause>> {
  const coordinator = clientOf(url, 'coordinator');
  const group = (number: number) => ({ id: idOf('group', number) });
  await open(page, `/chat/${group(0).id}`);
  await page
    .locator('.chat-row')
    .nth(length - 1)
    .waitFor();
  await page.locator('.message').first().waitFor();

  let markedSeq = 0;
  page.on('request', (request) => {
    const body = request.url().endsWith('/graphql') ? request.postDataJSON() : undefined;
    if (body?.operationName === 'ThreadMarkSeen') markedSeq = body.variables.seq;
  });

  /** The read mark may follow seconds later, and is part of the cost. */
  async function sendToOpenThread(texts: string[]) {
    let lastSeq = 0;
    for (const text of texts) {
      lastSeq = (await send(coordinator, group(0), text)).seq;
      await page.locator('.message').getByText(text).waitFor();
    }
    while (markedSeq < lastSeq) await page.waitForEvent('request');
  }

  return {
    'Chat: a message to the open thread': (round) => sendToOpenThread([`Here ${round}`]),
    'Chat: ten in a row to the open thread': (round) =>
      sendToOpenThread(Array.from({ length: 10 }, (_, line) => `Line ${line} of round ${round}`)),
    async 'Chat: a message to another thread'(round) {
      await send(coordinator, group(1 + round), `Elsewhere ${round}`);
      await page.locator('.chat-row').first().getByText(`Elsewhere ${round}`).waitFor();
    },
    async 'Chat: someone types'(round) {
      const typist = clientOf(url, 'student', round);
      await typist.graphql('mutation ($id: ID!) { typingSignal(threadId: $id) }', group(0));
      await page.getByText('typing…').waitFor();
    },
  };
}

async function busyQueue(page: Page, url: string, length: number): Promise<Record<string, Cause>> {
  const coordinator = clientOf(url, 'coordinator');
  const meeting = (number: number) => ({ id: idOf('meeting-1/', number) });
  const row = (number: number) => page.locator(`.queue-row:has([href$="${meeting(number).id}"])`);
  for (let number = 1; number <= ROUNDS; number++) {
    await sendSummaryBack(coordinator, await summaryOf(coordinator, meeting(number)));
  }

  const { year, week } = weekOf(mondayOf(-1).toISOString().slice(0, 10));
  await open(page, `/queue?week=${year}-W${week}`);
  await page
    .locator('.queue-row')
    .nth(length - ROUNDS - 1)
    .waitFor();

  return {
    async 'Queue: a summary arrives'(round) {
      await submitSummary(clientOf(url, 'teacher', (1 + round) % 5), meeting(1 + round));
      await row(1 + round).waitFor();
    },
    async 'Queue: a summary is reviewed'(round) {
      await reviewSummary(coordinator, await summaryOf(coordinator, meeting(1 + round)));
      await row(1 + round)
        .getByText('Reviewed', { exact: true })
        .waitFor();
    },
  };
}

/** Makes a function that measures some work, from a page at rest until it is at rest again. */
async function meter(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  let [started, ended] = [0, 0];
  page.on('request', (request) => request.url().endsWith('/graphql') && started++);
  page.on('requestfinished', (request) => request.url().endsWith('/graphql') && ended++);
  page.on('requestfailed', (request) => request.url().endsWith('/graphql') && ended++);
  const rendered = () => page.evaluate<number>('rendered');

  async function readAtRest() {
    for (;;) {
      const before = { components: await rendered(), requests: started, idle: started === ended };
      await page.waitForTimeout(QUIET_MS);
      if (!before.idle || before.requests !== started || before.components !== (await rendered())) continue;
      const { metrics } = await devtools.send('Performance.getMetrics');
      return { ...before, scriptSeconds: metrics.find(({ name }) => name === 'ScriptDuration')!.value };
    }
  }

  let latest: Awaited<ReturnType<typeof readAtRest>> | undefined;
  return async (work: () => Promise<unknown>) => {
    const before = latest ?? (await readAtRest());
    await work();
    const after = (latest = await readAtRest());
    assert.ok(after.components > before.components, 'The page changed, but no render was counted.');
    return {
      'Components rendered': after.components - before.components,
      'GraphQL requests': after.requests - before.requests,
      'Script CPU, ms': (after.scriptSeconds - before.scriptSeconds) * 1000,
    };
  };
}
