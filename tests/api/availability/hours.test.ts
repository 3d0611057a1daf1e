import { describe, expect, test } from 'vitest';
import { setHours } from '../../support/availability';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { addBatch, addClass, addMeeting, addSubject, classInput, slot } from '../../support/timetable';

const school = useSchool();

async function spansOf(teacher: HasId, from: string, to: string) {
  const hours = await ok(
    school.root.get(`/api/availability/hours?teacherIds=${teacher.id}&from=${from}&to=${to}`),
  );
  return hours.flatMap(({ spans }) =>
    spans.map(({ start, end }) => `${start.slice(5, 16)} ${end.slice(5, 16)}`),
  );
}

async function warningsAt(teacher: HasId, batch: HasId, time: string) {
  const input = classInput({ batch, teacher, slots: [slot('MONDAY', time)] });
  const [first] = await ok(school.root.post('/api/classes/add/preview', input));
  return first!.warnings;
}

describe("a teacher's hours", () => {
  test('are replaced whole, and an empty list states none', async () => {
    const teacher = await school.add('TEACHER');
    const set = (slots: object[]) =>
      teacher.graphql(
        `mutation ($slots: [SlotInput!]!) { availabilitySet(teacherId: "${teacher.id}", slots: $slots) { weekday time minutes } }`,
        { slots },
      );
    const [monday, friday] = [slot('MONDAY', '08:00', 720), slot('FRIDAY', '09:00')];

    expect((await set([friday, monday])).availabilitySet).toEqual([monday, friday]);
    expect((await setHours(teacher, teacher, [slot('MONDAY', '08:00', 0)])).status).toBe(400);
    expect(await spansOf(teacher, '2027-01-04T00:00:00Z', '2027-01-11T00:00:00Z')).toHaveLength(2);

    await set([]);
    expect(await warningsAt(teacher, await addBatch(school.root), '21:00')).toEqual([]);
  });

  test('keep their wall-clock time through a clock change, cross midnight, and join across weeks', async () => {
    const teacher = await school.add('TEACHER', { timeZone: 'Europe/London' });
    const slots = [slot('SATURDAY', '22:00', 360), slot('SUNDAY', '23:00'), slot('MONDAY', '00:00')];
    await ok(setHours(teacher, teacher, slots));

    expect(await spansOf(teacher, '2027-03-21T00:00:00Z', '2027-03-30T00:00:00Z')).toEqual([
      '03-21T00:00 03-21T04:00',
      '03-21T23:00 03-22T01:00',
      '03-27T22:00 03-28T03:00',
      '03-28T22:00 03-29T00:00',
    ]);
  });

  test('warn of a booking outside them, and never refuse it', async () => {
    const teacher = await school.add('TEACHER', { timeZone: 'Asia/Dubai', name: 'Sample Noor' });
    const batch = await addBatch(school.root);
    await ok(setHours(teacher, teacher, [slot('MONDAY', '13:00', 90), slot('MONDAY', '14:30', 30)]));

    expect(await warningsAt(teacher, batch, '10:00')).toEqual([]);
    expect(await warningsAt(teacher, batch, '10:30')).toEqual([
      { kind: 'OUTSIDE_HOURS', message: "That is outside Sample Noor's hours.", blocks: false },
    ]);
    expect(
      (await addClass(school.root, { batch, teacher, slots: [slot('MONDAY', '10:30')] })).meetings,
    ).toHaveLength(4);
  });

  test('and their subjects rank them as substitutes', async () => {
    const subject = await addSubject(school.root);
    const [own, asleep, keen] = [
      await school.add('TEACHER'),
      await school.add('TEACHER'),
      await school.add('TEACHER'),
    ];
    const batch = await addBatch(school.root);
    const meeting = await addMeeting(school.root, {
      batch,
      teacher: own,
      subjects: [subject],
      start: '2027-02-02T10:00Z',
    });
    for (const teacher of [asleep, keen]) {
      await ok(
        teacher.put(`/api/availability/teachers/${teacher.id}/subjects`, { subjectIds: [subject.id] }),
      );
    }
    await ok(setHours(keen, keen, [slot('TUESDAY', '10:00')]));
    await ok(setHours(asleep, asleep, [slot('TUESDAY', '15:00')]));

    const free = await ok(school.root.get(`/api/meetings/${meeting.id}/free-teachers`));
    expect(free[0]).toMatchObject({ teacher: { id: keen.id }, teachesSubject: true, withinHours: true });
    const fromAsleep = free.slice(free.findIndex(({ teacher }) => teacher.id === asleep.id));
    expect(new Set(fromAsleep.map(({ withinHours }) => withinHours))).toEqual(new Set([false]));
  });
});

test('a preview warns of any part of a meeting between 22:00 and 06:00, for the teacher or a student', async () => {
  const teacher = await school.add('TEACHER', { timeZone: 'America/New_York', name: 'Sample West' });
  const student = await school.add('STUDENT', { timeZone: 'Asia/Tokyo', name: 'Sample East' });
  const batch = await addBatch(school.root, { students: [student] });

  expect(await warningsAt(teacher, batch, '11:00')).toEqual([]);
  expect(await warningsAt(teacher, batch, '12:00')).toEqual([]);
  expect(await warningsAt(teacher, batch, '10:30')).toEqual([
    { kind: 'AT_NIGHT', message: 'That is 05:30 to 06:30 for Sample West.', blocks: false },
  ]);
  expect(await warningsAt(teacher, batch, '12:30')).toMatchObject([
    { message: 'That is 21:30 to 22:30 for Sample East.' },
  ]);
});
