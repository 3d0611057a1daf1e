import { describe, expect, onTestFinished, test } from 'vitest';
import { ok, type Json } from '../../support/client';
import { useSchool, type Member } from '../../support/school';
import { saveDraft, submitSummary, summaryOf as readSummary } from '../../support/summaries';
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
  watchCalendar,
} from '../../support/timetable';
import { watchLive } from '../../support/watch';

const school = useSchool({ now: '2026-12-30T12:00:00Z' });

const LINK = 'https://meet.example.com/sample';

/** Mondays at 10:00: one meeting that is over, and four to come. */
async function setUp(details: Json = {}) {
  const staffed = await addStaffedBatch(school);
  const { coordinator, batch, teacher } = staffed;
  const series = await addClass(coordinator, {
    batch,
    teacher,
    from: '2026-12-28',
    joinLink: LINK,
    ...details,
  });
  const [past, next, later] = series.meetings;
  return { ...staffed, series, past, next, later };
}

async function mailsTo({ id }: Member, headline: string) {
  const mails = await school.db.selectFrom('mails').selectAll().where('userId', '=', id).execute();
  return mails.filter((mail) => mail.subject.startsWith(headline));
}

const summaryOf = ({ id }: Json) =>
  school.db.selectFrom('summaries').select('status').where('meetingId', '=', id).executeTakeFirst();
const idsOf = (meetings: Json[]) => meetings.map(({ id }) => id);

