import { describe, expect, test } from 'vitest';
import { WEEKDAYS } from '../../../api/features/classes/class-shapes';
import { ok, type Json } from '../../support/client';
import { noPostgresServer } from '../../support/databases';
import { useSchool } from '../../support/school';
import {
  actOn,
  addBatch,
  addClass,
  addMeeting,
  addStaffedBatch,
  addSubject,
  classInput,
  editClass,
  meetingsOf,
  slot,
  startsOf,
} from '../../support/timetable';

const school = useSchool({ now: '2026-12-30T12:00:00Z' });

async function setUp(batchInput: Json = {}) {
  const teacher = await school.add('TEACHER');
  const batch = await addBatch(school.root, batchInput);
  return {
    teacher,
    batch,
    book: (details: Json = {}) => addClass(school.root, { batch, teacher, ...details }),
    attempt: (details: Json) =>
      school.root.post('/api/classes/add', classInput({ batch, teacher, ...details })),
  };
}

const on = (day: string, weekday: string, time: string, timeZone: string) => ({
  from: day,
  until: day,
  timeZone,
  slots: [slot(weekday, time)],
});
const edit = (series: Json, change: Json) => ok(editClass(school.root, series, change));
const meetings = (series: Json) => meetingsOf(school.root, series);

describe('booking a class', () => {
  test('a series keeps its hour through a clock change', async () => {
    const { book } = await setUp({ timeZone: 'Europe/Berlin' });
    const series = await book({ slots: [slot('SUNDAY', '10:00')], from: '2027-03-21', until: '2027-03-28' });
    expect(startsOf(series.meetings)).toEqual(['03-21 09:00', '03-28 08:00']);
  });

  test('the day on which clocks go back is generated once', async () => {
    const { book } = await setUp({ timeZone: 'Europe/Berlin' });
    const series = await book({
      slots: WEEKDAYS.map((day) => slot(day, '09:00')),
      from: '2027-10-29',
      until: '2027-11-01',
    });
    expect(startsOf(series.meetings)).toEqual(['10-29 07:00', '10-30 07:00', '10-31 08:00', '11-01 08:00']);
  });

  test('the last date is included, and GraphQL answers the whole class', async () => {
    const { batch, teacher } = await setUp();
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
    const { book, attempt } = await setUp();
    await book({ name: 'Algebra', ...on('2027-01-12', 'TUESDAY', '17:00', 'Asia/Dubai') });

    const refused = await attempt(on('2027-01-12', 'TUESDAY', '19:00', 'Asia/Kolkata'));
    expect(refused.status).toBe(409);
    expect(refused.body.message).toMatch(/already teaches Algebra .* on Tue 12-01-2027 13:00 to 14:00/);
    expect((await attempt(on('2027-01-12', 'TUESDAY', '19:30', 'Asia/Kolkata'))).status).toBe(200);
  });

  test('one clash refuses the whole series, until the other meeting is cancelled', async () => {
    const { batch, book, attempt } = await setUp();
    const other = await book(on('2027-01-18', 'MONDAY', '10:30', 'UTC'));

    expect((await attempt({})).status).toBe(409);
    expect(await ok(school.root.get(`/api/batches/classes?ids=${batch.id}`))).toHaveLength(1);

    await ok(actOn(school.root, other.meetings[0], 'cancel'));
    expect((await attempt({})).status).toBe(200);
  });

  test('slots that overlap each other across midnight are refused', async () => {
    const { attempt } = await setUp();
    const refused = await attempt({ slots: [slot('MONDAY', '23:30'), slot('TUESDAY', '00:15')] });
    expect(refused).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('would overlap') },
    });
  });

  test('bad input gets a message on its field, and saves nothing', async () => {
    const { batch, attempt } = await setUp({ startDate: '2027-01-01', endDate: '2029-06-30' });
    const archived = await addSubject(school.root);
    await ok(school.root.put('/api/academics/subjects', { id: archived.id, archived: true }));
    const wrong: [string, Json][] = [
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
    expect(dates.map((date: Json) => [date.teacherClash, date.studentClash])).toEqual([
      [null, null],
      [null, `${students[0].name} has Physics then.`],
      [null, null],
      [expect.stringContaining('already teaches Chess'), null],
    ]);
    expect((await addClass(coordinator, { batch, teacher, until: '2027-01-18' })).meetings).toHaveLength(3);
  });
});

