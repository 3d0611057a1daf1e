import { describe, expect, test } from 'vitest';
import { askForLeave } from '../../support/availability';
import { createGroup, markSeen, openDirect, send } from '../../support/chat';
import { ok, type Client } from '../../support/client';
import { addGuardian, guardiansOf } from '../../support/families';
import { draftsOf, issue, pay, setRate } from '../../support/money';
import { useSchool } from '../../support/school';
import { approveSummary, openSummaries, submitSummary } from '../../support/summaries';
import { actOn, addClass, addMeeting, addStaffedBatch } from '../../support/timetable';
import { watch, watchLive } from '../../support/watch';
import { choose, entriesOf, inMinutes, unreadTitles } from './bell';

const school = useSchool();

const EVENTS = `subscription ($after: Cursor) {
  notificationEvents(after: $after) { __typename ... on LiveEvent { cursor } ... on NotificationsChanged { unread } }
}`;

async function markRead(reader: Client, ids?: string[]) {
  return (await reader.graphql('mutation ($ids: [ID!]) { notificationsRead(ids: $ids) }', { ids }))
    .notificationsRead;
}

async function addGroup(...names: string[]) {
  const coordinator = await school.add('COORDINATOR');
  const members = [];
  for (const name of names) members.push(await school.add('TEACHER', { name }));
  return { coordinator, members, group: await createGroup(coordinator, members) };
}

describe('the bell', () => {
  test('every tab gets each count in order, and one that was away catches up', async () => {
    const { coordinator, members, group } = await addGroup('Oda Wren');
    const reader = members[0]!;
    const tabs = [await watchLive(reader, EVENTS), await watchLive(reader, EVENTS)];
    const { cursor } = tabs[0]!.events[0]!;

    await send(coordinator, group, '@Oda one');
    await send(coordinator, group, '@Oda two');
    const [newest] = await entriesOf(reader);
    expect(await markRead(coordinator, [newest!.id])).toBe(0);
    expect(await markRead(reader, [])).toBe(2);
    expect(await markRead(reader, [newest!.id])).toBe(1);
    const { notifications } = await reader.graphql(
      '{ notifications(unread: false) { totalCount nodes { id } } }',
    );
    expect(notifications).toEqual({ totalCount: 1, nodes: [{ id: newest!.id }] });
    expect(await markRead(reader)).toBe(0);

    for (const tab of [...tabs, watch(reader, EVENTS, { after: cursor })]) {
      const events = await tab.until((event) => event.unread === 0);
      expect(events.map(({ unread }) => unread)).toEqual([1, 2, 1, 0]);
    }
  });

  test('counts stay in order when many people write at once', async () => {
    const { coordinator, members } = await addGroup('One', 'Two', 'Three', 'Four', 'Five');
    const threads = await Promise.all(members.map((member) => openDirect(member, coordinator)));
    const tab = await watchLive(coordinator, EVENTS);

    await Promise.all(members.map((member, index) => send(member, threads[index]!, 'Hello')));

    const events = await tab.until((event) => event.unread === 5);
    // Sends that commit together raise the count by several at once.
    const counts = events.map(({ unread }) => unread);
    expect(counts).toEqual([1, 2, 3, 4, 5].filter((count) => counts.includes(count)));
  });

  test('an anonymised person is named in no entry', async () => {
    const [reader, writer] = [
      await school.add('COORDINATOR'),
      await school.add('TEACHER', { name: 'Zeno Quill' }),
    ];
    await send(writer, await openDirect(writer, reader), 'Hello');
    await ok(school.root.post(`/api/users/${writer.id}/anonymise`));

    const [entry] = await entriesOf(reader);
    expect(entry!.title).toContain('wrote to you');
    expect(entry!.title).not.toContain('Zeno');
  });
});

