import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { cookieOf, idOf } from '../../support/bulk-school';
import { Client } from '../../support/client';

const SEND =
  'mutation ($id: ID!, $thread: ID!) { messageSend(id: $id, threadId: $thread, text: "Hi") { id } }';

/** Times an action while the first teacher sends a message to `thread` every 100 ms. A failed message fails it. */
export async function timeBesideChat(url: string, thread: string, action: () => Promise<unknown>) {
  const teacher = new Client(url, { cookie: cookieOf(idOf('teacher')) });
  const start = performance.now();
  let end = 0;
  let longestWait = 0;

  async function chat() {
    while (!end) {
      const sent = performance.now();
      await teacher.graphql(SEND, { id: randomUUID(), thread });
      longestWait = Math.max(longestWait, performance.now() - sent);
      await pause(100);
    }
  }

  await Promise.all([action().finally(() => (end = performance.now())), chat()]);
  return { 'Time, s': (end - start) / 1000, 'Longest wait of a message, s': longestWait / 1000 };
}
