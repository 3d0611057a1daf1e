import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '../../../api/time';
import {
  addToGroup,
  createGroup,
  markSeen,
  openDirect,
  readTexts,
  readThread,
  removeFromGroup,
  resumeChat,
  send,
  setDirectChatWithStudents,
  textsUntil,
  uploadFile,
  watchChat,
} from '../../support/chat';
import { ok, type Client, type Json } from '../../support/client';
import { PNG, addRecord } from '../../support/people';
import { useSchool, type Member } from '../../support/school';
import { addBatch, addClass } from '../../support/timetable';
import { watch } from '../../support/watch';

const school = useSchool({ now: '2027-01-01T09:00:00Z' });
const FORBIDDEN = { code: 'FORBIDDEN' };

let coordinator: Member;
let teacher: Member;
let stranger: Member;
let head: Member;
let student: Member;
let classmate: Member;

beforeAll(async () => {
  coordinator = await school.add('COORDINATOR', { name: 'Coordinator' });
  teacher = await school.add('TEACHER', { name: 'Teacher Zoé' });
  stranger = await school.add('TEACHER', { name: 'Stranger' });
  head = await school.add('ACADEMIC_HEAD', { name: 'Head' });
  student = await school.add('STUDENT', { name: 'Student' });
  classmate = await school.add('STUDENT', { name: 'Classmate' });
  await addRecord(school, 'STUDENT', { name: 'Unenrolled' });
  await addRecord(school, 'GUEST', { name: 'Guest' });
  const batch = await addBatch(coordinator, { coordinators: [coordinator], students: [student, classmate] });
  await addClass(coordinator, { batch, teacher });
});

const names = (people: Json[]) => people.map(({ name }) => name);
const contactsOf = async (member: Client, filter = 'first: 200') =>
  names((await member.graphql(`{ contacts(${filter}) { nodes { name } } }`)).contacts.nodes);
const participantsOf = async (member: Client, thread: Json) =>
  names((await readThread(member, thread, 'participants { name }')).participants);
const leave = (member: Client, { id }: Json) =>
  member.graphql('mutation ($id: ID!) { groupLeave(threadId: $id) }', { id });
const deactivate = ({ id }: Json) =>
  school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id });

async function unreadTotal(member: Client) {
  const { threads } = await member.graphql('{ threads(unread: true) { nodes { unreadCount } } }');
  return threads.nodes.reduce((total: number, thread: Json) => total + thread.unreadCount, 0);
}

describe('contacts', () => {
  test('each role has the contacts that the permission table gives it', async () => {
    const staff = ['Administrator', 'Coordinator', 'Head', 'Stranger', 'Teacher Zoé'];
    const others = (member: Member, ...students: string[]) =>
      [...staff, ...students].filter((name) => name !== member.name).sort();

    expect(await contactsOf(student)).toEqual(['Coordinator', 'Teacher Zoé']);
    expect(await contactsOf(teacher)).toEqual(others(teacher, 'Classmate', 'Student'));
    expect(await contactsOf(coordinator)).toEqual(others(coordinator, 'Classmate', 'Student'));
    expect(await contactsOf(stranger)).toEqual(others(stranger));
    expect(await contactsOf(head)).toEqual(others(head));
    expect(await contactsOf(school.root)).toEqual(others(school.root, 'Classmate', 'Student', 'Unenrolled'));
  });

  test('a search is trimmed, ignores case, and matches within the name', async () => {
    expect(await contactsOf(student, 'search: "  HER ZO "')).toEqual(['Teacher Zoé']);
    expect(await contactsOf(student, 'search: "%"')).toEqual([]);
    const { content } = await ok(student.get('/api/services/chat/users?search=%20zoe'));
    expect(content).toEqual([expect.objectContaining({ id: teacher.id, avatar: null, role: 'Teacher' })]);
    expect(content[0]).not.toHaveProperty('email');
  });

  test('a teacher and a student who share no batch, or two students, are refused in REST and GraphQL', async () => {
    for (const [one, other] of [
      [stranger, student],
      [student, stranger],
      [student, classmate],
    ] as const) {
      await expect(openDirect(one, other)).rejects.toMatchObject(FORBIDDEN);
      expect((await one.post('/api/services/chat', { participantIds: [other.id] })).status).toBe(403);
    }
    await expect(createGroup(head, [student])).rejects.toMatchObject(FORBIDDEN);
    await expect(addToGroup(head, await createGroup(head, []), student)).rejects.toMatchObject(FORBIDDEN);
  });
});