describe('moving and cancelling', () => {
  test('a moved meeting keeps its id, its length and its first start, and says why', async () => {
    const { teacher, next } = await setUp();
    const { meetingReschedule } = await teacher.graphql(
      `mutation ($id: ID!) {
        meetingReschedule(id: $id, start: "2027-01-05T17:00:00+04:00", reasonId: "teacher-leave", note: "Wedding") {
          id start end originalStart status reason { text party } note
        }
      }`,
      { id: next.id },
    );
    expect(meetingReschedule).toEqual({
      id: next.id,
      start: '2027-01-05T13:00:00.000Z',
      end: '2027-01-05T14:00:00.000Z',
      originalStart: next.start,
      status: 'RESCHEDULED',
      reason: { text: 'Planned leave', party: 'TEACHER' },
      note: 'Wedding',
    });
  });

  test('each needs a reason from the list, and Other needs a note', async () => {
    const { coordinator, next } = await setUp();
    for (const action of ['cancel', 'reschedule']) {
      const wrongFields = async (why: Json) =>
        Object.keys(
          (await actOn(coordinator, next, action, { start: '2027-01-05T10:00:00Z', ...why })).body.fields,
        );
      expect(await wrongFields({ reasonId: null })).toEqual(['reasonId']);
      expect(await wrongFields({ reasonId: 'bored' })).toEqual(['reasonId']);
      expect(await wrongFields({ reasonId: 'school-other', note: '  ' })).toEqual(['note']);
    }
  });

  test('a meeting may overlap its own old time, but not another, nor leave its batch', async () => {
    const { coordinator, next, later } = await setUp();
    const moveTo = async (start: string) => (await actOn(coordinator, next, 'reschedule', { start })).status;
    expect(await moveTo('2027-01-04T10:30:00Z')).toBe(200);
    expect(await moveTo(later.start)).toBe(409);
    expect(await moveTo('2019-12-31T10:00:00Z')).toBe(400);
  });

  test('a teacher cannot touch a meeting that has started or move one into the past, and a coordinator can', async () => {
    const { coordinator, teacher, past, next } = await setUp();
    expect(
      (await ok(teacher.get(`/api/meetings?ids=${past.id},${next.id}`))).map(
        (meeting: Json) => meeting.canMove,
      ),
    ).toEqual([false, true]);
    expect((await actOn(teacher, past, 'cancel')).status).toBe(403);
    expect((await actOn(teacher, past, 'reschedule', { start: '2027-01-06T10:00:00Z' })).status).toBe(403);
    expect((await actOn(teacher, next, 'reschedule', { start: '2026-12-29T10:00:00Z' })).status).toBe(400);

    await ok(actOn(coordinator, past, 'reschedule', { start: '2027-01-06T10:00:00Z' }));
    await ok(actOn(coordinator, next, 'reschedule', { start: '2026-12-29T10:00:00Z' }));
    expect([await summaryOf(past), await summaryOf(next)]).toEqual([undefined, { status: 'PENDING' }]);
  });

  test('a teacher cannot lengthen the time that their pay is checked against, and a coordinator can', async () => {
    const { coordinator, teacher, next } = await setUp();
    const longer = { start: next.start, minutes: 480 };
    expect(Object.keys((await actOn(teacher, next, 'reschedule', longer)).body.fields)).toEqual(['minutes']);
    await ok(actOn(teacher, next, 'reschedule', { start: '2027-01-06T10:00:00Z', minutes: 60 }));
    await ok(actOn(coordinator, next, 'reschedule', longer));
  });

  test('a holiday leaves alone a meeting whose teacher has begun its summary', async () => {
    const { coordinator, teacher, past } = await setUp();
    await saveDraft(teacher, await readSummary(teacher, past), { covered: 'Taught all the same' });
    const days = { from: '2026-12-28', until: '2027-01-04' };
    expect(await ok(coordinator.post('/api/meetings/holiday', days))).toEqual({ meetings: 1, batches: 1 });
    expect((await readSummary(teacher, past)).covered).toBe('Taught all the same');
  });

  test('nothing changes a meeting once its summary is submitted', async () => {
    const { coordinator, teacher, past } = await setUp();
    await submitSummary(teacher, past);

    const body = { start: '2027-01-06T10:00:00Z', teacherId: (await school.add('TEACHER')).id };
    for (const action of ['cancel', 'reschedule', 'cover', 'teacher-no-show']) {
      expect((await actOn(coordinator, past, action, body)).status, action).toBe(409);
    }
    expect(await ok(coordinator.get(`/api/meetings/${past.id}`))).toMatchObject({
      status: 'COMPLETED',
      canMove: false,
    });
  });

  test('restoring brings back the status and reason from before, if the teacher is still free', async () => {
    const { coordinator, teacher, batch, next } = await setUp();
    const start = '2027-01-05T10:00:00Z';
    await ok(actOn(coordinator, next, 'reschedule', { start, reasonId: 'student-travel' }));
    expect(await ok(actOn(coordinator, next, 'cancel'))).toMatchObject({
      status: 'CANCELLED',
      joinLink: null,
    });
    expect((await actOn(coordinator, next, 'cancel')).status).toBe(409);

    const usurper = await addMeeting(coordinator, { batch, teacher, start });
    expect((await actOn(coordinator, next, 'restore')).status).toBe(409);
    await ok(actOn(coordinator, usurper, 'cancel'));
    expect(await ok(actOn(coordinator, next, 'restore'))).toMatchObject({
      status: 'RESCHEDULED',
      reason: { text: 'Travel' },
      joinLink: LINK,
    });
  });

  test('a locked period takes no new meeting, and keeps those that it has', async () => {
    const { coordinator, teacher, batch, series, past, next } = await setUp();
    const lockThrough = (day: string | null) =>
      school.db.updateTable('school').set({ lockedThrough: day }).execute();
    await lockThrough('2026-12-28');
    onTestFinished(async () => void (await lockThrough(null)));
    const [enrolment] = await ok(coordinator.get(`/api/batches/enrolments?ids=${batch.id}`));

    const refused = [
      await actOn(coordinator, past, 'cancel'),
      await actOn(coordinator, next, 'reschedule', { start: '2026-12-27T10:00:00Z' }),
      await coordinator.post(
        '/api/classes/add',
        classInput({ batch, teacher, from: '2026-12-14', until: '2026-12-14' }),
      ),
      await editClass(coordinator, series, { subjectIds: [(await addSubject(school.root)).id] }),
      await coordinator.put(`/api/enrolments/${enrolment.id}`, { until: '2026-12-27' }),
    ];
    for (const { body } of refused)
      expect(body).toMatchObject({ code: 'CONFLICT', message: expect.stringContaining('locked') });
    await ok(coordinator.put(`/api/enrolments/${enrolment.id}`, { until: '2026-12-28' }));
    await ok(editClass(coordinator, series, { name: 'Renamed', slots: [slot('MONDAY', '11:00')] }));
  });
});

