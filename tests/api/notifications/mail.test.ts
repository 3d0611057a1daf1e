import { describe, expect, test } from 'vitest';
import { msg, translate } from '../../../languages/server';
import { createGroup, markSeen, openDirect, removeFromGroup, send } from '../../support/chat';
import { ok } from '../../support/client';
import { addGuardian, guardiansOf, linkGuardian } from '../../support/families';
import { chooseLanguage } from '../../support/languages';
import { useMailbox } from '../../support/mail';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { approveSummary, openSummaries, submitSummary } from '../../support/summaries';
import { actOn, addBatch, addClass, addMeeting, addStaffedBatch } from '../../support/timetable';
import { choose, inMinutes, runAt } from './bell';

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url } });

const listedMails = async ({ id }: HasId) => (await ok(school.root.get(`/api/users/${id}/mails`))).nodes;

/** Everything with this subject that has reached an address, once the queue has been worked off. */
async function delivered(address: string, subject: string) {
  await school.api.runJob('deliver-mail');
  return mailbox.to(address).filter((mail) => mail.subject.includes(subject));
}

function oneClickPath({ headers }: { headers: string }) {
  return new URL(/^List-Unsubscribe: <(.+)>/im.exec(headers)![1]!).pathname;
}

describe('a change to the timetable', () => {
  test("is one mail to each inbox, naming the children, in the reader's zone", async () => {
    const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
    const guardian = await addGuardian(school, [...students], { timeZone: 'Asia/Dubai' });
    await addClass(coordinator, { batch, teacher, name: '<b>Chess</b> & more' });

    const [mail, ...others] = await delivered(guardian.email, 'New class');
    expect(others).toEqual([]);
    expect(mail!.text).toContain(`${students[0].name} and ${students[1].name}`);
    expect(mail!.text).toContain('Mon 4 Jan, 2\u00A0pm');
    expect(mail!.html).toContain('&lt;b&gt;Chess&lt;/b&gt; &amp; more');
    expect(mail!.html).toContain(
      (await coordinator.graphql('{ viewer { school { name } } }')).viewer.school.name,
    );

    const [own] = await delivered(students[0].email, 'New class');
    expect(own!.text).not.toContain(students[1].name);
    const listed = (await listedMails(students[0])).filter(({ subject }) => subject.startsWith('New class'));
    expect(listed.map(({ address }) => address).sort()).toEqual([guardian.email, students[0].email].sort());
  });

  test("is written in each reader's own language, in mail and under the bell", async () => {
    const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
    const guardian = await addGuardian(school, [students[0]]);
    await chooseLanguage(guardian, 'ar');
    await chooseLanguage(teacher, 'de');
    await addClass(coordinator, { batch, teacher, name: 'Chess' });

    const [english] = await delivered(students[0].email, 'New class: Chess');
    expect(english!.text).toContain('Mon 4 Jan, 10\u00A0am');
    const [german] = await delivered(teacher.email, `${translate(msg('New class'), 'de')}: Chess`);
    expect(german!.text).toMatch(/Mo\.? 04\.01\.2027 10:00/);
    expect(german!.text).not.toMatch(/Hello|timetable|Unsubscribe/);
    const [arabic] = await delivered(guardian.email, 'Chess');
    expect(arabic!.html).toContain('<html lang="ar" dir="rtl">');
    const [entry] = (await ok(guardian.get('/api/notifications'))).nodes;
    expect(entry!.title).toMatch(/^\p{Script=Arabic}/u);
  });

  test('does not reach a guardian who has lost the child by the time it leaves', async () => {
    const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
    const guardian = await addGuardian(school, [students[0]]);
    mailbox.refusals.set(guardian.email, 450);
    await addClass(coordinator, { batch, teacher });
    expect(await delivered(guardian.email, 'New class')).toEqual([]);

    const [link] = await guardiansOf(school.root, students[0]);
    await ok(school.root.delete(`/api/families/guardians/${link!.id}`));
    mailbox.refusals.clear();
    await runAt(school, inMinutes(school, 2));
    expect(await delivered(guardian.email, 'New class')).toEqual([]);
    expect((await listedMails(guardian)).filter(({ status }) => status === 'QUEUED')).toEqual([]);
  });
});

