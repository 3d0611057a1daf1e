import type { ServerResponse } from 'node:http';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { checkBackup, inOneTransaction, restoreBackup, writeBackup } from '../../../api/features/backup';
import { announceRestoredWebhooks } from '../../../api/features/webhooks';
import { DAY, HOUR, SECOND } from '../../../api/platform/time';
import { ok } from '../../support/client';
import { createBlankDatabase, noPostgresServer, silentLogger } from '../../support/databases';
import { ALLOW_LOOPBACK } from '../../support/push';
import { importRoster } from '../../support/rosters';
import { useSchool } from '../../support/school';
import { addWebhook, startReceiver, verified } from '../../support/webhooks';
import { unreadTitles } from '../notifications/bell';

describe('a school that may call loopback', () => {
  const school = useSchool({ env: ALLOW_LOOPBACK });
  type Hook = Awaited<ReturnType<typeof addWebhook>>;
  let people = 0;

  const addHook = () => addWebhook(school.root, ['user.created']);
  const act = <Action extends string>({ id }: Hook, action: Action, body: object = {}) =>
    ok(school.root.post(`/api/webhooks/${id}/${action}`, body));
  const statusesOf = async (hook: Hook) => (await hook.deliveries()).map(({ status }) => status);
  const pauseNotices = () => unreadTitles(school.root, 'WEBHOOK_PAUSED');

  function causeEvents(count = 1) {
    const names = Array.from({ length: count }, () => `imported${++people}`);
    return ok(
      importRoster(
        school.root,
        ['name,email', ...names.map((name) => `${name},${name}@example.com`)].join('\n'),
      ),
    );
  }

  /** Answers the oldest delivery, once the outcome of its latest attempt is stored. */
  async function afterAttempt(hook: Hook, count: number) {
    const read = () =>
      school.db
        .selectFrom('webhookDeliveries')
        .selectAll()
        .where('webhookId', '=', hook.id)
        .orderBy('createdAt')
        .executeTakeFirstOrThrow();
    await expect.poll(read).toMatchObject({ attempts: count, failure: expect.any(String) });
    return read();
  }

  /** Takes the oldest delivery through each of its retries. */
  async function failToTheEnd(hook: Hook, beforeLast?: () => Promise<void>) {
    for (let count = 1; count < 9; count++) {
      const { id, nextAttemptAt } = await afterAttempt(hook, count);
      // Cleared, so that the next outcome can be told from this one.
      await school.db.updateTable('webhookDeliveries').set({ failure: null }).where('id', '=', id).execute();
      if (count === 8) await beforeLast?.();
      await school.travelTo(Date.parse(nextAttemptAt) + SECOND);
      await school.api.runJob('deliver-webhooks');
    }
    return afterAttempt(hook, 9);
  }

  test('a delivery keeps its id and body over a day of retries; the webhook is then paused, and admins are told', async () => {
    const hook = await addHook();
    hook.receiver.answerWith(500);
    await causeEvents();
    const failed = await failToTheEnd(hook);

    expect(failed.status).toBe('FAILED');
    expect(hook.receiver.calls.map(({ headers, body }) => [headers['webhook-id'], body])).toEqual(
      Array(9).fill([failed.id, failed.body]),
    );
    const [{ attempts }] = await hook.deliveries();
    expect(Date.parse(attempts[0].startedAt) - Date.parse(attempts[8].startedAt)).toBeGreaterThan(DAY);
    expect(attempts[0]).toMatchObject({ responseStatus: 500, failure: 'It answered 500.' });
    expect(await hook.read()).toMatchObject({ pauseReason: 'FAILING', failedCount: 1 });
    expect(await pauseNotices()).toEqual([
      `The webhook to ${new URL(hook.receiver.url).host} is paused, as it has failed for a day`,
    ]);

    hook.receiver.answerWith(200);
    await causeEvents();
    await school.api.runJob('deliver-webhooks');
    expect(hook.receiver.calls).toHaveLength(9);

    await act(hook, 'resume');
    await act(hook, 'resend-failed');
    await expect.poll(() => statusesOf(hook)).toEqual(['DELIVERED', 'DELIVERED']);
    expect(hook.events()).toHaveLength(11);
    expect(await pauseNotices()).toEqual([]);
  });

  test('a receiver that refuses one event and takes others is not paused', async () => {
    const hook = await addHook();
    hook.receiver.answerWith(422);
    await causeEvents();
    await failToTheEnd(hook, async () => {
      hook.receiver.answerWith(200);
      await causeEvents();
      await expect.poll(() => statusesOf(hook)).toContain('DELIVERED');
      hook.receiver.answerWith(422);
    });
    expect(await hook.read()).toMatchObject({ pauseReason: null, failedCount: 1 });
  });

  test('410 pauses at once, a test still goes, and what waits can be discarded', async () => {
    const hook = await addHook();
    hook.receiver.answerWith(410);
    await causeEvents(3);
    await expect.poll(hook.read).toMatchObject({ pauseReason: 'GONE', waitingCount: 3 });

    hook.receiver.answerWith(200);
    expect(await act(hook, 'test')).toMatchObject({
      status: 'DELIVERED',
      attempts: [{ responseStatus: 200 }],
    });
    await act(hook, 'resume', { discardWaiting: true });
    await school.api.runJob('deliver-webhooks');
    expect(await statusesOf(hook)).toEqual(['DELIVERED', 'DISCARDED', 'DISCARDED', 'DISCARDED']);
    expect(hook.events().slice(1)).toMatchObject([{ type: 'webhook.test', data: { id: hook.id } }]);
  });

  test('a redirect is a failure and is not followed, and a resend goes to the mended address', async () => {
    const [hook, elsewhere] = [await addHook(), await startReceiver()];
    hook.receiver.answer = (response) => response.writeHead(307, { location: elsewhere.url }).end();
    await causeEvents();
    const { id, failure } = await afterAttempt(hook, 1);
    expect([failure, elsewhere.calls]).toEqual(['It answered 307, and redirects are not followed.', []]);

    await ok(school.root.put(`/api/webhooks/${hook.id}`, { url: elsewhere.url }));
    await ok(school.root.post(`/api/webhook-deliveries/${id}/resend`));
    await expect.poll(() => statusesOf(hook)).toEqual(['DELIVERED']);
    expect(elsewhere.calls[0]!.headers['webhook-id']).toBe(id);
  });

  test('the old secret signs beside the new one for a day, and no query shows either', async () => {
    const hook = await addHook();
    const { secret } = await act(hook, 'rotate-secret');
    await act(hook, 'test');
    await school.travelTo(school.now().getTime() + DAY + HOUR);
    await act(hook, 'test');

    const [during, after] = hook.receiver.calls;
    expect(verified(during!, hook.secret)).toEqual(verified(during!, secret));
    expect(verified(after!, secret).type).toBe('webhook.test');
    expect(() => verified(after!, hook.secret)).toThrow('No matching signature');
    expect(JSON.stringify([await hook.read(), await hook.deliveries()])).not.toContain('whsec_');
  });

  test("neither one webhook's backlog nor its silence holds up another, and it can be deleted during a call", async () => {
    const [busy, silent] = [await addHook(), await addHook()];
    const unanswered: ServerResponse[] = [];
    silent.receiver.answer = (response) => unanswered.push(response);
    await act(busy, 'pause');
    await causeEvents(150);
    const other = await addHook();
    let backlogSent = 0;
    other.receiver.answer = (response) => {
      backlogSent = busy.receiver.calls.length;
      response.end();
    };

    await act(other, 'pause');
    await causeEvents();
    await Promise.all([act(busy, 'resume'), act(other, 'resume')]);
    await expect.poll(() => statusesOf(other)).toEqual(['DELIVERED']);
    expect(backlogSent).toBeLessThan(100);
    expect(unanswered).toHaveLength(1);

    await ok(school.root.delete(`/api/webhooks/${silent.id}`));
    unanswered[0]!.end();
    await expect.poll(() => busy.receiver.calls.length, { timeout: 30_000 }).toBe(151);
    expect(silent.receiver.calls).toHaveLength(1);
  });

  test('deliveries are forgotten after 30 days, even those that wait', async () => {
    const hook = await addHook();
    await act(hook, 'pause');
    for (const days of [29, 2]) {
      await causeEvents();
      await school.travelTo(school.now().getTime() + days * DAY);
    }
    await school.api.runJob('forget-expired');
    expect(await statusesOf(hook)).toEqual(['QUEUED']);
  });

  test.skipIf(noPostgresServer)(
    'a restore keeps a webhook and its secret, pauses it, and tells admins once',
    async () => {
      const hook = await addHook();
      const location = await createBlankDatabase('server');
      const restored = await connectDatabase(location, silentLogger);
      onTestFinished(() => restored.close().then(location.drop));
      const file = path.join(location.dataDir, 'school.backup');
      await writeBackup({ withSnapshot: inOneTransaction(school.db), now: school.now().toISOString() }, file);
      await restoreBackup(restored.db, await checkBackup(file));

      const webhooks = await restored.db.selectFrom('webhooks').selectAll().execute();
      expect(webhooks).toMatchObject([{ secret: hook.secret, pauseReason: 'RESTORED' }]);
      const services = { ...school.api.services, database: restored };
      await announceRestoredWebhooks.run(services);
      await announceRestoredWebhooks.run(services);
      const told = await restored.db
        .selectFrom('notifications')
        .select('title')
        .where('link', '=', `/webhooks/${hook.id}`)
        .execute();
      expect(told).toEqual([{ title: expect.stringContaining('restored from a backup') }]);
    },
  );
});