describe('editing a series', () => {
  test('a cancelled Monday stays cancelled with no twin, and the others keep their ids', async () => {
    const series = await (await setUp()).book({ until: '2027-01-31' });
    await ok(actOn(school.root, series.meetings[1], 'cancel'));

    await edit(series, { slots: [slot('WEDNESDAY', '15:00', 45)] });

    const after = await meetings(series);
    expect(startsOf(after)).toEqual(['01-06 15:00', '01-11 10:00', '01-20 15:00', '01-27 15:00']);
    expect(after[1].status).toBe('CANCELLED');
    expect(after.map(({ id }) => id)).toEqual(series.meetings.map(({ id }: Json) => id));
  });

  test('a meeting that was moved to another week still fills the slot that it came from', async () => {
    const series = await (await setUp()).book();
    await ok(actOn(school.root, series.meetings[1], 'reschedule', { start: '2027-01-20T08:00:00Z' }));
    await edit(series, { slots: [slot('MONDAY', '11:00')] });
    expect(startsOf(await meetings(series))).toEqual([
      '01-04 11:00',
      '01-18 11:00',
      '01-20 08:00',
      '01-25 11:00',
    ]);
  });

  test('a meeting that has started stays, and is not held again later in its week', async () => {
    const series = await (await setUp()).book({ from: '2026-12-21', until: '2027-01-10' });
    await edit(series, { slots: [slot('FRIDAY', '10:00')], effectiveFrom: '2026-12-21' });
    expect(startsOf(await meetings(series))).toEqual(['12-21 10:00', '12-28 10:00', '01-08 10:00']);
  });

  test('a new teacher and new times each apply from their own day, and a new name to all', async () => {
    const { book, teacher } = await setUp();
    const successor = await school.add('TEACHER');
    const series = await book();

    await edit(series, { teacherId: successor.id, effectiveFrom: '2027-01-25' });
    await edit(series, {
      name: 'Geometry',
      slots: [slot('MONDAY', '10:00'), slot('THURSDAY', '09:00')],
      effectiveFrom: '2027-01-11',
    });

    const after = await meetings(series);
    expect(startsOf(after)).toEqual([
      '01-04 10:00',
      '01-11 10:00',
      '01-14 09:00',
      '01-18 10:00',
      '01-21 09:00',
      '01-25 10:00',
    ]);
    expect(after.map((meeting) => meeting.teacher.id)).toEqual([...Array(5).fill(teacher.id), successor.id]);
    expect(new Set(after.map((meeting) => meeting.name))).toEqual(new Set(['Geometry']));
    expect(after[0].version).toBe(2);
  });

  test('meetings may move into the time that their neighbours leave', async () => {
    const series = await (
      await setUp()
    ).book({ slots: [slot('MONDAY', '10:00'), slot('MONDAY', '11:00')], until: '2027-01-04' });
    await edit(series, { slots: [slot('MONDAY', '10:30'), slot('MONDAY', '11:30')] });
    expect(startsOf(await meetings(series))).toEqual(['01-04 10:30', '01-04 11:30']);
  });

  test('a new last day adds or removes meetings, but may not leave none', async () => {
    const series = await (await setUp()).book({ from: '2027-01-02', until: '2027-01-11' });
    await edit(series, { until: '2027-01-18' });
    expect(startsOf(await meetings(series))).toEqual(['01-04 10:00', '01-11 10:00', '01-18 10:00']);
    await edit(series, { until: '2027-01-10' });
    expect(startsOf(await meetings(series))).toEqual(['01-04 10:00']);
    expect((await editClass(school.root, series, { until: '2027-01-03' })).body.fields).toHaveProperty(
      'until',
    );
  });

  test('a clash undoes the whole edit, and its preview says so first', async () => {
    const { book } = await setUp();
    const series = await book();
    await book(on('2027-01-18', 'MONDAY', '12:00', 'UTC'));
    const change = { name: 'Never saved', slots: [slot('MONDAY', '12:00')], effectiveFrom: '2027-01-18' };

    expect(
      await ok(school.root.post('/api/classes/update/preview', { id: series.id, ...change })),
    ).toMatchObject([
      { change: 'CHANGED', previousStart: '2027-01-18T10:00:00.000Z', teacherClash: expect.any(String) },
      { change: 'CHANGED', start: '2027-01-25T12:00:00.000Z', teacherClash: null },
    ]);
    expect((await editClass(school.root, series, change)).status).toBe(409);
    expect(await meetings(series)).toEqual(series.meetings);
  });

  test('deleting removes a class that has not met, and archives one that has', async () => {
    const { book } = await setUp();
    const remove = ({ id }: Json) => ok(school.root.delete(`/api/classes/delete?id=${id}`));
    const unmet = await book();
    expect(await remove(unmet)).toMatchObject({ deleted: true });
    expect((await school.root.get(`/api/classes/get?id=${unmet.id}`)).status).toBe(404);

    const running = await book({ from: '2026-12-21' });
    expect(await remove(running)).toMatchObject({
      deleted: false,
      message: expect.stringContaining('archived'),
    });
    expect(startsOf(await meetings(running))).toEqual(['12-21 10:00', '12-28 10:00']);
    expect((await editClass(school.root, running, { until: '2027-03-01' })).status).toBe(409);
  });
});

