import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../../api/platform/time';
import {
  addToGroup,
  createGroup,
  markSeen,
  openDirect,
  readThread,
  removeFromGroup,
  resumeChat,
  send,
  textsUntil,
  watchChat,
} from '../../support/chat';
import { type Client } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import { addBatch, addClass } from '../../support/timetable';
import { addCast } from './cast';

const school = useSchool({ now: '2027-01-01T09:00:00Z' });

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
const participantsOf = async (member: Client, thread: HasId) =>
  names((await readThread(member, thread, 'participants { name }')).participants);
const leave = (member: Client, { id }: HasId) =>
  member.graphql('mutation ($id: ID!) { groupLeave(threadId: $id) }', { id });

async function unreadTotal(member: Client) {
  const { threads } = await member.graphql('{ threads(unread: true) { nodes { unreadCount } } }');
  return threads.nodes.reduce((total, thread) => total + thread.unreadCount, 0);
}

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

describe("a batch's group", () => {
  const open = async (member: Client, { id }: HasId) =>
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