describe('a school with the default settings', () => {
  const school = useSchool();
  const events = ['invoice.paid'];

  test('bad input is refused on its field', async () => {
    const { port } = new URL((await startReceiver()).url);
    const url = `https://localhost:${port}/`;
    for (const [input, field] of [
      [{ url: 'not an address', events }, 'url'],
      [{ url: `http://localhost:${port}/`, events }, 'url'],
      [{ url: `https://127.0.0.1:${port}/`, events }, 'url'],
      [{ url: `https://name:password@localhost:${port}/`, events }, 'url'],
      [{ url, events: [] }, 'events'],
      [{ url, events: ['chat.message'] }, 'events'],
    ] as const) {
      const { status, body } = await school.root.post('/api/webhooks', input);
      expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
    }
  });

  test('a name that leads to loopback is refused as it connects, and there are at most 20 webhooks', async () => {
    const url = (await startReceiver()).url.replace('http://127.0.0.1', 'https://localhost');
    const answers = await Promise.all(
      Array.from({ length: 21 }, () => school.root.post('/api/webhooks', { url, events })),
    );
    expect(answers.filter(({ status }) => status !== 200).map(({ status }) => status)).toEqual([409]);

    const [{ id }] = await ok(school.root.get('/api/webhooks'));
    const { attempts } = await ok(school.root.post(`/api/webhooks/${id}/test`));
    expect(attempts).toMatchObject([
      { responseStatus: null, failure: 'The address is not on the public internet.' },
    ]);
  });
});
