import { beforeAll, expect, test } from 'vitest';
import { addLeave } from '../../support/availability';
import { ok } from '../../support/client';
import { useSchool, type Member } from '../../support/school';
import { actOn, addBatch, addClass, addMeeting, addSubject, slot } from '../../support/timetable';
import { addTeacher } from './searching';

const school = useSchool();

const JANUARY = 'year=2027&month=1';
let busy: Member;
let idle: Member;
let subjectId: string;

const read = (query: string, reader = school.root) =>
  ok(reader.get(`/api/services/report/booked-share?${query}`));

beforeAll(async () => {
  const { root } = school;
  busy = await addTeacher(school, [slot('MONDAY', '09:00', 240)]);
  idle = await addTeacher(school, [slot('SUNDAY', '00:00', 240)], 'Europe/London');
  await school.add('TEACHER');
  const subject = await addSubject(root);
  subjectId = subject.id;

  const details = { batch: await addBatch(root), teacher: busy };
  const { meetings } = await addClass(root, { ...details, subjects: [subject] });
  await ok(actOn(root, meetings[0], 'cancel'));
  await addMeeting(root, { ...details, start: '2027-01-18T12:30Z' });
  await addMeeting(root, { ...details, start: '2027-01-31T23:45Z' });
  await addLeave(root, busy);
});

test('it is the part of their hours, less leave, that meetings take', async () => {
  // Of four Mondays, one's meeting is cancelled and one is leave. Outside: that one, half an hour, and a quarter.
  expect(await read(JANUARY)).toMatchObject([
    {
      teacher: { id: busy.id },
      availableMinutes: 720,
      leaveMinutes: 240,
      bookedMinutes: 150,
      outsideMinutes: 105,
      share: 150 / 720,
    },
    { teacher: { id: idle.id }, availableMinutes: 1200, bookedMinutes: 0, share: 0 },
  ]);
});

test('hours follow the clock through a change, and a day without any has no share', async () => {
  expect(await read('from=2027-03-28&until=2027-03-28')).toMatchObject([
    { availableMinutes: 0, share: null },
    { availableMinutes: 180, share: 0 },
  ]);
});

test('the filters choose teachers, and a teacher cannot ask for another', async () => {
  expect(await read(`${JANUARY}&subjectId=${subjectId}`)).toMatchObject([{ bookedMinutes: 150 }]);
  expect(await read(`${JANUARY}&teacherId=${idle.id}`)).toMatchObject([{ teacher: { id: idle.id } }]);
  expect(await read(`${JANUARY}&teacherId=${idle.id}`, busy)).toEqual([]);
});

test('it exports with its period, which is at most 2 years', async () => {
  const path = `/api/services/report/export?table=booked-share&teacherId=${busy.id}`;
  const file = await ok(school.root.download(`${path}&${JANUARY}`));
  expect(file.toString().trim().split('\r\n')).toEqual([
    'Teacher,Booked share (%),Booked minutes,Available minutes,Minutes on leave,Minutes booked outside hours,Period from,Period until,Teacher id',
    `${busy.name},21,150,720,240,105,2027-01-01,2027-01-31,${busy.id}`,
  ]);

  const tooLong = await school.root.get(`${path}&from=2027-01-01&until=2029-01-02`);
  expect([tooLong.status, tooLong.body.message]).toEqual([400, 'Choose a range of at most 2 years.']);
});
