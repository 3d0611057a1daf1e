import { describe, expect, test } from 'vitest';
import { addHoliday } from '../../support/availability';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import {
  actOn,
  addBatch,
  addClass,
  addMeeting,
  BEFORE_SAMPLE_CLASS,
  addSubject,
  editClass,
  meetingsOf,
  slot,
  startsOf,
} from '../../support/timetable';
import { addRunningClass, LINK, mailsTo } from './running-class';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

const summaryOf = ({ id }: HasId) =>
  school.db.selectFrom('summaries').select('status').where('meetingId', '=', id).executeTakeFirst();
const idsOf = (meetings: HasId[]) => meetings.map(({ id }) => id);

describe('cover, no-shows, make-ups and holidays', () => {
  test('the free teachers leave out the busy, and start with those who teach the subject', async () => {
    const subject = await addSubject(school.root);
    const { coordinator, teacher, next } = await addRunningClass(school, { subjects: [subject] });
    const [busy, expert] = [await school.add('TEACHER'), await school.add('TEACHER')];
    const batch = await addBatch(school.root);
    await addMeeting(school.root, { batch, teacher: busy, start: '2027-01-04T10:45Z' });
    await addMeeting(school.root, {
      batch,
      teacher: expert,
      subjects: [subject],
      start: '2027-01-04T11:00Z',
    });

    const free = await ok(coordinator.get(`/api/meetings/${next.id}/free-teachers`));
    expect(free[0]).toMatchObject({ teacher: { id: expert.id }, teachesSubject: true });
    const ids = idsOf(free.map((candidate) => candidate.teacher));
    expect([ids.includes(busy.id), ids.includes(teacher.id)]).toEqual([false, false]);
    expect((await actOn(coordinator, next, 'cover', { teacherId: busy.id })).status).toBe(409);
  });

  test('a substitute sees that meeting and its students, and nothing else of the batch', async () => {
    const { coordinator, students, batch, next, later } = await addRunningClass(school);
    const [substitute, newcomer] = [await school.add('TEACHER'), await school.add('STUDENT')];
    await ok(
      coordinator.post(`/api/batches/${batch.id}/enrolments`, {
        studentIds: [newcomer.id],
        from: '2027-01-10',
      }),
    );
    await ok(actOn(coordinator, next, 'cover', { teacherId: substitute.id }));

    const seen = await substitute.graphql(`{
      meetings(from: "2026-12-01T00:00:00Z", to: "2027-02-01T00:00:00Z") {
        id substitute joinLink class { id } students { id } batch { students { id } classes { id } enrolments { id } }
      }
      batches { totalCount }
      meeting(id: "${later.id}") { id }
    }`);
    const itsStudents = expect.toSatisfy(
      (people: HasId[]) =>
        idsOf(people).sort().join() ===
        idsOf([...students])
          .sort()
          .join(),
    );
    expect(seen).toEqual({
      meetings: [
        {
          id: next.id,
          substitute: true,
          joinLink: LINK,
          class: null,
          students: itsStudents,
          batch: { students: itsStudents, classes: [], enrolments: [] },
        },
      ],
      batches: { totalCount: 0 },
      meeting: null,
    });
  });

  test("a deactivated teacher's upcoming meetings need cover until someone has them", async () => {
    const { coordinator, teacher, series, next } = await addRunningClass(school);
    const uncovered = async () => startsOf((await ok(coordinator.get('/api/meetings/needing-cover'))).nodes);
    expect(await uncovered()).toEqual([]);

    await school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id: teacher.id });
    await ok(actOn(coordinator, next, 'cover', { teacherId: (await school.add('TEACHER')).id }));
    expect(await uncovered()).toEqual(['01-11 10:00', '01-18 10:00', '01-25 10:00']);

    await ok(editClass(coordinator, series, { teacherId: (await school.add('TEACHER')).id }));
    expect(await uncovered()).toEqual([]);
  });

  test("a teacher's no-show takes away the summary, and undoing it brings one back", async () => {
    const { coordinator, past, next } = await addRunningClass(school);
    expect((await actOn(coordinator, next, 'teacher-no-show')).status).toBe(409);
    expect(await ok(actOn(coordinator, past, 'teacher-no-show'))).toMatchObject({
      status: 'TEACHER_NO_SHOW',
    });
    expect(await summaryOf(past)).toBeUndefined();
    await ok(actOn(coordinator, past, 'restore'));
    expect(await summaryOf(past)).toEqual({ status: 'PENDING' });
  });

  test('a missed meeting has one make-up at a time, which a series edit leaves alone', async () => {
    const { coordinator, series, next } = await addRunningClass(school);
    const book = (start: string) => actOn(coordinator, next, 'make-up', { start });
    const owed = async () =>
      idsOf((await ok(coordinator.get('/api/services/cancelled-meetings?madeUp=false'))).nodes);
    expect((await book('2027-01-13T10:00:00Z')).status).toBe(409);

    await ok(actOn(coordinator, next, 'cancel'));
    expect(await owed()).toEqual([next.id]);
    const makeUp = await ok(book('2027-01-13T10:00:00Z'));
    expect(makeUp).toMatchObject({ makesUpForId: next.id, classId: series.id });
    expect(await owed()).toEqual([]);
    expect((await book('2027-01-14T10:00:00Z')).status).toBe(409);
    expect((await actOn(coordinator, next, 'restore')).status).toBe(409);

    await ok(editClass(coordinator, series, { slots: [slot('MONDAY', '09:00')], until: '2027-01-17' }));
    expect(startsOf(await meetingsOf(coordinator, series))).toEqual([
      '12-28 10:00',
      '01-04 10:00',
      '01-11 09:00',
      '01-13 10:00',
    ]);

    await ok(actOn(coordinator, makeUp, 'cancel'));
    await ok(actOn(coordinator, next, 'restore'));
    expect((await actOn(coordinator, makeUp, 'restore')).status).toBe(409);
  });

  test('a lesson is given only once, however many of its make-ups are cancelled', async () => {
    const { coordinator, next } = await addRunningClass(school);
    const makeUp = (meeting: HasId, day: string) =>
      actOn(coordinator, meeting, 'make-up', { start: `${day}T10:00:00Z` });
    await ok(actOn(coordinator, next, 'cancel'));
    const first = await ok(makeUp(next, '2027-01-05'));
    await ok(actOn(coordinator, first, 'cancel'));

    const second = await ok(makeUp(first, '2027-01-06'));
    expect((await makeUp(next, '2027-01-07')).body.message).toContain('already has a make-up');
    expect((await actOn(coordinator, next, 'restore')).body.message).toContain('has a make-up');
    await ok(actOn(coordinator, second, 'cancel'));

    const third = await ok(makeUp(next, '2027-01-07'));
    expect((await makeUp(first, '2027-01-08')).body.message).toContain('Another make-up');
    expect((await actOn(coordinator, second, 'restore')).body.message).toContain('Another make-up');
    await ok(actOn(coordinator, third, 'cancel'));

    await ok(actOn(coordinator, next, 'restore'));
    expect((await makeUp(first, '2027-01-08')).body.message).toContain('no longer cancelled');
  });

  test('a missed meeting has a new version whenever its make-up comes or goes', async () => {
    const { coordinator, series, past } = await addRunningClass(school);
    const versionOfMissed = async () => (await meetingsOf(coordinator, series))[0].version;
    await ok(actOn(coordinator, past, 'cancel'));
    await ok(actOn(coordinator, past, 'make-up', { start: '2027-01-13T10:00:00Z' }));
    const version = await versionOfMissed();

    const holiday = await addHoliday(coordinator, { until: '2027-01-13' });
    expect(await versionOfMissed()).toBe(version + 1);
    await ok(coordinator.delete(`/api/holidays/${holiday.id}?restore=true`));
    expect(await versionOfMissed()).toBe(version + 2);
    await ok(coordinator.delete(`/api/classes/delete?id=${series.id}`));
    expect(await versionOfMissed()).toBe(version + 3);
  });

  test('a teacher knows the subject and the batch of a class that they are to hand over', async () => {
    const subjects = [await addSubject(school.root)];
    const { coordinator, teacher, batch, series } = await addRunningClass(school, { subjects });
    const [successor, other] = [await school.add('TEACHER'), await school.add('TEACHER')];
    await ok(editClass(coordinator, series, { teacherId: successor.id, effectiveFrom: '2027-01-25' }));
    const meeting = await addMeeting(coordinator, {
      batch,
      teacher: other,
      subjects,
      start: '2027-01-05T10:00Z',
    });

    const free = await ok(coordinator.get(`/api/meetings/${meeting.id}/free-teachers`));
    const candidate = free.find((one) => one.teacher.id === teacher.id);
    expect(candidate).toMatchObject({ teachesSubject: true, teachesBatch: true });
  });

  test('a teacher who did not come that day may be away, though no reason was given', async () => {
    const { coordinator, teacher, batch, past } = await addRunningClass(school);
    await ok(actOn(coordinator, past, 'teacher-no-show'));
    const other = await school.add('TEACHER');
    const meeting = await addMeeting(coordinator, { batch, teacher: other, start: past.end });

    const free = await ok(coordinator.get(`/api/meetings/${meeting.id}/free-teachers`));
    expect(free.find((one) => one.teacher.id === teacher.id)?.absence).toContain('did not come');
  });

  test("a holiday cancels the chosen batches' meetings on their own dates, with one mail each", async () => {
    const { coordinator, teacher, students, batch, series } = await addRunningClass(school);
    const sydney = await addBatch(coordinator, {
      coordinators: [coordinator],
      students: [students[0]],
      timeZone: 'Australia/Sydney',
    });
    const spared = await addBatch(coordinator, { coordinators: [coordinator] });
    const early = await addClass(coordinator, {
      batch: sydney,
      teacher,
      name: 'Early bird',
      slots: [slot('MONDAY', '08:00')],
    });
    const untouched = await addClass(coordinator, {
      batch: spared,
      teacher,
      slots: [slot('MONDAY', '15:00')],
    });
    const holiday = { from: '2027-01-11', until: '2027-01-11', batchIds: [batch.id, sydney.id] };

    expect(await ok(coordinator.post('/api/meetings/holiday/preview', holiday))).toEqual({
      meetings: 2,
      batches: 2,
    });
    expect(await ok(coordinator.post('/api/meetings/holiday', holiday))).toEqual({ meetings: 2, batches: 2 });

    const cancelledOf = async (given: HasId) =>
      startsOf(
        (await meetingsOf(coordinator, given)).filter((meeting) => meeting.reason?.text === 'Holiday'),
      );
    expect([await cancelledOf(series), await cancelledOf(early), await cancelledOf(untouched)]).toEqual([
      ['01-11 10:00'],
      ['01-10 21:00'],
      [],
    ]);
    expect(await mailsTo(school, teacher, 'Cancelled')).toMatchObject([{ subject: 'Cancelled: 2 classes' }]);
    expect(await mailsTo(school, students[0], 'Cancelled')).toMatchObject([
      { body: expect.stringContaining('Early bird') },
    ]);
    expect(await mailsTo(school, students[1], 'Cancelled')).toMatchObject([
      { body: expect.not.stringContaining('Early bird') },
    ]);

    const everyOwnBatch = { from: '2027-01-11', until: '2027-01-11' };
    expect(await ok(coordinator.post('/api/meetings/holiday', everyOwnBatch))).toEqual({
      meetings: 1,
      batches: 1,
    });
  });
});
