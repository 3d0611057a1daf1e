import { describe, expect, onTestFinished, test } from 'vitest';
import { transact } from '../../api/platform/actions/transaction';
import { pruneEvents } from '../../api/platform/events/prune';
import { sendBundle } from '../support/bundles';
import {
  addToGroup,
  createGroup,
  removeFromGroup,
  resumeChat,
  send,
  textsUntil,
  watchChat,
} from '../support/chat';
import type { Client } from '../support/client';
import { RelayedGateway } from '../support/relayed-gateway';
import { useSchool } from '../support/school';
import { tokenFor } from '../support/tokens';

const HOUR = 60 * 60 * 1000;

const school = useSchool();

async function head(client: Client = school.root): Promise<string> {
  return (await client.graphql('{ viewer { cursor } }')).viewer.cursor;
}

async function teacherInGroup() {
  const teacher = await school.add('TEACHER');
  const group = await createGroup(school.root, [teacher]);
  return { teacher, group, cursor: await head() };
}

/** What a stream sends before it goes live: each message's text, and each other event's type. */
async function opening(member: Client, after: string) {
  const events = await resumeChat(member, after).until('Synced');
  return events.map((event) =>
    event.__typename === 'MessagePosted' ? event.message.text : event.__typename,
  );
}

describe('a subscription resumes', () => {
  test('from the current cursor with Synced alone', async () => {
    const { teacher, cursor } = await teacherInGroup();
    expect(await resumeChat(teacher, cursor).until('Synced')).toEqual([{ __typename: 'Synced', cursor }]);
  });

  test('from behind with what it missed, in order, and from any event of that replay with the rest', async () => {
    const { teacher, group, cursor } = await teacherInGroup();
    for (const text of ['one', 'two', 'three']) await send(school.root, group, text);

    expect(await opening(teacher, cursor)).toEqual(['one', 'two', 'three', 'Synced']);
    const first = await resumeChat(teacher, cursor).next('MessagePosted');
    expect(await opening(teacher, first.cursor)).toEqual(['two', 'three', 'Synced']);
  });

  test('across a restart of the server', async () => {
    const { teacher, group, cursor } = await teacherInGroup();
    const stream = await watchChat(teacher);
    await send(school.root, group, 'before');
    await school.restart();
    expect((await stream.ended).code).toBe(1001);
    await expect.poll(() => head().catch(() => undefined)).toBeDefined();
    await send(school.root, group, 'after');
    expect(await opening(teacher, cursor)).toEqual(['before', 'after', 'Synced']);
  });

  test('with each message once, whether it was sent before, during or after the catch-up was read', async () => {
    const { teacher, group, cursor } = await teacherInGroup();
    const gateway = await new RelayedGateway(school).start();
    onTestFinished(() => gateway.close());
    const witness = await watchChat(gateway.as(await tokenFor(teacher)));
    const sendThroughTail = (text: string) =>
      send(school.root, group, text).then(() => textsUntil(witness, text));

    await sendThroughTail('before');
    let bundles = 0;
    gateway.intercept('/internal/bundle', async ({ pass }) => {
      // The socket's check comes first, and then its catch-up.
      if (++bundles === 1) return pass();
      await sendThroughTail('in both');
      pass(() => sendThroughTail('held'));
    });
    const stream = resumeChat(gateway.as(await tokenFor(teacher)), cursor);
    await expect.poll(() => stream.events.length).toBeGreaterThanOrEqual(4);
    await send(school.root, group, 'live');

    expect(await textsUntil(stream, 'live')).toEqual(['before', 'in both', 'held', 'live']);
  });

  test('with its own events alone, when others are checked and caught up in the same queries', async () => {
    const [one, other] = [await teacherInGroup(), await teacherInGroup()];
    const shared = await createGroup(school.root, [one.teacher, other.teacher]);
    const start = await head();
    await send(school.root, one.group, 'for one');
    const middle = await head();
    await send(school.root, shared, 'for both');
    await send(school.root, other.group, 'for the other');

    const proofs = [
      { cookie: one.teacher.cookieHeader },
      { authorization: 'Bearer unknown' },
      (await tokenFor(other.teacher)).headers,
    ];
    const checks = await sendBundle(
      school,
      proofs.map((headers) => ({ method: 'GET', path: '/api/authentication/access', headers })),
    );
    expect(checks.map(({ status, body }) => body.userId ?? status)).toEqual([
      one.teacher.id,
      401,
      other.teacher.id,
    ]);

    const [login, , token] = checks.map(({ body }) => body.credentialId);
    const cases = [
      [login, 'chat', start, ['for one', 'for both']],
      [token, 'chat', start, ['for both', 'for the other']],
      [login, 'chat', 'elsewhere.1', 'Reset'],
      [login, 'chat', middle, ['for both']],
      [token, 'calendar', start, []],
    ];
    const calls = cases.map(([credentialId, stream, after]) => ({
      method: 'GET',
      path: `/internal/catch-up?${new URLSearchParams({ credentialId, stream, after })}`,
      headers: {},
    }));
    const textOf = (event: { payload: { message: { text: string } } }) => event.payload.message.text;
    const replays = (await sendBundle(school, calls)).map(({ body }) =>
      body.reset ? 'Reset' : body.events.map(textOf),
    );
    expect(replays).toEqual(cases.map((each) => each[3]));
  });

  test('through 1,000 missed events, and with Reset after 1,001', async () => {
    const { teacher, group, cursor } = await teacherInGroup();
    const miss = (count: number) =>
      transact(school.api.services, async (tx) => {
        const event = {
          type: 'ThreadChanged' as const,
          payload: { threadId: group.id },
          audience: [teacher.id],
        };
        for (let index = 0; index < count; index++) tx.emit({ stream: 'chat', ...event });
      });

    await miss(1000);
    expect(await opening(teacher, cursor)).toEqual([...Array(1000).fill('ThreadChanged'), 'Synced']);
    await miss(1);
    expect(await opening(teacher, cursor)).toEqual(['Reset', 'Synced']);
  });
});

