import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  createGroup,
  markSeen,
  openDirect,
  readTexts,
  readThread,
  resumeChat,
  send,
  textsUntil,
  watchChat,
} from '../../support/chat';
import { ok, type Client } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';

const school = useSchool();

let head: Member;
let teacher: Member;
let outsider: Member;

beforeAll(async () => {
  head = await school.add('ACADEMIC_HEAD');
  teacher = await school.add('TEACHER');
  outsider = await school.add('TEACHER');
});

const newGroup = () => createGroup(head, [teacher]);
const cursorOf = async (member: Client) => (await member.graphql('{ viewer { cursor } }')).viewer.cursor;
const edit = (member: Client, { id }: HasId, text: string) =>
  member.graphql('mutation ($id: ID!, $text: String!) { messageEdit(id: $id, text: $text) { id } }', {
    id,
    text,
  });
const remove = (member: Client, { id }: HasId) =>
  member.graphql('mutation ($id: ID!) { messageDelete(id: $id) { id } }', { id });

async function search(member: Client, text: string, threadId?: string) {
  const query =
    'query ($text: String!, $threadId: ID) { messageSearch(search: $text, threadId: $threadId) { nodes { text } } }';
  return (await member.graphql(query, { text, threadId })).messageSearch.nodes.map((node) => node.text);
}

describe('sending', () => {
  test('messages sent at once get seqs without gaps, and arrive in that order', async () => {
    const group = await newGroup();
    const stream = await watchChat(teacher);

    await Promise.all(
      Array.from({ length: 30 }, (_, n) => send(n % 2 ? head : teacher, group, `at once ${n}`)),
    );
    await send(head, group, 'last');

    const { messages } = await readThread(teacher, group, 'messages { seq text }');
    expect(messages.map(({ seq }) => seq)).toEqual(Array.from({ length: 31 }, (_, n) => n + 1));
    expect(await textsUntil(stream, 'last')).toEqual(messages.map(({ text }) => text));
  });

  test('a send that is repeated, even at the same moment or with other text, posts once', async () => {
    const group = await newGroup();
    const stream = await watchChat(teacher);
    const id = randomUUID();

    const [first, twin] = await Promise.all([
      send(head, group, 'once', { id }),
      send(head, group, 'once', { id }),
    ]);
    expect(twin).toEqual(first);
    expect(await send(head, group, 'changed', { id })).toEqual(first);

    expect(await send(head, group, 'next')).toMatchObject({ seq: 2 });
    expect(await textsUntil(stream, 'next')).toEqual(['once', 'next']);
  });

  test('two messages sent while a member is offline and one as they return all arrive, once and in order', async () => {
    const group = await newGroup();
    const cursor = await cursorOf(teacher);
    await send(head, group, 'one');
    await send(head, group, 'two');

    const stream = resumeChat(teacher, cursor);
    await send(head, group, 'three');
    await send(head, group, 'end');

    expect(await textsUntil(stream, 'end')).toEqual(['one', 'two', 'three', 'end']);
  });

  test.each(['message', 'group/send-message'])(
    'POST %s reaches subscribers, with or without an id',
    async (path) => {
      const group = await newGroup();
      const stream = await watchChat(teacher);
      const post = (body: object) =>
        ok(head.post(`/api/services/chat/${path}`, { threadId: group.id, ...body }));
      const id = randomUUID();

      await post({ id, text: 'with' });
      await post({ id, text: 'with' });
      await post({ text: 'without' });

      expect(await textsUntil(stream, 'without')).toEqual(['with', 'without']);
    },
  );

  test.each([
    ['empty', '', 'Write a message'],
    ['only white space', ' \n\t\u00a0', 'Write a message'],
    ['too long', 'x'.repeat(4001), '4,000 characters'],
    ['holding a NUL', 'a\0b', 'cannot be stored'],
    ['holding half a surrogate pair', 'a\ud83db', 'cannot be stored'],
  ])('a message that is %s is refused, and posts nothing', async (_kind, text, reason) => {
    const group = await newGroup();
    await expect(send(head, group, text)).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      fields: { text: expect.stringContaining(reason) },
    });
    expect(await readTexts(head, group)).toEqual([]);
  });

  test('any storable text comes back as it was sent', async () => {
    const group = await newGroup();
    const texts = ['😀'.repeat(4000), '<b>\'); drop table messages; --\\u0000\n  {"a_b": 1}', 'مرحبا \u202e'];
    for (const text of texts) await send(head, group, text);
    expect(await readTexts(teacher, group)).toEqual(texts);
  });

  test("someone else's id is refused without a word of their message", async () => {
    const group = await newGroup();
    const { id } = await send(head, group, 'private');
    const taken = { code: 'CONFLICT', message: 'That message id is taken. Choose a new one.' };

    await expect(send(teacher, group, 'mine', { id })).rejects.toMatchObject(taken);
    await expect(send(outsider, await openDirect(outsider, head), 'mine', { id })).rejects.toMatchObject(
      taken,
    );
  });

  test("a stranger's thread looks like one that does not exist", async () => {
    const refusals = [await newGroup(), { id: randomUUID() }].map(async ({ id }) => {
      return (await outsider.post('/api/services/chat/message', { threadId: id, text: 'hello' })).body;
    });
    const [stranger, missing] = await Promise.all(refusals);
    expect(stranger).toEqual(missing);
    expect(stranger.code).toBe('NOT_FOUND');
  });

  test('the 601st message in a minute is refused, naming the limit', async () => {
    const sender = await school.add('COORDINATOR');
    const group = await createGroup(sender, []);
    await send(sender, group, 'first');
    await school.db
      .updateTable('rateCounts')
      .set({ count: 599 })
      .where('key', '=', `messages:${sender.id}`)
      .execute();

    await send(sender, group, 'the 600th');
    await expect(send(sender, group, 'one more')).rejects.toMatchObject({
      code: 'RATE_LIMITED',
      message: 'You may send 600 messages a minute.',
    });
  });
});

