import { describe, expect, test } from 'vitest';
import { WEEKDAYS } from '../../../api/platform/wall-clock';
import { ok } from '../../support/client';
import { noPostgresServer } from '../../support/databases';
import { useSchool } from '../../support/school';
import {
  actOn,
  addBatch,
  addClass,
  addMeeting,
  addStaffedBatch,
  BEFORE_SAMPLE_CLASS,
  addSubject,
  classInput,
  editClass,
  meetingsOf,
  slot,
  startsOf,
} from '../../support/timetable';
import { addFreeTeacher, on } from './free-teacher';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

describe('booking a class', () => {
  test('a series keeps its hour through a clock change', async () => {
    const { book } = await addFreeTeacher(school, { timeZone: 'Europe/Berlin' });
    const series = await book({ slots: [slot('SUNDAY', '10:00')], from: '2027-03-21', until: '2027-03-28' });
    expect(startsOf(series.meetings)).toEqual(['03-21 09:00', '03-28 08:00']);
  });

  test('the day on which clocks go back is generated once', async () => {
    const { book } = await addFreeTeacher(school, { timeZone: 'Europe/Berlin' });
    const series = await book({
      slots: WEEKDAYS.map((day) => slot(day, '09:00')),
      from: '2027-10-29',
      until: '2027-11-01',
    });
    expect(startsOf(series.meetings)).toEqual(['10-29 07:00', '10-30 07:00', '10-31 08:00', '11-01 08:00']);
  });

  test('the last date is included, and GraphQL answers the whole class', async () => {
    const { batch, teacher } = await addFreeTeacher(school);
    const subject = await addSubject(school.root);
    const { classCreate } = await school.root.graphql(
      `mutation ($input: ClassCreateInput!) {
        classCreate(input: $input) { batch { id } meetings { start status teacher { id } subjects { name } } }
      }`,
      { input: classInput({ batch, teacher, subjects: [subject] }) },
    );
    expect(startsOf(classCreate.meetings)).toEqual([
      '01-04 10:00',
      '01-11 10:00',
      '01-18 10:00',
      '01-25 10:00',
    ]);
    expect(classCreate.meetings[0]).toMatchObject({
      status: 'SCHEDULED',
      teacher: { id: teacher.id },
      subjects: [{ name: subject.name }],
    });
  });

  test('a double booking is seen across zones, and back to back is none', async () => {
    const { book, attempt } = await addFreeTeacher(school);
    await book({ name: 'Algebra', ...on('2027-01-12', 'TUESDAY', '17:00', 'Asia/Dubai') });

    const refused = await attempt(on('2027-01-12', 'TUESDAY', '19:00', 'Asia/Kolkata'));
    expect(refused.status).toBe(409);
    expect(refused.body.message).toMatch(/already teaches Algebra .* on Tue 12-01-2027 13:00 to 14:00/);
    expect((await attempt(on('2027-01-12', 'TUESDAY', '19:30', 'Asia/Kolkata'))).status).toBe(200);
  });

  test('one clash refuses the whole series, until the other meeting is cancelled', async () => {
    const { batch, book, attempt } = await addFreeTeacher(school);
    const other = await book(on('2027-01-18', 'MONDAY', '10:30', 'UTC'));

    expect((await attempt({})).status).toBe(409);
    expect(await ok(school.root.get(`/api/batches/classes?ids=${batch.id}`))).toHaveLength(1);

    await ok(actOn(school.root, other.meetings[0], 'cancel'));
    expect((await attempt({})).status).toBe(200);
  });

  test('slots that overlap each other across midnight are refused', async () => {
    const { attempt } = await addFreeTeacher(school);
    const refused = await attempt({ slots: [slot('MONDAY', '23:30'), slot('TUESDAY', '00:15')] });
    expect(refused).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('would overlap') },
    });
  });

  test('bad input gets a message on its field, and saves nothing', async () => {
    const { batch, attempt } = await addFreeTeacher(school, {
      startDate: '2027-01-01',
      endDate: '2029-06-30',
    });
    const archived = await addSubject(school.root);
    await ok(school.root.put('/api/academics/subjects', { id: archived.id, archived: true }));
    const wrong: [string, object][] = [
      ['from', { from: '2027-02-30' }],
      ['from', { from: '2026-12-28' }],
      ['until', { until: '2027-01-03' }],
      ['until', { until: '2029-01-05' }],
      ['until', { from: '2029-06-01', until: '2029-07-01' }],
      ['timeZone', { timeZone: 'Mars/Olympus' }],
      ['slots', { slots: [] }],
      ['slots', { from: '2027-01-05', until: '2027-01-06' }],
      ['slots.0.time', { slots: [slot('MONDAY', '24:00')] }],
      ['slots.0.minutes', { slots: [slot('MONDAY', '10:00', 14)] }],
      ['slots.0.minutes', { slots: [slot('MONDAY', '10:00', 481)] }],
      ['joinLink', { joinLink: 'javascript:alert(1)' }],
      ['joinLink', { joinLink: 'http://example.com/room' }],
      ['joinLink', { joinLink: 'https://zoom.us@example.com/room' }],
      ['teacherId', { teacherId: school.root.id }],
      ['subjectIds', { subjectIds: [batch.id] }],
      ['subjectIds', { subjectIds: [archived.id] }],
      ['name', { name: ' ' }],
    ];
    for (const [field, details] of wrong) {
      const { status, body } = await attempt(details);
      expect([status, Object.keys(body.fields ?? {})], JSON.stringify(details)).toEqual([400, [field]]);
    }
    expect(await ok(school.root.get(`/api/batches/classes?ids=${batch.id}`))).toEqual([]);
  });

  test("a preview shows the teacher's and the students' clashes, which only warn", async () => {
    const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
    const elsewhere = await addBatch(school.root, { students: [students[0]] });
    const colleague = await school.add('TEACHER');
    await addMeeting(school.root, {
      batch: elsewhere,
      teacher: colleague,
      name: 'Physics',
      start: '2027-01-11T10:30Z',
    });
    await addMeeting(school.root, {
      batch: await addBatch(school.root),
      teacher,
      name: 'Chess',
      start: '2027-01-25T09:30Z',
    });

    const dates = await ok(coordinator.post('/api/classes/add/preview', classInput({ batch, teacher })));
    expect(dates.map((date) => [date.teacherClash, date.studentClash])).toEqual([
      [null, null],
      [null, `${students[0].name} has Physics then.`],
      [null, null],
      [expect.stringContaining('already teaches Chess'), null],
    ]);
    expect((await addClass(coordinator, { batch, teacher, until: '2027-01-18' })).meetings).toHaveLength(3);
  });
});

