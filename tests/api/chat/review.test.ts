import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import {
  createGroup,
  openDirect,
  readThread,
  removeFromGroup,
  resumeChat,
  send,
  uploadFile,
  watchChat,
} from '../../support/chat';
import { ok, type Client } from '../../support/client';
import { PNG } from '../../support/people';
import type { HasId } from '../../support/replies';
import { pixelsOf } from '../../support/pictures';
import { useSchool, type Member } from '../../support/school';

const school = useSchool();

let admin: Member;
let teacher: Member;
let student: Member;

beforeAll(async () => {
  admin = await school.add('ADMIN');
  teacher = await school.add('TEACHER');
  student = await school.add('STUDENT');
});

const newGroup = () => createGroup(school.root, [teacher, student]);
const report = (member: Client, { id }: HasId, reason?: string) =>
  member.graphql('mutation ($id: ID!, $reason: String) { messageReport(id: $id, reason: $reason) }', {
    id,
    reason,
  });
const hide = (member: Client, { id }: HasId) =>
  member.graphql('mutation ($id: ID!) { messageHide(id: $id) { id } }', { id });
const dismiss = (member: Client, { id }: HasId) =>
  member.graphql('mutation ($id: ID!) { messageReportDismiss(id: $id) { status } }', { id });

async function reportsOn(message: HasId, { by = admin, settled = false } = {}) {
  const { messageReports } = await by.graphql(`{ messageReports(settled: ${settled}) { nodes {
    id status reason reportedText reporter { id } thread { id } message { id text removal attachment { url } }
  } } }`);
  return messageReports.nodes.filter((node) => node.message.id === message.id);
}

async function transcriptOf({ id }: HasId) {
  const query = 'query ($id: ID!) { threadTranscript(threadId: $id) { messages { text removal } } }';
  return (await admin.graphql(query, { id })).threadTranscript?.messages;
}

async function sendWithFile(sender: Member, group: HasId, text: string) {
  const { id, url } = await ok(uploadFile(sender, group, 'photo.png', PNG));
  return { ...(await send(sender, group, text, { attachmentId: id })), url };
}

test('a report is made once however often it is sent, and mails the admins without quoting anything', async () => {
  const message = await send(teacher, await newGroup(), 'unkind words');
  await report(student, message, 'It upset me');
  await report(student, message, 'Again');

  expect(await reportsOn(message)).toMatchObject([
    { status: 'OPEN', reason: 'It upset me', reporter: { id: student.id } },
  ]);
  expect(await admin.graphql('{ openReportCount }')).toEqual({ openReportCount: 1 });
  const mails = await school.db
    .selectFrom('mails')
    .select('body')
    .where('userId', '=', admin.id)
    .where('subject', 'like', '%reported%')
    .execute();
  expect(mails).toEqual([{ body: expect.stringContaining('/chat-review') }]);
  expect(mails[0]!.body).not.toMatch(/unkind|upset/);
});

test('a hidden message is gone for members, by history, search, file and replay, and kept for review', async () => {
  const group = await newGroup();
  const stream = await watchChat(student);
  const secret = randomUUID();
  const message = await sendWithFile(teacher, group, secret);
  await send(student, group, 'stop', { replyToId: message.id });
  await report(student, message);

  await hide(admin, message);

  expect((await stream.next('MessageChanged')).message).toMatchObject({ removed: true, text: '' });
  const served = [
    await readThread(student, group, 'messages { text replyTo { text } attachment { name } }'),
    await student.graphql(`{ messageSearch(search: "${secret}") { nodes { text } } }`),
    await resumeChat(student, stream.events[0].cursor).until('Synced'),
    await school.db.selectFrom('events').select('payload').where('subjectId', '=', message.id).execute(),
  ];
  expect(JSON.stringify(served)).not.toMatch(new RegExp(`${secret}|photo.png`));
  expect((await student.get(message.url)).status).toBe(404);

  await ok(teacher.delete(`/api/services/chat/message/${message.id}`));
  const [settled] = await reportsOn(message, { settled: true });
  expect(settled).toMatchObject({ status: 'HIDDEN', message: { text: secret, removal: 'HIDDEN' } });
  expect(await pixelsOf(await ok(admin.download(settled.message.attachment.url)))).toEqual(
    await pixelsOf(PNG),
  );
});

test('deleting a reported message destroys no evidence', async () => {
  const message = await sendWithFile(teacher, await newGroup(), 'the evidence');
  await report(student, message);
  await ok(teacher.delete(`/api/services/chat/message/${message.id}`));

  const [open] = await reportsOn(message);
  expect(open).toMatchObject({ reportedText: 'the evidence', message: { removal: 'DELETED' } });
  expect(await pixelsOf(await ok(admin.download(open.message.attachment.url)))).toEqual(await pixelsOf(PNG));
  expect((await student.get(message.url)).status).toBe(404);
});