describe('reading', () => {
  test('history pages back by seq, oldest first, through GraphQL and both REST paths', async () => {
    const group = await newGroup();
    for (const text of 'abcde') await send(head, group, text);
    const texts = ({ messages }: { messages: { text: string }[] }) =>
      messages.map(({ text }) => text).join('');

    const stretches = {
      'last: 2': 'de',
      'last: 2, beforeSeq: 4': 'bc',
      'beforeSeq: 2': 'a',
      'beforeSeq: 1': '',
      'last: 1, beforeSeq: 99': 'e',
    };
    for (const [stretch, expected] of Object.entries(stretches)) {
      expect(texts(await readThread(teacher, group, `messages(${stretch}) { text }`))).toBe(expected);
    }
    for (const path of ['message', 'group/messages'] as const) {
      expect(texts(await ok(teacher.get(`/api/services/chat/${path}?threadId=${group.id}&last=3`)))).toBe(
        'cde',
      );
    }
    await expect(readThread(teacher, group, 'messages(last: 201) { id }')).rejects.toThrow('1 to 200');
  });

  test("the unread count is always others' messages after the mark, whatever is sent and seen", async () => {
    const step = fc.oneof(fc.constantFrom('theirs', 'own'), fc.nat(9));
    const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (steps) => {
      const group = await newGroup();
      const writers: string[] = [];
      let mark = 0;
      for (const next of steps) {
        if (typeof next === 'number') {
          mark = Math.max(mark, Math.min(next, writers.length));
          await markSeen(teacher, group, next);
        } else {
          writers.push(next);
          await send(next === 'own' ? teacher : head, group, next);
        }
        const unreadCount = writers.slice(mark).filter((writer) => writer === 'theirs').length;
        expect(await readThread(teacher, group, 'unreadCount')).toEqual({ unreadCount });
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 10 });
  });

  test("marking a thread seen tells the reader's other devices, and nobody else's stream", async () => {
    const group = await newGroup();
    await send(head, group, 'read me');
    const [own, other] = [await watchChat(await school.signIn(teacher.email)), await watchChat(head)];

    await markSeen(teacher, group, 1);
    await send(head, group, 'marker');

    expect(await own.next('ThreadSeen')).toMatchObject({ threadId: group.id, seq: 1 });
    expect(await other.until('MessagePosted')).toHaveLength(1);
  });

  test("search ignores case and accents, takes wildcards literally, and stays in one's own threads", async () => {
    const [group, other] = [await newGroup(), await newGroup()];
    for (const text of ['ÉCOLE fermée', 'Привет', '50% of a_b', '500 of axb', 'C:\\temp']) {
      await send(head, group, text);
    }
    await send(head, other, 'école ouverte');

    expect(await search(teacher, ' ecole ')).toEqual(['école ouverte', 'ÉCOLE fermée']);
    expect(await search(teacher, 'ecole', group.id)).toEqual(['ÉCOLE fermée']);
    expect(await search(teacher, 'ПРИВЕТ')).toEqual(['Привет']);
    expect(await search(teacher, '50%')).toEqual(['50% of a_b']);
    expect(await search(teacher, 'of a_b')).toEqual(['50% of a_b']);
    expect(await search(teacher, ':\\')).toEqual(['C:\\temp']);
    expect(await search(outsider, 'ecole')).toEqual([]);
    expect(await search(outsider, 'ecole', group.id)).toEqual([]);
  });
});