describe('direct threads', () => {
  test('a pair has one thread, whoever opens it and however often, and a group of two is not it', async () => {
    const group = await createGroup(head, [stranger]);
    const opened = await Promise.all([
      openDirect(head, stranger),
      openDirect(stranger, head),
      openDirect(head, stranger),
    ]);
    const paired = async (...people: Member[]) =>
      (await ok(head.get(`/api/services/chat?participantIds=${people.map(({ id }) => id)}`))).chats.map(
        ({ _id }: Json) => _id,
      );

    expect(new Set(opened.map(({ id }) => id)).size).toBe(1);
    expect(opened[0].id).not.toBe(group.id);
    expect(await paired(stranger, head)).toEqual([opened[0].id]);
    expect(await paired(head, stranger)).toEqual([opened[0].id]);
    expect(await paired(head)).toEqual([]);
    expect(await paired(head, stranger, teacher)).toEqual([]);
  });

  test('REST spells a thread as the specification does, and finds it by either key', async () => {
    const thread = await openDirect(student, coordinator);
    await send(coordinator, thread, 'hello');
    const expected = {
      _id: thread.id,
      unreadCount: 1,
      participantIds: [coordinator.id, student.id],
      participants: [coordinator, student].map(({ id, name }) => ({
        id,
        name,
        avatar: null,
        lastActivity: expect.any(String),
      })),
      messages: [{ text: 'hello' }],
    };

    expect((await ok(student.get('/api/services/chat'))).chats).toMatchObject([expected]);
    for (const key of [thread.id, coordinator.id]) {
      expect(await ok(student.get(`/api/services/chat/thread?threadKey=${key}`))).toMatchObject(expected);
    }
  });

  test('a thread cannot be read without its key', async () => {
    for (const path of ['thread', 'thread?threadKey=', 'message', 'group/messages']) {
      expect((await teacher.get(`/api/services/chat/${path}`)).body.message).toBe('Thread key is required');
    }
    await expect(readThread(teacher, { id: '' }, 'id')).rejects.toThrow('Thread key is required');
    expect(await readThread(teacher, { id: 'nonsense' }, 'id')).toBeNull();
  });

  test('a student can answer an admin whom they could not have written to', async () => {
    await expect(openDirect(classmate, school.root)).rejects.toMatchObject(FORBIDDEN);
    await openDirect(school.root, classmate);
    expect(await send(classmate, await openDirect(classmate, school.root), 'hello')).toMatchObject({
      seq: 1,
    });
  });

  test('a thread with someone who has left can be read but not written to', async () => {
    const leaver = await school.add('TEACHER');
    const thread = await openDirect(head, leaver);
    await send(leaver, thread, 'goodbye');
    await deactivate(leaver);

    await expect(send(head, thread, 'hello?')).rejects.toThrow('no longer at the school');
    expect(await readTexts(head, thread)).toEqual(['goodbye']);
  });

  test("the school's switch stops threads that exist and groups of one student and one adult, but no others", async () => {
    const direct = await openDirect(teacher, student);
    const earlier = await send(teacher, direct, 'earlier');
    const pair = await createGroup(coordinator, [student]);
    const trio = await createGroup(coordinator, [student, classmate]);
    const absent = await addRecord(school, 'TEACHER');
    const padded = await createGroup(coordinator, [student, absent]);
    await deactivate(absent);

    await setDirectChatWithStudents(school.root, false);
    onTestFinished(() => setDirectChatWithStudents(school.root, true));

    const stopped = [
      [teacher, direct],
      [student, direct],
      [coordinator, pair],
      [coordinator, padded],
    ] as const;
    for (const [sender, thread] of stopped)
      await expect(send(sender, thread, 'no')).rejects.toThrow('turned off');
    expect((await teacher.put(`/api/services/chat/message/${earlier.id}`, { text: 'no' })).status).toBe(403);
    expect((await uploadFile(teacher, direct, 'no.png', PNG)).status).toBe(403);
    await expect(openDirect(school.root, student)).rejects.toMatchObject(FORBIDDEN);
    await expect(createGroup(coordinator, [classmate])).rejects.toThrow('turned off');
    expect(await contactsOf(student)).toEqual([]);
    expect(await contactsOf(coordinator, 'search: "student", forGroup: true')).toEqual(['Student']);

    expect(await send(teacher, direct, 'earlier', { id: earlier.id })).toEqual(earlier);
    await send(student, trio, 'still open');
    await removeFromGroup(coordinator, trio, classmate);
    await expect(send(student, trio, 'no')).rejects.toThrow('turned off');
  });
});

