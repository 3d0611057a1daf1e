import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../../api/platform/time';
import { ok, type Client } from '../../support/client';
import { createGroup, readTexts, readThread, send, uploadFile } from '../../support/chat';
import { PNG } from '../../support/people';
import type { HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';

const school = useSchool();
const MEGABYTE = 1024 * 1024;

let head: Member;
let teacher: Member;
let outsider: Member;

beforeAll(async () => {
  head = await school.add('ACADEMIC_HEAD');
  teacher = await school.add('TEACHER');
  outsider = await school.add('TEACHER');
});

const newGroup = () => createGroup(head, [teacher]);
const remove = (member: Client, { id }: HasId) =>
  member.graphql('mutation ($id: ID!) { messageDelete(id: $id) { id } }', { id });

describe('attachments', () => {
  async function attach(group: HasId, name: string, bytes: Buffer) {
    const attachment = await ok(uploadFile(teacher, group, name, bytes));
    return { ...attachment, message: await send(teacher, group, '', { attachmentId: attachment.id }) };
  }

  test('a file of 10 MB comes back intact to members alone, until its message is deleted', async () => {
    const group = await newGroup();
    const bytes = Buffer.alloc(10 * MEGABYTE, 'homework');
    const { url, message } = await attach(group, 'essay.pdf', bytes);

    expect(bytes.equals(await ok(head.download(url)))).toBe(true);
    expect((await outsider.get(url)).status).toBe(404);
    expect((await school.root.get(url)).status).toBe(404);
    await remove(teacher, message);
    expect((await head.get(url)).status).toBe(404);
    expect(
      await school.db.selectFrom('attachments').select('id').where('threadId', '=', group.id).execute(),
    ).toEqual([]);
  });

  test.each([
    ['page.html', Buffer.from('<script>alert(1)</script>'), 'application/octet-stream'],
    ['drawing.png', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'application/octet-stream'],
    ['photo.html', PNG, 'image/png'],
  ])('%s is typed by its content, and is never a page of our origin', async (name, bytes, contentType) => {
    const { url, isImage } = await attach(await newGroup(), name, bytes);
    const { headers } = await head.get(url);

    expect(isImage).toBe(contentType === 'image/png');
    expect(headers.get('content-type')).toBe(contentType);
    expect(headers.get('content-disposition')).toMatch(/^attachment/);
    expect(headers.get('content-security-policy')).toContain('sandbox');
  });

  test('a file that is empty, too large or over the daily allowance is refused, naming the limit', async () => {
    const group = await newGroup();
    const refusal = async (size: number) =>
      (await uploadFile(head, group, 'file', Buffer.alloc(size))).body.message;

    expect(await refusal(0)).toBe('The file is empty.');
    expect(await refusal(10 * MEGABYTE + 1)).toContain('10 MB');
    await ok(uploadFile(head, group, 'file', PNG));
    await school.db
      .updateTable('rateCounts')
      .set({ count: 200 * MEGABYTE })
      .where('key', '=', `attachments:${head.id}`)
      .execute();
    expect(await refusal(1)).toBe('You may attach 200 MB a day.');
  });

  test('an upload is sent once, by its uploader, in its own thread', async () => {
    const group = await newGroup();
    const { id: attachmentId, url } = await ok(uploadFile(teacher, group, 'photo.png', PNG));
    const refused = { code: 'BAD_USER_INPUT' };

    expect((await head.get(url)).status).toBe(404);
    await expect(send(head, group, 'not mine', { attachmentId })).rejects.toMatchObject(refused);
    await expect(send(teacher, await newGroup(), 'elsewhere', { attachmentId })).rejects.toMatchObject(
      refused,
    );
    const { id } = await send(teacher, group, 'mine', { attachmentId });
    await send(teacher, group, 'mine', { id, attachmentId });
    await expect(send(teacher, group, 'again', { attachmentId })).rejects.toMatchObject(refused);
    expect(await readTexts(head, group)).toEqual(['mine']);
  });

  test('a message takes 10 files in the order named, and `attachment` is the first', async () => {
    const group = await newGroup();
    const files = [];
    for (let count = 11; count > 0; count--) {
      files.unshift(await ok(uploadFile(teacher, group, `page ${count}.txt`, Buffer.from(`page ${count}`))));
    }
    const ids = files.map(({ id }) => id);
    const post = (attachmentIds: string[], attachmentId?: string) =>
      teacher.post('/api/services/chat/message', { threadId: group.id, attachmentId, attachmentIds });

    expect((await post(ids.slice(1), ids[0])).body.message).toBe('A message holds at most 10 files.');
    expect((await post([ids[0], randomUUID()])).status).toBe(400);
    const message = await ok(post(ids.slice(1, 10), ids[0]));

    const read = async () =>
      (await readThread(head, group, 'messages { attachment { id } attachments { id } }')).messages;
    expect(message.attachments).toEqual(files.slice(0, 10));
    expect(await read()).toEqual([
      { attachment: { id: ids[0] }, attachments: ids.slice(0, 10).map((id) => ({ id })) },
    ]);
    expect(String(await ok(head.get(files[9].url)))).toBe('page 10');
    await remove(teacher, message);
    expect(await read()).toEqual([{ attachment: null, attachments: [] }]);
  });

  test("a search finds a message by its file's name, for members and until it is deleted", async () => {
    const group = await newGroup();
    const { message } = await attach(group, 'Résumé of term.pdf', Buffer.from('sample'));
    await ok(uploadFile(teacher, group, 'Unsent résumé of term.pdf', Buffer.from('sample')));
    const found = async (member: Client) =>
      (await member.graphql('{ messageSearch(search: "term resume") { nodes { id } } }')).messageSearch.nodes;

    expect([await found(head), await found(outsider)]).toEqual([[{ id: message.id }], []]);
    await remove(teacher, message);
    expect(await found(head)).toEqual([]);
  });

  test('an upload that is never sent is forgotten after two days', async () => {
    const group = await newGroup();
    await attach(group, 'sent.png', PNG);
    await ok(uploadFile(teacher, group, 'unsent.png', PNG));

    await school.travelTo(school.now().getTime() + 2 * DAY + 1000);
    await school.api.runJob('forget-unsent-files');

    const kept = await school.db
      .selectFrom('attachments')
      .select('name')
      .where('threadId', '=', group.id)
      .execute();
    expect(kept).toEqual([{ name: 'sent.png' }]);
  });
});