describe('replying, editing and deleting', () => {
  test('a reply quotes a message of its own thread only', async () => {
    const group = await newGroup();
    const question = await send(head, group, 'When?');
    await send(teacher, group, 'Now', { replyToId: question.id });

    const { lastMessage } = await readThread(
      head,
      group,
      'lastMessage { replyTo { seq text sender { id } } }',
    );
    expect(lastMessage.replyTo).toEqual({ seq: 1, text: 'When?', sender: { id: head.id } });
    const elsewhere = await openDirect(outsider, head);
    await expect(send(outsider, elsewhere, 'Leak', { replyToId: question.id })).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
  });

  test('only its sender changes a message, each change raises its version, and a deleted one stays deleted', async () => {
    const group = await newGroup();
    const message = await send(head, group, 'first');
    const stream = await watchChat(teacher);

    await expect(edit(teacher, message, 'forged')).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await expect(remove(teacher, message)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await expect(edit(head, message, ' ')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    await edit(head, message, 'second');
    await remove(head, message);

    expect((await stream.next('MessageChanged')).message).toMatchObject({ text: 'second', version: 2 });
    expect((await stream.next('MessageChanged')).message).toMatchObject({
      text: '',
      version: 3,
      removed: true,
    });
    await expect(edit(head, message, 'back')).rejects.toMatchObject({ code: 'CONFLICT' });
  });

  test.each([
    ['edited away', (message: HasId) => edit(head, message, 'harmless')],
    ['deleted', (message: HasId) => remove(head, message)],
  ])(
    'text that was %s is gone from history, quotes, search, a repeated send and the event log',
    async (_how, change) => {
      const group = await newGroup();
      const cursor = await cursorOf(teacher);
      const secret = randomUUID();
      const message = await send(head, group, `${secret} v1`);
      await edit(head, message, `${secret} v2`);
      await send(teacher, group, 'an answer', { replyToId: message.id });

      await change(message);

      const served = [
        await readThread(teacher, group, 'messages { text replyTo { text } }'),
        await search(teacher, secret),
        await send(head, group, 'again', { id: message.id }),
        await resumeChat(teacher, cursor).until('Synced'),
        await school.db.selectFrom('events').select('payload').execute(),
      ];
      expect(JSON.stringify(served)).not.toContain(secret);
      expect(served[3]).toHaveLength(5);
    },
  );
});
