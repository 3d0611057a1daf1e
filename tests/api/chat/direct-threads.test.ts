import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../../api/platform/time';
import {
  addToGroup,
  createGroup,
  markSeen,
  openDirect,
  readTexts,
  readThread,
  removeFromGroup,
  send,
  setDirectChatWithStudents,
  uploadFile,
} from '../../support/chat';
import { ok, type Client } from '../../support/client';
import { PNG, addRecord } from '../../support/people';
import type { HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import { watch } from '../../support/watch';
import { addCast } from './cast';

const school = useSchool({ now: '2027-01-01T09:00:00Z' });
const FORBIDDEN = { code: 'FORBIDDEN' };

let coordinator: Member;
let teacher: Member;
let stranger: Member;
let head: Member;
let student: Member;
let classmate: Member;

beforeAll(async () => {
  ({ coordinator, teacher, stranger, head, student, classmate } = await addCast(school));
});

const names = (people: { name: string }[]) => people.map(({ name }) => name);
const contactsOf = async (member: Client, filter = 'first: 200') =>
  names((await member.graphql(`{ contacts(${filter}) { nodes { name } } }`)).contacts.nodes);
const deactivate = ({ id }: HasId) =>
  school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id });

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
        ({ _id }) => _id,
      );

    expect(new Set(opened.map(({ id }) => id)).size).toBe(1);
    expect(opened[0].id).not.toBe(group.id);
    expect(await paired(stranger, head)).toEqual([opened[0].id]);
    expect(await paired(head, stranger)).toEqual([opened[0].id]);
    expect(await paired(head)).toEqual([]);
    expect(await paired(head, stranger, teacher)).toEqual([]);
  });

  test('REST spells a thread with its _id and participants, and finds it by either key', async () => {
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
    for (const [sender, thread] of stopped) {
      await expect(send(sender, thread, 'no')).rejects.toThrow('turned off');
    }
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

describe('signals', () => {
  const SIGNALS = `subscription { chatSignals {
    __typename
    ... on Typing { threadId person { id } }
    ... on PersonActive { personId lastActivity }
    ... on ReadReceipt { threadId personId seq }
  } }`;
  const type = (member: Client, { id }: HasId) =>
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