test('a dismissed report leaves its message, and is settled only once', async () => {
  const group = await newGroup();
  const message = await send(teacher, group, 'harmless');
  await report(student, message);
  const [open] = await reportsOn(message);

  await dismiss(admin, open);

  expect(await transcriptOf(group)).toEqual([{ text: 'harmless', removal: null }]);
  await expect(dismiss(school.root, open)).rejects.toMatchObject({ code: 'CONFLICT' });
});

test('a report is upheld only while it is open, and a refusal says who was first', async () => {
  const group = await newGroup();
  const [kept, hidden] = [await send(teacher, group, 'kept'), await send(teacher, group, 'hidden')];
  for (const message of [kept, hidden]) await report(student, message);
  const [[first], [second]] = [await reportsOn(kept), await reportsOn(hidden)];
  const uphold = ({ id }: { id: string }) =>
    school.root.graphql(`mutation { messageReportUphold(id: "${id}") { status } }`);

  await dismiss(admin, first);

  await expect(uphold(first)).rejects.toThrow(`already been dismissed by ${admin.name}`);
  expect(await uphold(second)).toEqual({ messageReportUphold: { status: 'HIDDEN' } });
  await expect(dismiss(admin, second)).rejects.toThrow('already been upheld');
  expect(await transcriptOf(group)).toMatchObject([{ removal: null }, { removal: 'HIDDEN' }]);
});

test('admins are told live of a report and of its settling, but not the admin who was reported', async () => {
  const direct = await openDirect(admin, student);
  const message = await send(admin, direct, 'from an admin');
  const [reviewer, reported] = [await watchChat(school.root), await watchChat(admin)];

  await report(student, message);
  await reviewer.next('ReviewChanged');
  await dismiss(school.root, (await reportsOn(message, { by: school.root }))[0]);
  await reviewer.next('ReviewChanged');

  await send(student, direct, 'marker');
  expect(await reported.until('MessagePosted')).toHaveLength(1);
});

test('a thread is open to review, and says so, from the time that a student is in it', async () => {
  const group = await newGroup();
  await send(teacher, group, 'to a student');
  await removeFromGroup(school.root, group, student);

  expect(await readThread(teacher, group, 'reviewable')).toEqual({ reviewable: true });
  expect(await transcriptOf(group)).toHaveLength(1);
  expect(await readThread(admin, group, 'id')).toBeNull();
  const { reviewableThreads } = await admin.graphql(
    `{ reviewableThreads(search: "${teacher.name}") { nodes { id } } }`,
  );
  expect(reviewableThreads.nodes).toContainEqual(group);
});

test('of a thread among staff, admins see a reported message and nothing else', async () => {
  const thread = await openDirect(teacher, school.root);
  const [reported, other] = [
    await send(teacher, thread, 'reported'),
    await sendWithFile(teacher, thread, 'private'),
  ];
  await report(school.root, reported);

  expect(await reportsOn(reported)).toMatchObject([{ thread: null, message: { text: 'reported' } }]);
  expect(await transcriptOf(thread)).toBeUndefined();
  await expect(hide(admin, other)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  expect((await admin.get(other.url.replace('/attachments', '/review/attachments'))).status).toBe(404);
});

test('an admin neither sees nor settles a report about their own message', async () => {
  const message = await send(admin, await openDirect(admin, student), 'from an admin');
  await report(student, message);
  const [open] = await reportsOn(message, { by: school.root });

  expect(await reportsOn(message)).toEqual([]);
  await expect(dismiss(admin, open)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(hide(admin, message)).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

test('reading a thread for review is audited, with who read which', async () => {
  const group = await newGroup();
  await transcriptOf(group);

  const entries = await school.db
    .selectFrom('auditEntries')
    .select(['description', 'targetId'])
    .where('userId', '=', admin.id)
    .execute();
  expect(entries).toContainEqual({ description: 'Read a thread for review', targetId: group.id });
});

test('anonymising a person erases their words and files everywhere, and leaves no gap', async () => {
  const leaver = await school.add('STUDENT');
  const group = await createGroup(school.root, [teacher, student, leaver]);
  const stream = await watchChat(teacher);
  const secret = randomUUID();
  const message = await sendWithFile(leaver, group, secret);
  const answer = await send(teacher, group, 'an answer', { replyToId: message.id });
  await report(leaver, answer, secret);
  await report(teacher, message);
  await hide(admin, await send(leaver, group, secret));

  await school.root.graphql(`mutation { userAnonymise(id: "${leaver.id}") { id } }`);

  await stream.until('Reset');
  expect(await transcriptOf(group)).toEqual([
    { text: '', removal: 'DELETED' },
    { text: 'an answer', removal: null },
    { text: '', removal: 'DELETED' },
  ]);
  for (const table of ['messages', 'messageReports', 'events'] as const) {
    expect(JSON.stringify(await school.db.selectFrom(table).selectAll().execute())).not.toContain(secret);
  }
  expect(
    await school.db.selectFrom('attachments').select('id').where('uploaderId', '=', leaver.id).execute(),
  ).toEqual([]);
  expect(await readThread(teacher, group, 'participantCount')).toEqual({ participantCount: 3 });
});