describe('the calendar', () => {
  test('a meeting is in each range that it overlaps, and in none that it only touches', async () => {
    const { book, teacher } = await setUp();
    await book(on('2027-01-11', 'MONDAY', '19:30', 'America/New_York'));
    const countIn = async (from: string, to: string) =>
      (await teacher.graphql(`{ meetings(from: "${from}", to: "${to}") { id } }`)).meetings.length;

    expect(await countIn('2027-01-11T00:00:00-05:00', '2027-01-12T00:00:00-05:00')).toBe(1);
    expect(await countIn('2027-01-12T00:00:00-05:00', '2027-01-13T00:00:00-05:00')).toBe(0);
    expect(await countIn('2027-01-11T00:00:00+05:30', '2027-01-12T00:00:00+05:30')).toBe(0);
    expect(await countIn('2027-01-12T00:00:00+05:30', '2027-01-13T00:00:00+05:30')).toBe(1);
    expect(await countIn('2027-01-12T01:00:00Z', '2027-01-12T01:10:00Z')).toBe(1);
    expect(await countIn('2027-01-12T01:30:00Z', '2027-01-12T02:00:00Z')).toBe(0);
    expect(await countIn('2027-01-12T00:00:00Z', '2027-01-12T00:30:00Z')).toBe(0);
  });

  test('the timeframe path answers events in the spelling of the specification', async () => {
    const { book, teacher } = await setUp();
    const subject = await addSubject(school.root);
    const series = await book({ subjects: [subject], platform: 'GOOGLE_MEET', details: 'Bring a ruler' });
    await ok(
      actOn(teacher, series.meetings[0], 'reschedule', {
        start: '2027-01-04T13:00:00Z',
        reasonId: 'student-exam',
      }),
    );

    const day = 'startDateTime=2027-01-04T00:00:00Z&endDateTime=2027-01-04T23:59:59Z';
    expect(await ok(teacher.get(`/api/batches/schedules/timeframe?${day}`))).toMatchObject([
      {
        id: series.meetings[0].id,
        name: series.name,
        meetingDetails: 'Bring a ruler',
        startDateTime: '2027-01-04T13:00:00.000Z',
        endDateTime: '2027-01-04T14:00:00.000Z',
        subjects: [{ text: subject.name }],
        teacher: { text: teacher.name },
        meetingPlatform: { text: 'Google Meet' },
        reason: { reason: 'Exam or school event' },
      },
    ]);
  });

  test('filters by teacher, batch and subject', async () => {
    const [one, other] = [await setUp(), await setUp()];
    const subject = await addSubject(school.root);
    const when = on('2028-05-01', 'MONDAY', '10:00', 'UTC');
    const [first, second] = [await one.book({ ...when, subjects: [subject] }), await other.book(when)];
    const namesWith = async (filter: string) =>
      (
        await ok(
          school.root.get(
            `/api/meetings/calendar?from=2028-05-01T00:00:00Z&to=2028-05-02T00:00:00Z&${filter}`,
          ),
        )
      ).map((meeting: Json) => meeting.name);

    expect(await namesWith(`subjectId=${subject.id}`)).toEqual([first.name]);
    expect(await namesWith(`teacherId=${other.teacher.id}`)).toEqual([second.name]);
    expect(await namesWith(`batchId=${one.batch.id}`)).toEqual([first.name]);
    expect(await namesWith('mine=true')).toEqual([]);
  });

  test.each([
    ['backwards', '2027-01-02T00:00:00Z', '2027-01-01T00:00:00Z', 'endDateTime'],
    ['over 100 days', '2027-01-01T00:00:00Z', '2027-04-11T00:00:01Z', 'endDateTime'],
    ['without an offset', '2027-01-01T00:00:00', '2027-01-02T00:00:00Z', 'startDateTime'],
  ])('a range that is %s is refused on its field', async (_name, from, to, field) => {
    const { body } = await school.root.get(
      `/api/batches/schedules/timeframe?startDateTime=${from}&endDateTime=${to}`,
    );
    expect(Object.keys(body.fields)).toEqual([field]);
  });

  test('a coordinator sees whose hour moves at the next clock change', async () => {
    const coordinator = await school.add('COORDINATOR');
    const teacher = await school.add('TEACHER', { timeZone: 'Europe/London' });
    const inDubai = await school.add('STUDENT', { timeZone: 'Asia/Dubai' });
    const inNewYork = await school.add('STUDENT', { timeZone: 'America/New_York' });
    const batch = await addBatch(coordinator, {
      coordinators: [coordinator],
      students: [inDubai, inNewYork],
      timeZone: 'Europe/Berlin',
    });
    await addClass(coordinator, { batch, teacher, slots: [slot('MONDAY', '16:00')], until: '2027-06-30' });
    const changesWithin = async (days: number) =>
      (
        await coordinator.graphql(
          `{ clockChanges(withinDays: ${days}) { at people { id } timeBefore timeAfter meeting { start } } }`,
        )
      ).clockChanges;

    expect(await changesWithin(366)).toEqual([
      {
        at: '2027-03-14T07:00:00.000Z',
        people: [{ id: inNewYork.id }],
        timeBefore: '10:00',
        timeAfter: '11:00',
        meeting: { start: '2027-03-15T15:00:00.000Z' },
      },
      {
        at: '2027-03-28T01:00:00.000Z',
        people: [{ id: inDubai.id }],
        timeBefore: '19:00',
        timeAfter: '18:00',
        meeting: { start: '2027-03-29T14:00:00.000Z' },
      },
    ]);
    expect(await changesWithin(30)).toEqual([]);
  });
});

