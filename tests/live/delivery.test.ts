import { describe, expect, onTestFinished, test } from 'vitest';
import { transact } from '../../api/platform/actions/transaction';
import type { Timings } from '../../gateway/settings';
import { CHAT_EVENTS, createGroup, resumeChat, send, textsUntil, watchChat } from '../support/chat';
import { Client } from '../support/client';
import { connect } from '../support/raw-socket';
import { RelayedGateway } from '../support/relayed-gateway';
import { useSchool } from '../support/school';
import { tokenFor } from '../support/tokens';
import { watchLive } from '../support/watch';

const METRICS_TOKEN = 'a-sample-metrics-token';

const school = useSchool();

/** A teacher's program on another gateway, and a group in which the teacher hears from the root admin. */
async function listener(timings?: Partial<Timings>) {
  const gateway = await new RelayedGateway(school, { timings, metricsToken: METRICS_TOKEN }).start();
  onTestFinished(() => gateway.close());
  const teacher = await school.add('TEACHER');
  const group = await createGroup(school.root, [teacher]);
  const say = (text: string) => send(school.root, group, text);
  return { gateway, teacher, say, client: gateway.as(await tokenFor(teacher)) };
}

async function gauge(gateway: RelayedGateway, name: string) {
  const { body } = await new Client(gateway.url, { authorization: `Bearer ${METRICS_TOKEN}` }).get(
    '/metrics',
  );
  return Number(new RegExp(`^classwire_${name} (.*)$`, 'm').exec(String(body))![1]);
}

describe('sharing one execution', () => {
  test('each subscriber gets the fields that their own operation and variables select', async () => {
    const { client, say } = await listener();
    const query = `subscription ($long: Boolean!) {
      events: chatEvents { __typename ... on MessagePosted { message { seq words: text @include(if: $long) } } }
    }`;
    const streams = await Promise.all([true, false, true].map((long) => watchLive(client, query, { long })));
    await say('héllo 👋');

    const messages = await Promise.all(
      streams.map(async (stream) => (await stream.next('MessagePosted')).message),
    );
    expect(messages).toEqual([{ seq: 1, words: 'héllo 👋' }, { seq: 1 }, { seq: 1, words: 'héllo 👋' }]);
  });

  test('an event of an unknown type is skipped, one that does not fit is masked, and the stream goes on', async () => {
    const { client, teacher, say } = await listener();
    const socket = await connect(client);
    await socket.subscribe(CHAT_EVENTS);
    await transact(school.api.services, async (tx) => {
      tx.emit({ stream: 'chat', type: 'FromANewerApi', payload: {}, audience: [teacher.id] } as never);
      tx.emit({ stream: 'chat', type: 'ThreadSeen', payload: {}, audience: [teacher.id] } as never);
    });
    await say('next');

    await socket.receive((message) => message.payload?.data?.chatEvents.message);
    expect(socket.messages.slice(2).map(({ payload }) => payload.errors?.[0].message)).toEqual([
      'Internal server error',
      undefined,
    ]);
  });
});

describe('the event stream', () => {
  test('is connected by the time the gateway has started, however slowly it opens', async () => {
    const gateway = new RelayedGateway(school);
    onTestFinished(() => gateway.close());
    gateway.intercept('/internal/events', ({ pass }) => pass(() => school.add('TEACHER')));
    await gateway.start();
    expect((await connect(gateway.as(school.root), school.url)).open).toBe(true);
  });

  test('when cut for a moment, loses nothing and closes nothing, and /readyz tells of it', async () => {
    const { gateway, client, say } = await listener();
    const stream = await watchChat(client);
    await say('before');
    await textsUntil(stream, 'before');

    gateway.cutTail();
    await expect.poll(() => gateway.ready()).toBe(false);
    await say('during');
    gateway.mend();
    await say('after');

    expect(await textsUntil(stream, 'after')).toEqual(['during', 'after']);
    await expect.poll(() => gateway.ready()).toBe(true);
  });

  test('when it stays down, closes the sockets and takes no new ones until it is back', async () => {
    const { gateway, client } = await listener({ tailGraceMs: 50 });
    const socket = await connect(client);
    gateway.cutTail();
    expect(await socket.closed).toBe(1013);
    expect(await (await connect(client)).closed).toBe(1013);

    gateway.mend();
    await expect.poll(() => gateway.ready()).toBe(true);
    expect((await connect(client)).open).toBe(true);
  });

  test('when it goes silent without closing, is replaced', async () => {
    const { gateway, client, say } = await listener({ tailSilenceMs: 1000 });
    const stream = await watchChat(client);
    gateway.cutTail();
    gateway.intercept('/internal/events', ({ response }) => {
      response.flushHeaders();
      gateway.mend();
    });
    await say('late');
    expect(await textsUntil(stream, 'late')).toEqual(['late']);
  });

  test('when it cannot resume, closes the sockets, since a revocation may have been missed', async () => {
    const { gateway, client } = await listener();
    const socket = await connect(client);
    gateway.cutTail();
    gateway.intercept('/internal/events', ({ response }) =>
      response.write('{"kind":"gap","cursor":"new.0","position":0}\n'),
    );
    expect(await socket.closed).toBe(1013);
  });
});