describe('unsubscribing', () => {
  test('takes one POST with no login, which a GET or a changed token cannot stand in for', async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    const { meetings } = await addClass(coordinator, { batch, teacher });
    const [mail] = await delivered(teacher.email, 'New class');
    expect(mail!.headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    const path = oneClickPath(mail!);

    const opened = await fetch(school.url + path, { redirect: 'manual' });
    expect(mail!.text).toContain(opened.headers.get('location'));
    expect((await school.visitor().post(path.replace(teacher.id, coordinator.id))).status).toBe(404);
    await ok(actOn(coordinator, meetings[0], 'cancel'));
    expect(await delivered(teacher.email, 'Cancelled')).toHaveLength(1);

    const mailProvider = school.visitor({ 'content-type': 'application/x-www-form-urlencoded' });
    await ok(mailProvider.post(path, 'List-Unsubscribe=One-Click'));
    await ok(actOn(coordinator, meetings[1], 'cancel'));
    expect(await delivered(teacher.email, 'Cancelled')).toHaveLength(1);
  });

  test("by a contact who has no account leaves the student's own mail alone", async () => {
    const { root } = school;
    const [teacher, elder] = [await school.add('TEACHER'), await school.add('STUDENT')];
    const student = await school.add('STUDENT', { guardianEmail: elder.email });
    const { meetings } = await addClass(root, {
      batch: await addBatch(root, { students: [student] }),
      teacher,
    });

    await ok(school.visitor().post(oneClickPath((await delivered(elder.email, 'New class'))[0]!)));
    await ok(actOn(root, meetings[0], 'cancel'));
    expect(await delivered(elder.email, 'Cancelled')).toEqual([]);
    expect(await delivered(student.email, 'Cancelled')).toHaveLength(1);
  });
});

describe('unread chat', () => {
  async function chatMailsAfter(minutes: number, reader: { email: string }) {
    await runAt(school, inMinutes(school, minutes), 'mail-unread-chat');
    return delivered(reader.email, 'unread messages');
  }

  test('comes after 10 minutes as one mail, without what was read, deleted or muted', async () => {
    const [writer, reader] = [await school.add('COORDINATOR'), await school.add('TEACHER')];
    const direct = await openDirect(writer, reader);
    const [group, muted] = [await createGroup(writer, [reader]), await createGroup(writer, [reader])];
    await reader.graphql('mutation ($id: ID!) { threadMute(threadId: $id, muted: true) { id } }', muted);
    await markSeen(reader, direct, (await send(writer, direct, 'text that was read')).seq);
    await send(writer, direct, 'text in private');
    await send(writer, group, 'text in the group');
    await send(writer, muted, 'text that was muted');
    const { id } = await send(writer, direct, 'text that was deleted');

    expect(await chatMailsAfter(9, reader)).toEqual([]);
    await writer.graphql('mutation ($id: ID!) { messageDelete(id: $id) { id } }', { id });
    await chatMailsAfter(2, reader);
    const mails = await chatMailsAfter(20, reader);
    expect(mails.map(({ text }) => text.match(/text .*/g))).toEqual([
      ['text in private', 'text in the group'],
    ]);
    expect(JSON.stringify(await listedMails(reader))).not.toContain('text in');
    expect(await delivered(writer.email, 'unread messages')).toEqual([]);

    await send(writer, group, 'more in the same unread group');
    expect(await chatMailsAfter(11, reader)).toHaveLength(1);
    await send(writer, direct, 'more in private');
    expect(await chatMailsAfter(11, reader)).toHaveLength(2);
  });

  test('waits for the end of quiet hours, and leaves out a thread that was lost meanwhile', async () => {
    await runAt(school, '2026-12-30T20:00Z');
    const [writer, reader] = [
      await school.add('COORDINATOR'),
      await school.add('TEACHER', { timeZone: 'Asia/Dubai' }),
    ];
    await choose(reader, { quietHours: { from: '23:00', until: '06:30' } });
    const [kept, lost] = [await createGroup(writer, [reader]), await createGroup(writer, [reader])];
    await send(writer, kept, 'text that is kept');
    await send(writer, lost, 'text that is lost');
    expect(await chatMailsAfter(11, reader)).toEqual([]);

    await removeFromGroup(writer, lost, reader);
    await runAt(school, '2026-12-31T02:28Z');
    expect(await chatMailsAfter(0, reader)).toEqual([]);
    const mails = await chatMailsAfter(2, reader);
    expect(mails.map(({ text }) => text.match(/text .*/g))).toEqual([['text that is kept']]);
  });
});

