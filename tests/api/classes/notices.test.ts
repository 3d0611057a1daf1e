import { describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import {
  actOn,
  addBatch,
  addClass,
  addMeeting,
  BEFORE_SAMPLE_CLASS,
  editClass,
  slot,
  watchCalendar,
} from '../../support/timetable';
import { watchLive } from '../../support/watch';
import { addRunningClass, mailsTo } from './running-class';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

const idsOf = (meetings: HasId[]) => meetings.map(({ id }) => id);

describe('who is told', () => {
  test("mail gives the time in each reader's zone, keeps a note as typed, and skips the actor", async () => {
    const coordinator = await school.add('COORDINATOR', { timeZone: 'Asia/Kolkata' });
    const teacher = await school.add('TEACHER');
    const student = await school.add('STUDENT', { timeZone: 'America/New_York' });
    const batch = await addBatch(coordinator, {
      coordinators: [coordinator],
      students: [student],
      timeZone: 'Asia/Dubai',
    });
    const { meetings } = await addClass(coordinator, {
      batch,
      teacher,
      from: '2027-01-12',
      until: '2027-01-12',
      slots: [slot('TUESDAY', '17:00')],
    });
    expect(meetings[0].start).toBe('2027-01-12T13:00:00.000Z');
    expect(await mailsTo(school, teacher, 'New class')).toMatchObject([
      { body: expect.stringContaining('Tue 12-01-2027 13:00') },
    ]);

    const note = '<b>Sorry</b> & see you';
    await ok(actOn(teacher, meetings[0], 'reschedule', { start: '2027-01-13T02:00:00Z', note }));

    const [mail] = await mailsTo(school, student, 'Moved');
    for (const words of [
      'America/New_York',
      'Tue 12 Jan, 9\u00A0pm',
      'Moved from Tue 12 Jan, 8\u00A0am',
      note,
    ]) {
      expect(mail!.body).toContain(words);
    }
    expect(mail!.body).not.toContain(batch.name);
    const [staffMail] = await mailsTo(school, coordinator, 'Moved');
    expect(staffMail!.body).toContain(`(${batch.name})\nWed 13-01-2027 07:30`);
    expect(await mailsTo(school, teacher, 'Moved')).toEqual([]);
  });

  test('cover mail names the substitute to everyone, and make-up mail the meeting that it replaces', async () => {
    const { coordinator, teacher, students, next, later } = await addRunningClass(school);
    const substitute = await school.add('TEACHER');
    await ok(actOn(coordinator, next, 'cover', { teacherId: substitute.id }));
    await ok(actOn(coordinator, later, 'cancel'));
    await ok(actOn(coordinator, later, 'make-up', { start: '2027-01-13T10:00:00Z' }));

    for (const [reader, missed] of [
      [teacher, 'Mon 11-01-2027 10:00'],
      [students[0], 'Mon 11 Jan, 10\u00A0am'],
    ] as const) {
      expect(await mailsTo(school, reader, 'Change of teacher')).toMatchObject([
        { body: expect.stringContaining(substitute.name) },
      ]);
      expect(await mailsTo(school, reader, 'Make-up class')).toMatchObject([
        { body: expect.stringContaining(`Makes up for the class of ${missed}.`) },
      ]);
    }
  });

  test('a new join link is mailed only to those whose meeting is within a day', async () => {
    const { coordinator, teacher, students, batch, series } = await addRunningClass(school);
    const soon = await addMeeting(coordinator, { batch, teacher, name: 'Chess', start: '2026-12-30T12:30Z' });
    const joinLink = 'https://meet.example.com/new';
    await ok(editClass(coordinator, series, { joinLink }));
    await ok(editClass(coordinator, { id: soon.classId }, { joinLink }));
    await ok(editClass(coordinator, { id: soon.classId }, { joinLink, details: 'The same link' }));

    for (const reader of [teacher, students[0]]) {
      expect(await mailsTo(school, reader, 'New join link')).toMatchObject([
        { subject: 'New join link: Chess', body: expect.stringContaining(joinLink) },
      ]);
    }
  });

  test('a student can list their cancelled meetings that were still to come', async () => {
    const { coordinator, students, past, next } = await addRunningClass(school);
    for (const meeting of [past, next]) await ok(actOn(coordinator, meeting, 'cancel'));
    expect(await students[0].graphql('{ upcomingMeetings(cancelled: true) { nodes { id } } }')).toEqual({
      upcomingMeetings: { nodes: [{ id: next.id }] },
    });
  });

  test('correcting a meeting that is over mails nobody', async () => {
    const { coordinator, students, past } = await addRunningClass(school);
    await ok(actOn(coordinator, past, 'cancel'));
    expect(await mailsTo(school, students[0], 'Cancelled')).toEqual([]);
  });

  test('a change reaches those who see the meeting, with its old and new times, and nobody else', async () => {
    const { coordinator, students, next } = await addRunningClass(school);
    const other = await addRunningClass(school);
    const [own, stranger, overseer] = [
      await watchCalendar(students[0]),
      await watchCalendar(other.teacher),
      await watchCalendar(other.coordinator),
    ];

    await ok(actOn(coordinator, next, 'reschedule', { start: '2027-01-06T10:00:00Z' }));
    await ok(actOn(other.coordinator, other.next, 'cancel'));

    const moved = {
      from: next.start,
      to: '2027-01-06T11:00:00.000Z',
      addedIds: [],
      changedIds: [next.id],
      removedIds: [],
    };
    expect(await own.next('MeetingsChanged')).toMatchObject(moved);
    expect(await overseer.next('MeetingsChanged')).toMatchObject(moved);
    expect(await stranger.next('MeetingsChanged')).toMatchObject({ changedIds: [other.next.id] });
  });

  test('cover removes a meeting for one teacher, adds it for the other, and resets their summaries', async () => {
    const { coordinator, teacher, next } = await addRunningClass(school);
    const substitute = await school.add('TEACHER');
    const [losing, gaining] = [await watchCalendar(teacher), await watchCalendar(substitute)];
    const summaries = await watchLive(teacher, 'subscription { summaryEvents { __typename } }');

    await ok(actOn(coordinator, next, 'cover', { teacherId: substitute.id }));

    expect(await losing.next('MeetingsChanged')).toMatchObject({ removedIds: [next.id], changedIds: [] });
    expect(await gaining.next('MeetingsChanged')).toMatchObject({ addedIds: [next.id], changedIds: [] });
    await summaries.next('Reset');
  });

  test('a student who joins later hears only of the meetings that are theirs', async () => {
    const { coordinator, batch, series } = await addRunningClass(school);
    const newcomer = await school.add('STUDENT');
    const stream = await watchCalendar(newcomer);

    await ok(
      coordinator.post(`/api/batches/${batch.id}/enrolments`, {
        studentIds: [newcomer.id],
        from: '2027-01-18',
      }),
    );
    await stream.next('Reset');
    await ok(editClass(coordinator, series, { name: 'Renamed' }));

    expect((await stream.next('MeetingsChanged')).changedIds).toEqual(idsOf(series.meetings.slice(3)));
  });
});
