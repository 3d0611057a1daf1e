import http from 'node:http';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createGroup, send } from '../support/chat';
import type { Client } from '../support/client';
import { noPostgresServer } from '../support/databases';
import { useSchool } from '../support/school';
import { tokenFor } from '../support/tokens';

const CURRENT_USER = '/api/authentication/current-user';

describe.skipIf(noPostgresServer)("one person's requests", () => {
  const school = useSchool({ engine: 'server' });

  async function countBlocked() {
    const { rows } = await sql`
      select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
    `.execute(school.db);
    return rows.length;
  }

  test('take four connections at most, over GraphQL and REST and by any credential, so chat goes on', async () => {
    const [greedy, other] = [await school.add('ADMIN'), await school.add('TEACHER')];
    const group = await createGroup(school.root, [greedy, other]);
    const clients = [greedy, await school.signIn(greedy.email), await tokenFor(greedy)];
    let reads: Promise<{ status: number }>[] = [];

    await school.db.transaction().execute(async (holder) => {
      await sql`lock table subjects`.execute(holder);
      reads = [...clients, ...clients, ...clients].flatMap((client) => [
        client.get('/api/data/get-all-subjects-data-lookup'),
        client.post('/graphql', { query: '{ lookup(name: SUBJECTS) { __typename } }' }),
      ]);
      await expect.poll(countBlocked).toBe(4);

      expect((await send(other, group, 'Not held up')).text).toBe('Not held up');
      expect((await send(greedy, group, 'Nor this')).text).toBe('Nor this');
      expect(await countBlocked()).toBe(4);
    });

    expect((await Promise.all(reads)).map(({ status }) => status)).toEqual(Array(18).fill(200));
  });

  /** Sends the headers of a request, and never all of its body. */
  function leaveUnfinished(client: Client, path: string, bytes: number) {
    const headers = {
      cookie: client.cookieHeader,
      'content-type': 'application/json',
      'content-length': bytes,
    };
    const request = http.request(client.url + path, { method: 'POST', headers, agent: false });
    request.on('error', () => undefined).write('{');
    onTestFinished(() => void request.destroy());
    return request;
  }

  test.each([
    ['256 MB', 27, '/api/users/import', 10 * 1024 * 1024],
    ['1,000 requests', 1001, '/api/batches/add', 10],
  ])('are refused past %s under way, until some end', async (limit, count, path, bytes) => {
    const admin = await school.add('ADMIN');
    const requests = Array.from({ length: count }, () => leaveUnfinished(admin, path, bytes));
    const answered = new Promise<http.IncomingMessage>((resolve) => {
      for (const request of requests) request.once('response', resolve);
    });
    expect((await answered).statusCode).toBe(429);

    await expect(admin.graphql('{ viewer { user { id } } }')).rejects.toMatchObject({
      code: 'RATE_LIMITED',
      message: expect.stringContaining(limit),
    });
    expect((await school.root.get(CURRENT_USER)).status).toBe(200);

    for (const request of requests) request.destroy();
    await expect.poll(async () => (await admin.get(CURRENT_USER)).status).toBe(200);
  });
});
