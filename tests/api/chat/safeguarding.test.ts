import { beforeAll, describe, expect, test } from 'vitest';
import { createGroup, openDirect, readThread, send, uploadFile, watchChat } from '../../support/chat';
import { ok, type Client } from '../../support/client';
import { PNG } from '../../support/people';
import type { HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import { addBatch } from '../../support/timetable';

const school = useSchool({ now: '2027-01-01T09:00:00Z' });
const PAUSED = 'paused until a member of staff joins';

let student: Member;
let students: Member[];

beforeAll(async () => {
  student = await school.add('STUDENT');
  students = [student, await school.add('STUDENT'), await school.add('STUDENT')];
});

const leave = (member: Client, { id }: HasId) => member.graphql(`mutation { groupLeave(threadId: "${id}") }`);
const change = (person: HasId, input: string) =>
  school.root.graphql(`mutation { userUpdate(id: "${person.id}", input: { ${input} }) { id } }`);
const setActive = (person: HasId, active: boolean) =>
  school.root.graphql(
    `mutation { ${active ? 'userReactivate' : 'userDeactivate'}(id: "${person.id}") { id } }`,
  );
const addAdult = (group: HasId, person: HasId) =>
  school.root.graphql(
    `mutation { reviewedGroupAddAdult(threadId: "${group.id}", personId: "${person.id}") { state } }`,
  );
const close = ({ id }: HasId) =>
  school.root.graphql(`mutation { reviewedGroupClose(threadId: "${id}") { state } }`);
const reopen = ({ id }: HasId) =>
  school.root.graphql(`mutation { reviewedGroupReopen(threadId: "${id}") { state } }`);

async function pausedGroups(): Promise<HasId[]> {
  const { reviewableThreads, pausedGroupCount } = await school.root.graphql(
    '{ pausedGroupCount reviewableThreads(paused: true) { nodes { id } } }',
  );
  expect(reviewableThreads.nodes).toHaveLength(pausedGroupCount);
  return reviewableThreads.nodes;
}

async function groupWithOneAdult() {
  const adult = await school.add('TEACHER');
  const group = await createGroup(school.root, [adult, ...students]);
  await leave(school.root, group);
  return { adult, group };
}

describe('a group of three students', () => {
  const LOSSES: Record<string, (adult: Member, group: HasId) => Promise<unknown>> = {
    leaves: (adult, group) => leave(adult, group),
    'is deactivated': (adult) => setActive(adult, false),
    'stops being staff': (adult) => change(adult, 'roles: [GUEST]'),
    'is anonymised': (adult) => school.root.graphql(`mutation { userAnonymise(id: "${adult.id}") { id } }`),
  };

  test.each(Object.keys(LOSSES))('pauses, live, and is flagged when its only adult %s', async (loss) => {
    const { adult, group } = await groupWithOneAdult();
    const { id } = await send(student, group, 'before');
    expect(await pausedGroups()).not.toContainEqual(group);
    const [studentEvents, adminEvents] = [await watchChat(student), await watchChat(school.root)];

    await LOSSES[loss]!(adult, group);

    expect(await studentEvents.next('ThreadChanged')).toMatchObject({ threadId: group.id });
    await adminEvents.next('ReviewChanged');
    expect(await pausedGroups()).toContainEqual(group);
    expect((await readThread(student, group, 'closedReason')).closedReason).toContain(PAUSED);
    await expect(send(student, group, 'after')).rejects.toThrow(PAUSED);
    const refused = [
      await student.put(`/api/services/chat/message/${id}`, { text: 'edited' }),
      await student.post('/api/services/chat/typing', { threadId: group.id }),
      await uploadFile(student, group, 'photo.png', PNG),
    ];
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 403]);
  });

  test('marks a deactivated member, and opens again when they are back', async () => {
    const { adult, group } = await groupWithOneAdult();
    await setActive(adult, false);
    const { members } = await readThread(student, group, 'members { active person { id } }');
    expect(members).toContainEqual({ active: false, person: { id: adult.id } });
    expect(members).toContainEqual({ active: true, person: { id: student.id } });
    const events = await watchChat(student);

    await setActive(adult, true);

    await events.next('ThreadChanged');
    expect(await send(student, group, 'welcome back')).toMatchObject({ seq: 1 });
  });

  test('tells only its last active adult that it depends on them', async () => {
    const colleague = await school.add('TEACHER');
    const group = await createGroup(school.root, [colleague, ...students]);
    const isLast = async (member: Client, thread: HasId) =>
      (await readThread(member, thread, 'viewerIsLastAdult')).viewerIsLastAdult;
    expect(await isLast(school.root, group)).toBe(false);
    const staffRoom = await createGroup(school.root, [colleague]);

    await setActive(colleague, false);

    expect(await isLast(school.root, group)).toBe(true);
    expect(await isLast(student, group)).toBe(false);
    expect(await isLast(school.root, staffRoom)).toBe(false);
  });

  test('goes on once an admin adds active staff, and nobody else will do', async () => {
    const { adult, group } = await groupWithOneAdult();
    await expect(addAdult(group, school.root)).rejects.toMatchObject({ code: 'CONFLICT' });
    await setActive(adult, false);
    for (const unfit of [adult, await school.add('STUDENT')]) {
      await expect(addAdult(group, unfit)).rejects.toThrow('Choose an active member of staff.');
    }

    expect(await addAdult(group, school.root)).toEqual({ reviewedGroupAddAdult: { state: 'OPEN' } });

    expect(await pausedGroups()).not.toContainEqual(group);
    expect(await send(student, group, 'hello again')).toMatchObject({ seq: 1 });
  });

  test('is read-only and no longer flagged once an admin closes it, until it is reopened', async () => {
    const { adult, group } = await groupWithOneAdult();
    await leave(adult, group);
    const events = await watchChat(student);

    await close(group);

    await events.next('ThreadChanged');
    expect(await pausedGroups()).not.toContainEqual(group);
    await expect(send(student, group, 'hello')).rejects.toThrow('An admin has closed this group.');
    expect(await reopen(group)).toEqual({ reviewedGroupReopen: { state: 'PAUSED' } });
  });
});