describe('chat', () => {
  test('unread direct messages share an entry, which reading them marks read', async () => {
    const [reader, writer] = [await school.add('COORDINATOR'), await school.add('TEACHER')];
    const thread = await openDirect(writer, reader);
    await send(writer, thread, 'One');
    await markRead(reader);
    const { seq } = await send(writer, thread, 'Two');

    expect(await entriesOf(reader)).toMatchObject([
      { title: `${writer.name} wrote to you`, link: `/chat/${thread.id}`, read: false },
    ]);
    expect(await entriesOf(writer)).toEqual([]);
    await markSeen(reader, thread, seq);
    expect(await entriesOf(reader)).toMatchObject([{ read: true }]);

    const { id } = await send(writer, thread, 'Three');
    expect(await unreadTitles(reader, 'DIRECT_MESSAGE')).toHaveLength(1);
    await writer.graphql('mutation ($id: ID!) { messageDelete(id: $id) { id } }', { id });
    expect(await unreadTitles(reader, 'DIRECT_MESSAGE')).toEqual([]);
  });

  test.each([
    ['Hello all', []],
    ['@ann lee, and @Émile!', ['Ann Lee', 'Émile Roux']],
    ['@Ann Leeds', ['Ann Leeds']],
    ['@Ann could be either', []],
    ['Write to school@émile.example or @Émiles', []],
  ])('in a group, "%s" notifies %j', async (text, expected) => {
    const { coordinator, members, group } = await addGroup('Ann Lee', 'Ann Leeds', 'Émile Roux');
    await send(coordinator, group, text);

    const notified = [];
    for (const member of members) if ((await entriesOf(member)).length > 0) notified.push(member.name);
    expect(notified).toEqual(expected);
  });

  test('a reply notifies the writer once, unless they have muted the thread', async () => {
    const { coordinator, members, group } = await addGroup('Oda Wren');
    const reader = members[0]!;
    const { id: replyToId } = await send(reader, group, 'A question');
    await send(coordinator, group, '@Oda, an answer', { replyToId });
    await reader.graphql('mutation ($id: ID!) { threadMute(threadId: $id, muted: true) { id } }', group);
    await send(coordinator, group, 'Another', { replyToId });

    expect(await unreadTitles(reader, 'MENTION')).toEqual([
      `${coordinator.name} replied to you in Sample group`,
    ]);
  });

  test("a report stays under each admin's bell until one of them settles it", async () => {
    const { coordinator, members, group } = await addGroup('Oda Wren');
    const admin = await school.add('ADMIN');
    const { id } = await send(coordinator, group, 'Rude');
    await members[0]!.graphql('mutation ($id: ID!) { messageReport(id: $id) }', { id });
    expect(await unreadTitles(admin, 'MESSAGE_REPORTED')).toEqual(['A chat message was reported']);

    await school.root.graphql('mutation ($id: ID!) { messageHide(id: $id) { id } }', { id });
    expect(await entriesOf(admin, 'MESSAGE_REPORTED')).toMatchObject([{ read: true }]);
  });
});

describe('the timetable', () => {
  test('a change is one entry for each person but the actor, and a guardian loses it with the child', async () => {
    const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
    const guardian = await addGuardian(school, [students[0]]);
    const { meetings } = await addClass(coordinator, { batch, teacher, name: 'Chess' });
    await ok(actOn(teacher, meetings[0], 'cancel'));

    expect(await entriesOf(students[1])).toMatchObject([
      { title: 'Cancelled: Chess', link: `/meetings/${meetings[0].id}` },
      { title: 'New class: Chess', link: '/calendar' },
    ]);
    expect(await unreadTitles(teacher, 'TIMETABLE_CHANGED')).toEqual(['New class: Chess']);
    expect(await unreadTitles(coordinator, 'TIMETABLE_CHANGED')).toEqual(['Cancelled: Chess']);
    expect(await unreadTitles(guardian, 'TIMETABLE_CHANGED')).toContain(
      `Cancelled: Chess (${students[0].name})`,
    );

    const otherChild = await school.add('STUDENT');
    await ok(school.root.put(`/api/users/${otherChild.id}/guardians`, { guardianId: guardian.id }));
    const [link] = await guardiansOf(school.root, students[0]);
    await ok(school.root.delete(`/api/families/guardians/${link!.id}`));
    expect(await entriesOf(await school.signIn(guardian.email))).toEqual([]);
  });
});