describe('cover, no-shows, make-ups and holidays', () => {
  test('the free teachers leave out the busy, and start with those who teach the subject', async () => {
    const subject = await addSubject(school.root);
    const { coordinator, teacher, next } = await setUp({ subjects: [subject] });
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
    const ids = idsOf(free.map((candidate: Json) => candidate.teacher));
    expect([ids.includes(busy.id), ids.includes(teacher.id)]).toEqual([false, false]);
    expect((await actOn(coordinator, next, 'cover', { teacherId: busy.id })).status).toBe(409);
  });

  test('a substitute sees that meeting and its students, and nothing else of the batch', async () => {
    const { coordinator, students, batch, next, later } = await setUp();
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
      (people: Json[]) =>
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
    const { coordinator, teacher, series, next } = await setUp();
    const uncovered = async () => startsOf((await ok(coordinator.get('/api/meetings/needing-cover'))).nodes);
    expect(await uncovered()).toEqual([]);

    await school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id: teacher.id });
    await ok(actOn(coordinator, next, 'cover', { teacherId: (await school.add('TEACHER')).id }));
    expect(await uncovered()).toEqual(['01-11 10:00', '01-18 10:00', '01-25 10:00']);

    await ok(editClass(coordinator, series, { teacherId: (await school.add('TEACHER')).id }));
    expect(await uncovered()).toEqual([]);
  });

  test("a teacher's no-show takes away the summary, and undoing it brings one back", async () => {
    const { coordinator, past, next } = await setUp();
    expect((await actOn(coordinator, next, 'teacher-no-show')).status).toBe(409);
    expect(await ok(actOn(coordinator, past, 'teacher-no-show'))).toMatchObject({
      status: 'TEACHER_NO_SHOW',
    });
    expect(await summaryOf(past)).toBeUndefined();
    await ok(actOn(coordinator, past, 'restore'));
    expect(await summaryOf(past)).toEqual({ status: 'PENDING' });
  });

  test('a missed meeting has one make-up at a time, which a series edit leaves alone', async () => {
    const { coordinator, series, next } = await setUp();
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

  test("a holiday cancels the chosen batches' meetings on their own dates, with one mail each", async () => {
    const { coordinator, teacher, students, batch, series } = await setUp();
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

    const cancelledOf = async (given: Json) =>
      startsOf(
        (await meetingsOf(coordinator, given)).filter((meeting) => meeting.reason?.text === 'Holiday'),
      );
    expect([await cancelledOf(series), await cancelledOf(early), await cancelledOf(untouched)]).toEqual([
      ['01-11 10:00'],
      ['01-10 21:00'],
      [],
    ]);
    expect(await mailsTo(teacher, 'Cancelled')).toMatchObject([{ subject: 'Cancelled: 2 classes' }]);
    expect(await mailsTo(students[0], 'Cancelled')).toMatchObject([
      { body: expect.stringContaining('Early bird') },
    ]);
    expect(await mailsTo(students[1], 'Cancelled')).toMatchObject([
      { body: expect.not.stringContaining('Early bird') },
    ]);

    const everyOwnBatch = { from: '2027-01-11', until: '2027-01-11' };
    expect(await ok(coordinator.post('/api/meetings/holiday', everyOwnBatch))).toEqual({
      meetings: 1,
      batches: 1,
    });
  });
});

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
    expect(await mailsTo(teacher, 'New class')).toMatchObject([
      { body: expect.stringContaining('Tue 12-01-2027 13:00') },
    ]);

    const note = '<b>Sorry</b> & see you';
    await ok(actOn(teacher, meetings[0], 'reschedule', { start: '2027-01-13T02:00:00Z', note }));

    const [mail] = await mailsTo(student, 'Moved');
    for (const words of ['America/New_York', 'Tue 12-01-2027 21:00', 'Moved from Tue 12-01-2027 08:00', note])
      expect(mail!.body).toContain(words);
    expect(await mailsTo(coordinator, 'Moved')).toMatchObject([
      { body: expect.stringContaining('Wed 13-01-2027 07:30') },
    ]);
    expect(await mailsTo(teacher, 'Moved')).toEqual([]);
  });

  test('correcting a meeting that is over mails nobody', async () => {
    const { coordinator, students, past } = await setUp();
    await ok(actOn(coordinator, past, 'cancel'));
    expect(await mailsTo(students[0], 'Cancelled')).toEqual([]);
  });

  test('a change reaches those who see the meeting, with its old and new times, and nobody else', async () => {
    const { coordinator, students, next } = await setUp();
    const other = await setUp();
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
    const { coordinator, teacher, next } = await setUp();
    const substitute = await school.add('TEACHER');
    const [losing, gaining] = [await watchCalendar(teacher), await watchCalendar(substitute)];
    const summaries = await watchLive(teacher, 'subscription { summaryEvents { __typename } }');

    await ok(actOn(coordinator, next, 'cover', { teacherId: substitute.id }));

    expect(await losing.next('MeetingsChanged')).toMatchObject({ removedIds: [next.id], changedIds: [] });
    expect(await gaining.next('MeetingsChanged')).toMatchObject({ addedIds: [next.id], changedIds: [] });
    await summaries.next('Reset');
  });

  test('a student who joins later hears only of the meetings that are theirs', async () => {
    const { coordinator, batch, series } = await setUp();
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
