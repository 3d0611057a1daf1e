import { describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import { useSchool } from '../../support/school';
import { actOn, addBatch, addClass, BEFORE_SAMPLE_CLASS, addSubject, slot } from '../../support/timetable';
import { addFreeTeacher, on } from './free-teacher';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

describe('the calendar', () => {
  test('a meeting is in each range that it overlaps, and in none that it only touches', async () => {
    const { book, teacher } = await addFreeTeacher(school);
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

  test('the timeframe path answers events in the spelling of existing calendar clients', async () => {
    const { book, teacher } = await addFreeTeacher(school);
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
    const [one, other] = [await addFreeTeacher(school), await addFreeTeacher(school)];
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
      ).map((meeting) => meeting.name);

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