test('an invoice and a pay statement each make an entry, with no amount', async () => {
  const { root } = school;
  const { teacher, students, batch } = await addStaffedBatch(school);
  const payer = await addGuardian(school, [students[0]]);
  for (const kind of ['FEE', 'PAY']) await ok(setRate(root, { kind, from: '2026-12-01' }));
  const meeting = await addMeeting(root, { batch, teacher, start: '2026-12-21T10:00Z' });
  await openSummaries(school);
  await approveSummary(root, await submitSummary(teacher, meeting));

  const invoice = await ok(issue(root, (await draftsOf(root, payer, '2026-12-22'))[0]!));
  await ok(root.post('/api/money/pay-run', { through: '2026-12-22' }));

  expect(await entriesOf(payer, 'INVOICE_ISSUED')).toMatchObject([
    { title: 'You have a new invoice', link: `/invoices/${invoice.id}` },
  ]);
  expect(await entriesOf(students[0], 'INVOICE_ISSUED')).toEqual([]);
  expect(await unreadTitles(teacher, 'PAY_STATEMENT')).toEqual(['Your pay statement is ready']);

  await ok(pay(root, payer, '1', { paidOn: '2026-12-22' }));
  expect(await unreadTitles(payer, 'INVOICE_ISSUED')).toHaveLength(1);
  await ok(pay(root, payer, '99', { paidOn: '2026-12-22' }));
  expect(await unreadTitles(payer, 'INVOICE_ISSUED')).toEqual([]);
});

test('a request for leave waits under the bell until it is decided, and then its teacher is told', async () => {
  const { coordinator, teacher } = await addStaffedBatch(school);
  const leave = await ok(askForLeave(teacher, teacher));
  expect(await unreadTitles(coordinator, 'LEAVE_REQUESTED')).toEqual([`${teacher.name} asks for leave`]);

  await ok(school.root.post(`/api/leaves/${leave.id}/approve`));
  expect(await unreadTitles(coordinator, 'LEAVE_REQUESTED')).toEqual([]);
  expect(await unreadTitles(teacher, 'LEAVE_DECIDED')).toEqual(['Your leave is approved']);
});

describe('settings', () => {
  test('students start with quiet hours, and each person is offered the kinds of their roles', async () => {
    const [student, teacher] = [await school.add('STUDENT'), await school.add('TEACHER')];
    const own = await ok(student.get('/api/notifications/settings'));
    expect(own).toMatchObject({ reminderMinutes: 60, quietHours: { from: '21:00', until: '07:00' } });
    expect(own.choices.map(({ kind }) => kind)).not.toContain('SUMMARY_OVERDUE');
    expect((await ok(teacher.get('/api/notifications/settings'))).quietHours).toBeNull();

    await choose(student, { quietHours: null, choices: [{ kind: 'CLASS_SOON', mail: true }] });
    const changed = await choose(student, { choices: [{ kind: 'CLASS_SOON', push: false }] });
    expect(changed.quietHours).toBeNull();
    expect(changed.choices[0]).toMatchObject({ kind: 'CLASS_SOON', push: false, mail: true });
  });

  test.each([
    { reminderMinutes: 9 },
    { reminderMinutes: 1441 },
    { quietHours: { from: '22:00', until: '22:00' } },
    { quietHours: { from: '24:00', until: '07:00' } },
    { choices: [{ kind: 'toString', push: true }] },
    { choices: [{ kind: 'MESSAGE_REPORTED', mail: false }] },
    { choices: [{ kind: 'WEEKLY', push: true }] },
  ])('%j is refused', async (edit) => {
    expect((await school.root.put('/api/notifications/settings', edit)).status).toBe(400);
  });
});

test('entries are kept for 90 days', async () => {
  const { coordinator, members, group } = await addGroup('Oda Wren');
  await send(coordinator, group, '@Oda');
  async function keptAfter(days: number) {
    school.setClock(inMinutes(school, days * 24 * 60));
    await school.api.runJob('forget-notifications');
    return entriesOf(await school.signIn(members[0]!.email));
  }
  expect(await keptAfter(89)).toHaveLength(1);
  expect(await keptAfter(2)).toEqual([]);
});