test('an admin can neither close nor join a group of staff, or a direct thread', async () => {
  const [head, teacher] = [await school.add('ACADEMIC_HEAD'), await school.add('TEACHER')];
  for (const thread of [await createGroup(head, [teacher]), await openDirect(school.root, student)]) {
    await expect(close(thread)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(addAdult(thread, school.root)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  }
});

test('a direct thread closes, live, when the other person is deactivated', async () => {
  const teacher = await school.add('TEACHER');
  const direct = await openDirect(school.root, teacher);
  const events = await watchChat(school.root);

  await setActive(teacher, false);

  expect(await events.next('ThreadChanged')).toMatchObject({ threadId: direct.id });
});

test("an archived batch's group is read-only, live, until the batch is restored", async () => {
  const coordinator = await school.add('COORDINATOR');
  const batch = await addBatch(school.root, { coordinators: [coordinator], students });
  const group = await ok(coordinator.post('/api/services/chat/group/for-batch', { batchId: batch.id }));
  const setArchived = (archived: boolean) =>
    school.root.graphql(
      `mutation { batchUpdate(id: "${batch.id}", input: { archived: ${archived} }) { id } }`,
    );
  const events = await watchChat(student);

  await setArchived(true);

  expect(await events.next('ThreadChanged')).toMatchObject({ threadId: group.id });
  for (const member of [student, coordinator]) {
    await expect(send(member, group, 'hello')).rejects.toThrow('batch is archived');
  }
  await setArchived(false);
  expect(await send(student, group, 'hello')).toMatchObject({ seq: 1 });
});