describe.skipIf(noPostgresServer)('on a PostgreSQL server', () => {
  const racing = useSchool({ engine: 'server', now: '2026-12-30T12:00:00Z' });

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
      for (const { body } of answers.filter(({ status }) => status === 409))
        expect(body.message).toContain(winner.name);
    }
  });

  test('a cancellation during a series edit is neither lost nor twinned', async () => {
    const batch = await addBatch(racing.root);
    const series = await addClass(racing.root, { batch, teacher: await racing.add('TEACHER') });
    await Promise.all([
      ok(editClass(racing.root, series, { slots: [slot('MONDAY', '15:00')] })),
      ...series.meetings.slice(1).map((meeting: Json) => ok(actOn(racing.root, meeting, 'cancel'))),
    ]);
    const statuses = (await meetingsOf(racing.root, series)).map((meeting) => meeting.status);
    expect(statuses).toEqual(['SCHEDULED', 'CANCELLED', 'CANCELLED', 'CANCELLED']);
  });
});

test('the table itself refuses a double booking', async () => {
  const [first, second] = (await (await setUp()).book()).meetings;
  const overlap = school.db
    .updateTable('meetings')
    .set({ startsAt: first.start, endsAt: first.end })
    .where('id', '=', second.id);
  await expect(overlap.execute()).rejects.toMatchObject({ constraint: 'meetings_teacher_is_free' });
});
