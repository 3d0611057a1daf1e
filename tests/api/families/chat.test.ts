import { expect, test } from 'vitest';
import {
  createGroup,
  openDirect,
  readThread,
  send,
  setDirectChatWithStudents,
  watchChat,
} from '../../support/chat';
import { ok, type Client } from '../../support/client';
import { addGuardian, guardiansOf, linkGuardian } from '../../support/families';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { addClass, addStaffedBatch, comingWeeks } from '../../support/timetable';

const school = useSchool();
const CHAT = '/api/services/chat';

async function addFamily() {
  const { batch, teacher, coordinator, students } = await addStaffedBatch(school);
  await addClass(school.root, { batch, teacher, ...comingWeeks(school) });
  const [child, classmate] = students;
  return { batch, teacher, coordinator, child, classmate, parent: await addGuardian(school, [child]) };
}

const idsOf = (people: HasId[]) => people.map(({ id }) => id).sort();
const contactsOf = async (viewer: Client) =>
  idsOf((await viewer.graphql('{ contacts(first: 200) { nodes { id } } }')).contacts.nodes);
const write = (by: Client, thread: HasId) =>
  by.post(`${CHAT}/group/send-message`, { threadId: thread.id, text: 'Hello' });

test("a guardian and their ward's teachers, coordinators and admins are each other's contacts", async () => {
  const [ours, theirs] = [await addFamily(), await addFamily()];
  await addGuardian(school, [ours.classmate]);
  const staff = [ours.teacher, ours.coordinator, school.root];

  expect(await contactsOf(ours.parent)).toEqual(idsOf(staff));
  for (const member of staff) expect(await contactsOf(member)).toContain(ours.parent.id);
  for (const other of [ours.child, theirs.teacher, theirs.coordinator]) {
    expect(await contactsOf(other)).not.toContain(ours.parent.id);
  }
});

test("a guardian writes in their own name, even with students' chat off, and never reads their ward's", async () => {
  const { parent, teacher, child } = await addFamily();
  const childsThread = await openDirect(child, teacher);
  await setDirectChatWithStudents(school.root, false);

  const message = await send(parent, await openDirect(parent, teacher), 'She is better');
  await setDirectChatWithStudents(school.root, true);

  expect(message.sender.id).toBe(parent.id);
  expect(await readThread(parent, childsThread, 'id')).toBeNull();
});

test('unlinking closes the chat for both at once, though the guardian has another ward', async () => {
  const [{ parent, teacher, child }, other] = [await addFamily(), await addFamily()];
  await ok(linkGuardian(school.root, other.child, parent));
  const thread = await openDirect(teacher, parent);
  const stream = await watchChat(teacher);

  const [link] = await guardiansOf(school.root, child);
  await ok(school.root.delete(`/api/families/guardians/${link!.id}`));

  await stream.until((event) => event.__typename === 'ThreadChanged' && event.threadId === thread.id);
  expect([(await write(parent, thread)).status, (await write(teacher, thread)).status]).toEqual([403, 403]);
  expect(await contactsOf(parent)).toEqual(idsOf([other.teacher, other.coordinator, school.root]));
});

test('nobody can put a guardian in a group', async () => {
  const { parent, coordinator, child } = await addFamily();
  for (const manager of [coordinator, school.root]) {
    await expect(createGroup(manager, [child, parent])).rejects.toThrow('only your own contacts');
  }
});

test('a parent keeps their chats while they are staff, and loses those with students when they leave it', async () => {
  const [{ batch, coordinator, child, classmate }, other] = [await addFamily(), await addFamily()];
  const before = await contactsOf(coordinator);
  const batchGroup = await ok(coordinator.post(`${CHAT}/group/for-batch`, { batchId: batch.id }));
  const groups = [batchGroup, await createGroup(coordinator, [child, classmate])];
  const direct = await openDirect(coordinator, child);

  await ok(linkGuardian(school.root, other.child, coordinator));
  expect(await contactsOf(coordinator)).toEqual(before);
  for (const thread of [...groups, direct]) await ok(write(coordinator, thread));

  await ok(school.root.put(`/api/users/registration/${coordinator.id}`, { roles: ['Guardian'] }));
  await ok(school.root.post(`${CHAT}/group/for-batch`, { batchId: batch.id }));
  for (const group of groups) expect(await readThread(coordinator, group, 'id')).toBeNull();
  expect([(await write(coordinator, direct)).status, (await write(child, direct)).status]).toEqual([
    403, 403,
  ]);
});