test('a chosen reminder by mail is dropped where the meeting is cancelled before it leaves', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  for (const reader of [teacher, students[0]]) {
    await choose(reader, { quietHours: null, choices: [{ kind: 'CLASS_SOON', mail: true }] });
  }
  mailbox.refusals.set(teacher.email, 450);
  const meeting = await addMeeting(coordinator, { batch, teacher, start: inMinutes(school, 30) });
  await school.api.runJob('remind-of-classes');
  expect(await delivered(students[0].email, 'starts at')).toHaveLength(1);

  await ok(actOn(coordinator, meeting, 'cancel'));
  mailbox.refusals.clear();
  await runAt(school, inMinutes(school, 2));
  expect(await delivered(teacher.email, 'starts at')).toEqual([]);
  expect(await delivered(teacher.email, 'Cancelled')).toHaveLength(1);
});

test("on Sunday evening a guardian gets one mail of each child's week, with only what they may read", async () => {
  await runAt(school, '2027-01-08T12:00Z');
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const guardian = await addGuardian(school, [students[0]], { timeZone: 'Asia/Dubai' });
  await ok(linkGuardian(school.root, await school.add('STUDENT', { name: 'Child with no class' }), guardian));
  const held = await addMeeting(coordinator, { batch, teacher, name: 'Chess', start: '2027-01-06T10:00Z' });
  const unapproved = await addMeeting(coordinator, { batch, teacher, start: '2027-01-07T10:00Z' });
  await openSummaries(school);
  const content = {
    covered: 'Openings',
    staffNote: 'For staff',
    homework: 'Two puzzles',
    homeworkDue: '2027-01-13',
  };
  const presences = { [students[0].id]: 'LATE' };
  await approveSummary(school.root, await submitSummary(teacher, held, { ...content, presences }));
  await submitSummary(teacher, unapproved, { covered: 'Not yet approved' });

  await runAt(school, '2027-01-10T12:55Z', 'mail-weeks');
  expect(await delivered(guardian.email, 'The week')).toEqual([]);
  await runAt(school, '2027-01-10T13:00Z', 'mail-weeks', 'mail-weeks');

  const [mail, ...others] = await delivered(guardian.email, 'The week');
  expect(others).toEqual([]);
  expect(mail!.text).toContain(`${students[0].name}\nAttended 1 of 1:\n- Wed 6 Jan, Chess (late): Openings`);
  expect(mail!.text).toContain('- Chess, due Wed 13 Jan: Two puzzles');
  for (const hidden of ['For staff', 'Not yet approved', students[1].name]) {
    expect(mail!.text).not.toContain(hidden);
  }
});

test('a weekly mail that is late tells of the same week, and leaves what followed to the next', async () => {
  await runAt(school, '2027-01-17T18:00Z');
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const guardian = await addGuardian(school, [students[0]], { timeZone: 'UTC' });
  async function teach(start: string, covered: string) {
    const meeting = await addMeeting(coordinator, { batch, teacher, start });
    await approveSummary(school.root, await submitSummary(teacher, meeting, { covered }));
  }
  await teach('2027-01-17T16:00Z', 'Just after the last mail');
  await school.travelTo('2027-01-24T22:00Z');
  await teach('2027-01-24T20:00Z', 'During the outage');
  await runAt(school, '2027-01-24T23:00Z', 'mail-weeks');
  await runAt(school, '2027-01-31T17:00Z', 'mail-weeks');

  const told = (await delivered(guardian.email, 'The week')).map(({ text }) =>
    text.match(/Just after|During/g),
  );
  expect(told).toEqual([['Just after'], ['During']]);
});