describe('a cursor that cannot be resumed gets Reset, and the stream goes on', () => {
  test.each<[string, (cursor: string) => string]>([
    ['ahead of the log', (cursor) => `${cursor}000`],
    ['from another epoch', (cursor) => `other${cursor}`],
    ['malformed', () => "'; drop table events; --"],
    ['empty', () => ''],
    ['with a control character', (cursor) => `\u0000${cursor}`],
    ['very long', (cursor) => cursor.repeat(5000)],
  ])('%s', async (_kind, spoil) => {
    const { teacher, group, cursor } = await teacherInGroup();
    const stream = resumeChat(teacher, spoil(cursor));
    expect(await stream.until('Synced')).toEqual([
      { __typename: 'Reset', cursor },
      { __typename: 'Synced', cursor },
    ]);
    await send(school.root, group, 'live');
    expect(await textsUntil(stream, 'live')).toEqual(['live']);
  });
});

describe('a replay never shows what the viewer may no longer see', () => {
  test('someone removed in the gap gets Reset, and none of the messages', async () => {
    const { teacher, group, cursor } = await teacherInGroup();
    await send(school.root, group, 'while a member');
    await removeFromGroup(school.root, group, teacher);
    await send(school.root, group, 'after removal');
    expect(await opening(teacher, cursor)).toEqual(['Reset', 'Synced']);
  });

  test("someone added in the gap hears of the thread, and nothing of other people's", async () => {
    const { group } = await teacherInGroup();
    const newcomer = await school.add('TEACHER');
    const cursor = await head();
    await send(school.root, group, 'before joining');
    await addToGroup(school.root, group, newcomer);
    await send(school.root, group, 'after joining');
    expect(await opening(newcomer, cursor)).toEqual(['ThreadChanged', 'after joining', 'Synced']);
  });

  test('a change of roles in the gap gives Reset', async () => {
    const { teacher, group, cursor } = await teacherInGroup();
    await send(school.root, group, 'as a teacher');
    await school.root.put(`/api/users/registration/${teacher.id}`, { roles: ['ACCOUNTANT'] });
    expect(await opening(teacher, cursor)).toEqual(['Reset', 'Synced']);
  });

  test('a message deleted in the gap is replayed without its text', async () => {
    const { teacher, group, cursor } = await teacherInGroup();
    const { id } = await send(school.root, group, 'regretted');
    await school.root.graphql('mutation ($id: ID!) { messageDelete(id: $id) { id } }', { id });
    const events = await resumeChat(teacher, cursor).until('Synced');
    expect(events.at(-2)!.message).toMatchObject({ id, removed: true });
    expect(JSON.stringify(events)).not.toContain('regretted');
  });
});

describe('time', () => {
  test('a gap of 23 hours is replayed, and one of 25 gets Reset, before and after pruning', async () => {
    const { teacher, group, cursor } = await teacherInGroup();
    await send(school.root, group, 'yesterday');
    const sentAt = school.now().getTime();

    await school.travelTo(sentAt + 23 * HOUR);
    expect(await opening(teacher, cursor)).toEqual(['yesterday', 'Synced']);
    await school.travelTo(sentAt + 25 * HOUR);
    expect(await opening(teacher, cursor)).toEqual(['Reset', 'Synced']);

    await transact(school.api.services, pruneEvents);
    expect(await school.db.selectFrom('events').select('position').execute()).toEqual([]);
    expect(await opening(teacher, cursor)).toEqual(['Reset', 'Synced']);
    expect(await opening(teacher, await head())).toEqual(['Synced']);
  });
});