describe('a socket', () => {
  test("that is quiet gets Synced again, with a cursor that follows other people's events", async () => {
    const { client } = await listener({ syncedEveryMs: 20 });
    const stream = await watchChat(client);
    await createGroup(school.root, [await school.add('TEACHER')]);
    const { cursor } = (await client.graphql('{ viewer { cursor } }')).viewer;
    expect((await stream.until((event) => event.cursor === cursor)).at(-1)!.__typename).toBe('Synced');
  });

  test.each(['recordEvents', 'notificationEvents'])(
    'that is quiet gets Synced again on %s too',
    async (field) => {
      const { client } = await listener({ syncedEveryMs: 20 });
      const stream = await watchLive(client, `subscription { ${field} { __typename } }`);
      expect(await stream.until('Synced')).toHaveLength(1);
    },
  );

  test('that stops reading is closed, delays nobody, and recovers by its cursor', async () => {
    const { client, say } = await listener();
    const copies = Array.from({ length: 50 }, (_, index) => `copy${index}: text`).join(' ');
    const stalled = await connect(client);
    await stalled.subscribe(
      `subscription { chatEvents { ... on LiveEvent { cursor } ... on MessagePosted { message { seq ${copies} } } } }`,
    );
    const healthy = await watchChat(client);

    // 600 kB an event: in all, several times the backlog's limit and the kernel's buffers together.
    stalled.socket.pause();
    for (let count = 0; count < 40; count++) await say('语'.repeat(4000));
    await say('last');
    expect(await textsUntil(healthy, 'last')).toHaveLength(41);

    stalled.socket.resume();
    expect(await stalled.closed).toBe(1013);
    const received = stalled.messages.slice(2).map(({ payload }) => payload.data.chatEvents);
    const replayed = await resumeChat(client, received.at(-1)!.cursor).until('Synced');
    const seqs = [...received, ...replayed].flatMap((event) => event.message?.seq ?? []);
    expect(seqs).toEqual(Array.from({ length: 41 }, (_, index) => index + 1));
  });

  test('that answers no ping is dropped, and leaves nothing behind', async () => {
    const { gateway, client } = await listener({ pingEveryMs: 500 });
    const socket = await connect(client);
    await socket.subscribe(CHAT_EVENTS);
    socket.socket.pause();
    await expect.poll(() => gauge(gateway, 'sockets')).toBe(0);
    expect(await gauge(gateway, 'subscriptions')).toBe(0);
  });

  test('that ends a subscription during its catch-up gets nothing for it', async () => {
    const { gateway, client } = await listener();
    const socket = await connect(client);
    socket.send({ id: 'brief', type: 'subscribe', payload: { query: CHAT_EVENTS } });
    socket.send({ id: 'brief', type: 'complete' });
    await socket.subscribe(CHAT_EVENTS);

    await expect.poll(() => gauge(gateway, 'subscriptions')).toBe(1);
    expect(socket.messages.filter(({ id }) => id === 'brief')).toEqual([]);
  });

  test('runs no mutation', async () => {
    const socket = await connect(school.root);
    const answer = await socket.subscribe('mutation { apiTokenCreate(name: "By socket") { id } }');
    expect(answer).toMatchObject({ type: 'error', payload: [{ extensions: { code: 'BAD_USER_INPUT' } }] });
    expect(JSON.stringify(await school.root.graphql('{ apiTokens { nodes { name } } }'))).not.toContain(
      'By socket',
    );
  });

  test.each(['not JSON', '{"type":"next","id":"1","payload":{}}'])(
    'that sends %s is closed alone',
    async (text) => {
      const [rude, polite] = [await connect(school.root), await connect(school.root)];
      rude.socket.send(text);
      await rude.closed;
      expect((await polite.subscribe(CHAT_EVENTS)).type).toBe('next');
    },
  );
});