describe('groups', () => {
  test('a newcomer is told, and gets the history with nothing unread and no message about it', async () => {
    const group = await createGroup(coordinator, [student]);
    const message = await send(coordinator, group, 'before');
    const stream = await watchChat(teacher);

    await addToGroup(coordinator, group, teacher);

    expect(await stream.next('ThreadChanged')).toMatchObject({ threadId: group.id });
    expect(await readThread(teacher, group, 'unreadCount messages { text }')).toEqual({
      unreadCount: 0,
      messages: [{ text: 'before' }],
    });
    await markSeen(student, group, 1);
    const { messageReaders } = await coordinator.graphql(
      `{ messageReaders(id: "${message.id}") { nodes { name } } }`,
    );
    expect(names(messageReaders.nodes)).toEqual(['Student']);
  });

  test('a removed member gets Reset and none of the later messages, live or by replay', async () => {
    const group = await createGroup(coordinator, [teacher]);
    const stream = await watchChat(teacher);
    const { cursor } = stream.events[0];
    await send(coordinator, group, 'while a member');

    await removeFromGroup(coordinator, group, teacher);
    await send(coordinator, group, 'after removal');
    await send(coordinator, await openDirect(coordinator, teacher), 'marker');

    await stream.until('Reset');
    expect(await textsUntil(stream, 'marker')).toEqual(['marker']);
    expect(await resumeChat(teacher, cursor).until('Synced')).toMatchObject([
      { __typename: 'Reset' },
      { __typename: 'Synced' },
    ]);
    expect(await readThread(teacher, group, 'id')).toBeNull();
    await expect(send(teacher, group, 'let me in')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('no send of a member lands after their removal, however the two race', async () => {
    const group = await createGroup(coordinator, [teacher]);
    const stream = await watchChat(coordinator);
    const sends = (count: number) => Array.from({ length: count }, () => send(teacher, group, 'racing'));

    await Promise.allSettled([...sends(4), removeFromGroup(coordinator, group, teacher), ...sends(8)]);
    await send(coordinator, group, 'marker');

    await stream.until('ThreadChanged');
    expect(await textsUntil(stream, 'marker')).toEqual(['marker']);
  });

  test('with three unread in a group and one direct, leaving the group leaves 1, and reading leaves 0', async () => {
    const reader = await school.add('ACCOUNTANT');
    const group = await createGroup(head, [reader]);
    const direct = await openDirect(head, reader);
    for (const thread of [group, group, direct, group]) await send(head, thread, 'unread');
    expect(await unreadTotal(reader)).toBe(4);
    expect((await reader.graphql('{ threads { nodes { id } } }')).threads.nodes).toEqual([group, direct]);

    const mute =
      'mutation ($id: ID!, $muted: Boolean!) { threadMute(threadId: $id, muted: $muted) { unreadCount } }';
    expect(await reader.graphql(mute, { ...direct, muted: true })).toEqual({
      threadMute: { unreadCount: 1 },
    });
    expect(await unreadTotal(reader)).toBe(3);
    await reader.graphql(mute, { ...direct, muted: false });

    await leave(reader, group);
    expect(await unreadTotal(reader)).toBe(1);
    await markSeen(reader, direct, 1);
    expect(await unreadTotal(await school.signIn(reader.email))).toBe(0);
  });

  test('an adult who is left alone with a student must have them as a contact', async () => {
    const group = await createGroup(coordinator, [stranger, student]);
    await leave(coordinator, group);
    await expect(send(stranger, group, 'just us')).rejects.toThrow('not in any of your batches');
  });

  test('two students cannot be left to chat alone', async () => {
    const group = await createGroup(coordinator, [student, classmate]);
    await leave(coordinator, group);
    await expect(send(student, group, 'just us')).rejects.toThrow('Students cannot chat one to one');
  });

  test('a direct thread cannot be left, renamed or joined', async () => {
    const direct = await openDirect(coordinator, teacher);
    await expect(leave(teacher, direct)).rejects.toMatchObject({ code: 'CONFLICT' });
    await expect(addToGroup(coordinator, direct, head)).rejects.toMatchObject({ code: 'CONFLICT' });
    expect(
      (await coordinator.post('/api/services/chat/group/rename', { threadId: direct.id, name: 'x' })).status,
    ).toBe(409);
  });

  test('a group holds 2,000 people and no more', async () => {
    const crowd = Array.from({ length: 1999 }, () => ({ id: randomUUID() }));
    const person = { name: 'Sample crowd', timeZone: 'UTC', createdAt: school.now().toISOString() };
    await school.db
      .insertInto('users')
      .values(crowd.map(({ id }) => ({ id, ...person, roles: ['ACCOUNTANT' as const] })))
      .execute();

    const group = await createGroup(head, crowd);
    await expect(addToGroup(head, group, teacher)).rejects.toThrow('at most 2,000 people');
    expect(await readThread(head, group, 'participantCount')).toEqual({ participantCount: 2000 });
  });
});

describe('signals', () => {
  const SIGNALS = `subscription { chatSignals {
    __typename
    ... on Typing { threadId person { id } }
    ... on PersonActive { personId lastActivity }
    ... on ReadReceipt { threadId personId seq }
  } }`;
  const type = (member: Client, { id }: Json) =>
    member.graphql('mutation ($id: ID!) { typingSignal(threadId: $id) }', { id });

  /** Signals have no Synced, so the stream is known to be open once one's own typing comes back. */
  async function watchSignals(member: Member) {
    const stream = watch(member, SIGNALS);
    const echo = await createGroup(school.root, [member]);
    await expect.poll(() => type(member, echo).then(() => stream.events.length)).toBeGreaterThan(0);
    return async () => {
      const marker = await createGroup(school.root, [member]);
      await type(member, marker);
      const signals = await stream.until(({ threadId }) => threadId === marker.id);
      return signals.slice(0, -1).filter(({ threadId }) => threadId !== echo.id);
    };
  }

  test('typing reaches members, a receipt the writer, and presence those with a direct thread', async () => {
    const group = await createGroup(coordinator, [teacher, classmate]);
    await openDirect(teacher, coordinator);
    await send(coordinator, group, 'read me');
    await school.travelTo(school.now().getTime() + MINUTE);
    const [ofWriter, ofMember, ofStranger] = [
      await watchSignals(coordinator),
      await watchSignals(classmate),
      await watchSignals(stranger),
    ];

    await type(teacher, group);
    await markSeen(teacher, group, 1);
    const { presenceSignal: lastActivity } = await teacher.graphql('mutation { presenceSignal }');

    const typing = { __typename: 'Typing', threadId: group.id, person: { id: teacher.id } };
    expect(await ofWriter()).toEqual([
      typing,
      { __typename: 'ReadReceipt', threadId: group.id, personId: teacher.id, seq: 1 },
      { __typename: 'PersonActive', personId: teacher.id, lastActivity },
    ]);
    expect(await ofMember()).toEqual([typing]);
    expect(await ofStranger()).toEqual([]);
  });
});

describe("a batch's group", () => {
  const open = async (member: Client, { id }: Json) =>
    (await member.graphql('mutation ($id: ID!) { batchGroupOpen(batchId: $id) { id } }', { id }))
      .batchGroupOpen;

  test("follows the batch's name, teachers and coordinators, and nobody leaves it by hand", async () => {
    const batch = await addBatch(coordinator, { coordinators: [coordinator], students: [student] });
    const group = await open(coordinator, batch);
    expect(await participantsOf(student, group)).toEqual(['Coordinator', 'Student']);

    const series = await addClass(coordinator, {
      batch,
      teacher: stranger,
      from: '2027-02-01',
      until: '2027-02-22',
    });
    await coordinator.graphql(
      `mutation { batchUpdate(id: "${batch.id}", input: { name: "Renamed" }) { id } }`,
    );
    expect(await readThread(stranger, group, 'name canLeave')).toEqual({ name: 'Renamed', canLeave: false });
    await expect(leave(student, group)).rejects.toThrow('You can mute it');
    await expect(removeFromGroup(coordinator, group, student)).rejects.toThrow('Change the batch');

    expect(await open(school.root, batch)).toEqual(group);
    await coordinator.graphql(
      `mutation { classUpdate(id: "${series.id}", input: { teacherId: "${teacher.id}" }) { id } }`,
    );
    expect(await participantsOf(student, group)).toEqual([
      'Administrator',
      'Coordinator',
      'Student',
      'Teacher Zoé',
    ]);
    await leave(school.root, group);
  });

  test('follows enrolments and handovers as their days come, and so does the right to write to a student', async () => {
    const [leaver, joiner] = [
      await school.add('STUDENT', { name: 'Leaver' }),
      await school.add('STUDENT', { name: 'Joiner' }),
    ];
    const batch = await addBatch(school.root, { coordinators: [coordinator] });
    const enrol = (input: string) =>
      school.root.graphql(`mutation { batchEnrol(id: "${batch.id}", input: { ${input} }) { id } }`);
    await enrol(`studentIds: ["${leaver.id}"], from: "2027-01-01", until: "2027-01-05"`);
    await enrol(`studentIds: ["${joiner.id}"], from: "2027-01-06"`);
    const series = await addClass(coordinator, {
      batch,
      teacher: stranger,
      slots: [{ weekday: 'TUESDAY', time: '10:00', minutes: 60 }],
    });
    const handover = `{ teacherId: "${teacher.id}", effectiveFrom: "2027-01-06" }`;
    await coordinator.graphql(`mutation { classUpdate(id: "${series.id}", input: ${handover}) { id } }`);
    const group = await open(coordinator, batch);
    const direct = await openDirect(stranger, leaver);
    expect(await participantsOf(coordinator, group)).toEqual([
      'Coordinator',
      'Leaver',
      'Stranger',
      'Teacher Zoé',
    ]);

    await school.travelTo(school.now().getTime() + 5 * DAY);
    await school.api.runJob('follow-rosters');

    expect(await participantsOf(coordinator, group)).toEqual(['Coordinator', 'Joiner', 'Teacher Zoé']);
    await expect(send(stranger, direct, 'still here')).rejects.toThrow('not in any of your batches');
    expect(await send(leaver, direct, 'thank you')).toMatchObject({ seq: 1 });
  });
});