describe.skipIf(noPostgresServer)('on a PostgreSQL server', () => {
  const racing = useSchool({ engine: 'server', now: BEFORE_SAMPLE_CLASS });

  test('of simultaneous bookings of one teacher exactly one succeeds, and the rest name it', async () => {
    const batches = await Promise.all([1, 2, 3, 4].map(() => addBatch(racing.root)));
    const teacher = await racing.add('TEACHER');
    for (const hour of ['10', '12', '14', '16', '18']) {
      const answers = await Promise.all(
        batches.map((batch, index) =>
          racing.root.post(
            '/api/classes/add',
            classInput({ batch, teacher, slots: [slot('MONDAY', `${hour}:${index}0`)] }),
          ),
        ),
      );
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
      const winner = answers.find(({ status }) => status === 200)!.body;
      for (const { body } of answers.filter(({ status }) => status === 409)) {
        expect(body.message).toContain(winner.name);
      }
    }
  });

  test('a cancellation during a series edit is neither lost nor twinned', async () => {
    const batch = await addBatch(racing.root);
    const series = await addClass(racing.root, { batch, teacher: await racing.add('TEACHER') });
    await Promise.all([
      ok(editClass(racing.root, series, { slots: [slot('MONDAY', '15:00')] })),
      ...series.meetings.slice(1).map((meeting) => ok(actOn(racing.root, meeting, 'cancel'))),
    ]);
    const statuses = (await meetingsOf(racing.root, series)).map((meeting) => meeting.status);
    expect(statuses).toEqual(['SCHEDULED', 'CANCELLED', 'CANCELLED', 'CANCELLED']);
  });
});

test('the table itself refuses a double booking', async () => {
  const [first, second] = (await (await addFreeTeacher(school)).book()).meetings;
  const overlap = school.db
    .updateTable('meetings')
    .set({ startsAt: first.start, endsAt: first.end })
    .where('id', '=', second.id);
  await expect(overlap.execute()).rejects.toMatchObject({ constraint: 'meetings_teacher_is_free' });
});
