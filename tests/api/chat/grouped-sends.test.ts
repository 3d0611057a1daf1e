import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sendBundle } from '../../support/bundles';
import { createGroup, markSeen, openDirect, readTexts, readThread, send } from '../../support/chat';
import { Client } from '../../support/client';
import { noPostgresServer } from '../../support/databases';
import { useRelayedGateway } from '../../support/relayed-gateway';
import type { HasId } from '../../support/replies';
import { useSchool, type School } from '../../support/school';

const SEND = '/api/services/chat/message';

interface Send {
  from: Client;
  to: HasId;
  text: string;
  more?: object;
  headers?: Record<string, string>;
}

function sendTogether(school: School, sends: Send[]) {
  const calls = sends.map(({ from, to, text, more, headers }) => ({
    method: 'POST',
    path: SEND,
    headers: { cookie: from.cookieHeader, ...headers },
    body: { threadId: to.id, text, ...more },
  }));
  return sendBundle(school, calls);
}

describe('sends that wait together', () => {
  const school = useSchool();
  const gateway = useRelayedGateway(school);

  async function staffRoom() {
    const [one, other] = [await school.add('TEACHER'), await school.add('TEACHER')];
    return { one, other, group: await createGroup(school.root, [one, other]) };
  }

  async function countCommits(thread: HasId) {
    const { rows } =
      await sql`select distinct xmin::text from messages where thread_id = ${thread.id}`.execute(school.db);
    return rows.length;
  }

  test('share their calls to the api and their commits, and each gets its own answer', async () => {
    const { one, group } = await staffRoom();
    const texts = Array.from({ length: 40 }, (_, index) => `Sample ${index}`);
    const messages = await Promise.all(texts.map((text) => send(gateway.as(one), group, text)));

    expect(messages.map(({ text }) => text)).toEqual(texts);
    expect(gateway.calls.length).toBeLessThan(texts.length / 2);
    expect(await countCommits(group)).toBeLessThan(texts.length / 2);
  });

  test('are refused one by one, with an audit entry each, and the others commit together', async () => {
    const { one, other, group } = await staffRoom();
    const outsider = await school.add('TEACHER');
    const taken = await send(school.root, await openDirect(school.root, outsider), 'Elsewhere');
    const answers = await sendTogether(school, [
      { from: one, to: group, text: 'First' },
      { from: outsider, to: group, text: 'Not a member' },
      { from: new Client(school.api.url), to: group, text: 'Signed out' },
      { from: one, to: group, text: '' },
      { from: one, to: group, text: 'Taken id', more: { id: taken.id } },
      { from: one, to: group, text: 'Reply elsewhere', more: { replyToId: taken.id } },
      { from: one, to: group, text: 'Lost file', more: { attachmentId: randomUUID() } },
      { from: one, to: group, text: 'Foreign page', headers: { origin: 'https://elsewhere.example' } },
      { from: other, to: group, text: 'Second' },
    ]);

    expect(answers.map(({ status }) => status)).toEqual([200, 404, 401, 400, 409, 400, 400, 403, 200]);
    expect([answers[0].body.seq, answers[8].body.seq]).toEqual([1, 2]);
    expect(await readTexts(one, group)).toEqual(['First', 'Second']);
    expect(await countCommits(group)).toBe(1);
    const audited = school.db.selectFrom('auditEntries').select('status').where('route', '=', SEND);
    expect(await audited.where('userId', '=', outsider.id).execute()).toEqual([{ status: 404 }]);
    expect(await audited.where('userId', '=', one.id).execute()).toHaveLength(5);
  });

  test('use up a rate exactly, and a refused one takes none of it', async () => {
    const { one, other, group } = await staffRoom();
    await send(one, group, 'Earlier');
    const left = school.api.services.settings.rates.messagesPerMinute - 2;
    await school.db
      .updateTable('rateCounts')
      .set({ count: left })
      .where('key', '=', `messages:${one.id}`)
      .execute();
    const answers = await sendTogether(school, [
      { from: one, to: { id: randomUUID() }, text: 'Nowhere' },
      ...['Last but one', 'Last', 'Too many'].map((text) => ({ from: one, to: group, text })),
      { from: other, to: group, text: 'Unaffected' },
    ]);

    expect(answers.map(({ status }) => status)).toEqual([404, 200, 200, 429, 200]);
    expect(Number(answers[3].retryAfter)).toBeGreaterThan(0);
  });

  test('are stored once, whether a repeat has the same id or the same Idempotency-Key', async () => {
    const { one, other, group } = await staffRoom();
    const keyed = (text: string) => ({
      from: one,
      to: group,
      text,
      headers: { 'idempotency-key': randomUUID() },
    });
    const [earlier, twice] = [keyed('Earlier'), keyed('Key twice')];
    const named = { from: other, to: group, text: 'Id twice', more: { id: randomUUID() } };

    const first = await sendTogether(school, [earlier, named, named, keyed('Also keyed')]);
    expect(await countCommits(group)).toBe(1);
    const second = await sendTogether(school, [earlier, { ...earlier, text: 'Changed' }, keyed('Later')]);
    const third = await sendTogether(school, [twice, twice]);

    expect([first[2].body, second[0].body, third[1].body]).toEqual([
      first[1].body,
      first[0].body,
      third[0].body,
    ]);
    expect(second.map(({ status }) => status)).toEqual([200, 409, 200]);
    expect(await readTexts(one, group)).toEqual(['Earlier', 'Id twice', 'Also keyed', 'Later', 'Key twice']);
  });

  test('leave the read marks and unread counts of the same sends made one by one', async () => {
    const { one, other, group } = await staffRoom();
    const twin = await createGroup(school.root, [one, other]);
    const person = fc.constantFrom(0, 1).map((index) => [one, other][index]!);
    const marks = (thread: HasId) =>
      Promise.all([one, other].map((member) => readThread(member, thread, 'lastSeq seenSeq unreadCount')));

    await fc.assert(
      fc.asyncProperty(fc.array(person, { minLength: 1, maxLength: 4 }), person, async (senders, reader) => {
        await sendTogether(
          school,
          senders.map((from) => ({ from, to: group, text: 'Sample' })),
        );
        for (const from of senders) await send(from, twin, 'Sample');
        const expected = await marks(twin);
        expect(await marks(group)).toEqual(expected);
        for (const thread of [group, twin]) await markSeen(reader, thread, expected[0].lastSeq);
      }),
      { seed: 22, numRuns: 10, endOnFailure: true },
    );
  });

  test('notify as they would alone: once for a direct thread, once for each mention, and never the sender', async () => {
    const { one, other, group } = await staffRoom();
    const direct = await openDirect(one, other);
    const { name } = await school.db
      .selectFrom('users')
      .select('name')
      .where('id', '=', other.id)
      .executeTakeFirstOrThrow();
    await sendTogether(school, [
      { from: one, to: direct, text: 'Hello' },
      { from: one, to: direct, text: 'Are you there?' },
      { from: one, to: group, text: `@${name} once` },
      { from: one, to: group, text: `@${name} twice` },
      { from: other, to: group, text: `@${name} is me` },
    ]);

    const entries = school.db.selectFrom('notifications').select(['userId', 'kind']).orderBy('kind');
    expect(await entries.where('userId', 'in', [one.id, other.id]).execute()).toEqual(
      ['DIRECT_MESSAGE', 'MENTION', 'MENTION'].map((kind) => ({ userId: other.id, kind })),
    );
  });

  test('do not fail for one that the database turns down', async () => {
    const { one, group } = await staffRoom();
    await sql`alter table messages add constraint sample_fault check (text <> 'Faulty')`.execute(school.db);
    onTestFinished(
      async () => void (await sql`alter table messages drop constraint sample_fault`.execute(school.db)),
    );
    const answers = await sendTogether(
      school,
      ['Before', 'Faulty', 'After'].map((text) => ({ from: one, to: group, text })),
    );

    expect(answers.map(({ status }) => status)).toEqual([200, 400, 200]);
    expect((await readTexts(one, group)).sort()).toEqual(['After', 'Before']);
  });

  test('are not sent again when their answers are lost', async () => {
    const { one, group } = await staffRoom();
    gateway.intercept('/internal/bundle', ({ pass, response }) => pass(async () => response.destroy()));
    await expect(send(gateway.as(one), group, 'Once')).rejects.toMatchObject({
      code: 'UPSTREAM_UNAVAILABLE',
    });
    expect(gateway.calls).toHaveLength(1);
    await expect.poll(() => readTexts(one, group)).toEqual(['Once']);
  });

  test('can be bundled by a gateway only', async () => {
    expect((await new Client(school.api.url).post('/internal/bundle', [])).status).toBe(403);
  });
});

describe.skipIf(noPostgresServer)('a thread that is locked', () => {
  const school = useSchool({ engine: 'server' });

  test('holds up neither the rest of its group nor later sends', async () => {
    const teacher = await school.add('TEACHER');
    const [locked, free] = [
      await createGroup(school.root, [teacher]),
      await createGroup(school.root, [teacher]),
    ];
    let answers: ReturnType<typeof sendTogether> | undefined;

    await school.db.transaction().execute(async (holder) => {
      await holder.selectFrom('threads').select('id').where('id', '=', locked.id).forUpdate().execute();
      answers = sendTogether(school, [
        { from: school.root, to: locked, text: 'Waits' },
        { from: teacher, to: free, text: 'Same group' },
      ]);
      await expect.poll(() => readTexts(teacher, free)).toEqual(['Same group']);
      expect((await send(teacher, free, 'Later')).seq).toBe(2);
      expect(await readTexts(teacher, locked)).toEqual([]);
    });

    expect((await answers!).map(({ status }) => status)).toEqual([200, 200]);
  });
});
