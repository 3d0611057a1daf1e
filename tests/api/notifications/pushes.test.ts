import { expect, test, vi } from 'vitest';
import { createGroup, markSeen, openDirect, removeFromGroup, send } from '../../support/chat';
import { ok } from '../../support/client';
import { ALLOW_LOOPBACK, usePushReceiver, type Device } from '../../support/push';
import { useSchool, type Member } from '../../support/school';
import { actOn, addMeeting, addStaffedBatch } from '../../support/timetable';
import { choose, inMinutes, runAt } from './bell';

const receiver = usePushReceiver();
const school = useSchool({ env: ALLOW_LOOPBACK });

/** The titles that have reached a device, once nothing more is due. */
async function pushed(device: Device) {
  await school.api.runJob('deliver-pushes');
  const soon = new Date(inMinutes(school, 15)).toISOString();
  const due = school.db
    .selectFrom('pushes')
    .select('id')
    .where('status', '=', 'QUEUED')
    .where('nextAttemptAt', '<', soon);
  await vi.waitUntil(async () => (await due.execute()).length === 0, { timeout: 15_000 });
  return device.titles;
}

function signal(member: Member, active: boolean) {
  return member.graphql('mutation ($active: Boolean!) { attentionSignal(active: $active) }', { active });
}

async function addPair() {
  const [writer, reader] = [await school.add('COORDINATOR'), await school.add('TEACHER')];
  return {
    writer,
    reader,
    thread: await openDirect(writer, reader),
    device: await receiver.subscribe(reader),
  };
}

test('a push has the title, the link and the count, and is not sent for a kind that is turned off', async () => {
  const { writer, reader, thread, device } = await addPair();
  await send(writer, thread, 'A secret');
  await pushed(device);
  expect(device.received).toMatchObject([
    { title: `${writer.name} wrote to you`, link: `/chat/${thread.id}`, unread: 1 },
  ]);

  await choose(reader, { choices: [{ kind: 'DIRECT_MESSAGE', push: false }] });
  await send(writer, thread, 'Another');
  expect(await pushed(device)).toHaveLength(1);
});

test('someone who is using the app gets no push, until they leave it or fall silent', async () => {
  const { writer, reader, thread, device } = await addPair();
  async function pushesAfterMessage() {
    await send(writer, thread, 'Hello');
    return (await pushed(device)).length;
  }
  await signal(reader, true);
  expect(await pushesAfterMessage()).toBe(0);
  await signal(reader, false);
  expect(await pushesAfterMessage()).toBe(1);

  await signal(reader, true);
  await runAt(school, inMinutes(school, 2));
  // A tab that is open but idle still reports its presence.
  await reader.graphql('mutation { presenceSignal }');
  expect(await pushesAfterMessage()).toBe(2);
});

test("a student's pushes wait for the morning, and only those that are still true then come", async () => {
  await runAt(school, '2026-12-30T22:00Z');
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const [student] = students;
  await choose(student, { reminderMinutes: 720, choices: [{ kind: 'TIMETABLE_CHANGED', push: false }] });
  const device = await receiver.subscribe(student);
  const book = (name: string, time: string) =>
    addMeeting(coordinator, { batch, teacher, name, start: `2026-12-31T${time}Z` });
  await book('Started', '06:00');
  await book('Kept', '08:00');
  const cancelled = await book('Cancelled', '09:00');
  await school.api.runJob('remind-of-classes');
  const [read, lost] = [await createGroup(coordinator, [student]), await createGroup(coordinator, [student])];
  const { seq } = await send(coordinator, read, `@${student.name}`);
  await send(coordinator, lost, `@${student.name}`);
  expect(await pushed(device)).toEqual([]);

  await ok(actOn(coordinator, cancelled, 'cancel'));
  await markSeen(student, read, seq);
  await removeFromGroup(coordinator, lost, student);
  await runAt(school, '2026-12-31T07:00Z');
  expect(await pushed(device)).toEqual([`Kept with ${teacher.name} starts at 8\u00A0am on Thu 31 Dec`]);
});
