import { beforeAll, describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import {
  approveSummary,
  openSummaries,
  rejectSummary,
  saveDraft,
  seen,
  submitSummary,
  summaryInput,
  summaryOf,
  watchSummaries,
} from '../../support/summaries';
import { addClass, addSubject } from '../../support/timetable';
import { addClassroom, HOUR, NOW, type Classroom } from './classroom';

const school = useSchool({ now: NOW });
let room: Classroom;

beforeAll(async () => {
  room = await addClassroom(school);
});

const CANCEL = 'mutation ($id: ID!) { meetingCancel(id: $id, reasonId: "school-holiday") { status } }';
const RESCHEDULE =
  'mutation ($id: ID!, $start: DateTime!) { meetingReschedule(id: $id, start: $start, reasonId: "school-holiday") { id } }';

describe('submitting', () => {
  test('completes the meeting, or marks a no-show where nobody came', async () => {
    const [one, other] = room.students;
    const meeting = await room.meeting();

    const empty = await submitSummary(room.teacher, meeting, {
      minutes: 0,
      presences: { [one.id]: 'ABSENT', [other.id]: 'EXCUSED' },
    });
    expect(empty.meeting.status).toBe('STUDENT_NO_SHOW');

    await rejectSummary(school.root, empty);
    const corrected = await submitSummary(room.teacher, meeting, {
      presences: { [one.id]: 'ABSENT', [other.id]: 'LATE' },
    });
    expect(corrected.meeting.status).toBe('COMPLETED');
  });

  test.each<[string, string, (input: ReturnType<typeof summaryInput>) => object]>([
    ['no text', 'covered', () => ({ covered: ' \n\t' })],
    ['too much text', 'homework', () => ({ homework: 'x'.repeat(4001) })],
    ['negative minutes', 'minutes', () => ({ minutes: -1 })],
    ['more than eight hours', 'minutes', () => ({ minutes: 481 })],
    ['no minutes though students came', 'minutes', () => ({ minutes: 0 })],
    ['a student left out', 'attendance', ({ attendance }) => ({ attendance: attendance.slice(1) })],
    ['a student twice', 'attendance', ({ attendance }) => ({ attendance: [...attendance, attendance[0]] })],
    [
      'a stranger',
      'attendance',
      ({ attendance }) => ({ attendance: [...attendance, { studentId: school.root.id, presence: 'LATE' }] }),
    ],
    [
      'an unknown chapter',
      'chapters',
      () => ({ chapters: [{ chapterId: crypto.randomUUID(), finished: true }] }),
    ],
  ])('with %s names the field and keeps the draft', async (_fault, field, spoil) => {
    const meeting = await room.meeting();
    const draft = await saveDraft(room.teacher, await summaryOf(room.teacher, meeting), { covered: 'Kept' });
    const input = summaryInput(draft);

    const { status, body } = await room.teacher.post('/api/classes/teacher/submit', {
      ...seen(draft),
      ...input,
      ...spoil(input),
    });

    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
    expect(await summaryOf(room.teacher, meeting)).toMatchObject({
      ...seen(draft),
      status: 'DRAFT',
      covered: 'Kept',
    });
  });

  test('keeps what is left out, and clears what is blank', async () => {
    const meeting = await room.meeting();
    await saveDraft(room.teacher, await summaryOf(room.teacher, meeting), {
      homework: '<b>Page 4</b>',
      staffNote: 'Noisy',
    });

    expect(await submitSummary(room.teacher, meeting, { staffNote: ' ' })).toMatchObject({
      homework: '<b>Page 4</b>',
      staffNote: null,
    });
  });

  test('takes the students of the day, and keeps one who leaves later', async () => {
    const { teacher, batch, students, meeting } = await addClassroom(school);
    const before = await submitSummary(teacher, await meeting({ start: '2027-02-10T10:00Z' }));
    const { batch: found } = await school.root.graphql(
      'query ($id: ID!) { batch(id: $id) { enrolments { id student { id } } } }',
      batch,
    );
    const leaving = found.enrolments.find(({ student }) => student.id === students[0].id);
    await school.root.graphql(
      'mutation ($id: ID!) { enrolmentUpdate(id: $id, input: { until: "2027-02-10" }) { id } }',
      leaving,
    );

    const after = await summaryOf(teacher, await meeting({ start: '2027-02-11T10:00Z' }));

    expect(after.attendance).toMatchObject([{ student: { id: students[1].id }, presence: null }]);
    expect((await summaryOf(teacher, before.meeting)).attendance).toHaveLength(2);
  });
});

describe('the briefing', () => {
  const BRIEFING = `query ($id: ID!) {
    meeting(id: $id) { briefing { previous { covered homework teacher { id } } syllabus { progress chapter { id title } } } }
  }`;

  test('gives a substitute the previous summary and the next chapters, and nothing more', async () => {
    const { teacher, batch, students } = await addClassroom(school);
    const substitute = await school.add('TEACHER');
    const subject = await addSubject(school.root, {
      chapters: ['One', 'Two', 'Three'].map((title) => ({ title })),
    });
    const { meetings } = await addClass(school.root, { batch, teacher, subjects: [subject] });
    const [first, drafted, covered] = meetings;
    const briefingOf = async (reader: typeof teacher) =>
      (await reader.graphql(BRIEFING, covered)).meeting.briefing;
    const [one, two, three] = (await briefingOf(teacher)).syllabus.map(({ chapter }) => chapter.id);

    await submitSummary(teacher, first, {
      covered: 'Halves',
      homework: 'Quarters',
      chapters: [
        { chapterId: one, finished: true },
        { chapterId: two, finished: false },
      ],
    });
    await saveDraft(teacher, await summaryOf(teacher, drafted), {
      covered: 'Unfinished',
      chapters: [{ chapterId: three, finished: true }],
    });
    await school.root.graphql(
      'mutation ($id: ID!, $teacherId: ID!) { meetingAssignTeacher(id: $id, teacherId: $teacherId) { id } }',
      { id: covered.id, teacherId: substitute.id },
    );

    const { previous, syllabus } = await briefingOf(substitute);
    expect(previous).toEqual({ covered: 'Halves', homework: 'Quarters', teacher: { id: teacher.id } });
    expect(syllabus.map(({ progress }) => progress)).toEqual(['FINISHED', 'STARTED', 'NOT_STARTED']);
    expect(await summaryOf(substitute, first)).toBeUndefined();
    expect(await summaryOf(teacher, covered)).toBeUndefined();
    expect(await briefingOf(students[0])).toBeNull();
    expect((await submitSummary(substitute, covered)).status).toBe('SUBMITTED');
  });

  test("an archived chapter may stay but not be added, and another subject's is refused", async () => {
    const subject = await addSubject(school.root, { chapters: [{ title: 'Old' }] });
    const foreign = await addSubject(school.root, { chapters: [{ title: 'Foreign' }] });
    const chapterOf = async ({ id }: HasId) =>
      (await school.root.graphql('query ($id: ID!) { subject(id: $id) { chapters { id } } }', { id })).subject
        .chapters[0];
    const taught = ({ id }: HasId) => ({ chapters: [{ chapterId: id, finished: true }] });
    const old = await chapterOf(subject);
    const [holding, fresh] = [
      await room.meeting({ subjects: [subject] }),
      await room.meeting({ subjects: [subject] }),
    ];
    await saveDraft(room.teacher, await summaryOf(room.teacher, holding), taught(old));
    await school.root.graphql(
      'mutation ($id: ID!) { chapterUpdate(id: $id, input: { archived: true }) { id } }',
      old,
    );

    expect((await submitSummary(room.teacher, holding, taught(old))).chapters).toMatchObject([
      { chapter: { title: 'Old' } },
    ]);
    await expect(submitSummary(room.teacher, fresh, taught(old))).rejects.toThrow('current chapters');
    await expect(submitSummary(room.teacher, fresh, taught(await chapterOf(foreign)))).rejects.toThrow(
      'current chapters',
    );
  });
});

describe('following the meeting', () => {
  test('cancelling withdraws an unsubmitted summary from open screens', async () => {
    const meeting = await room.meeting();
    const draft = await saveDraft(room.teacher, await summaryOf(room.teacher, meeting));
    const stream = await watchSummaries(room.teacher);

    await room.coordinator.graphql(CANCEL, meeting);

    expect(await stream.next('SummaryWithdrawn')).toMatchObject({
      summaryId: draft.id,
      meetingId: meeting.id,
    });
    expect(await summaryOf(school.root, meeting)).toBeUndefined();
  });

  test('a submitted summary holds its meeting in place until it is rejected, and its history outlives it', async () => {
    const meeting = await room.meeting();
    const summary = await submitSummary(room.teacher, meeting);
    await expect(room.coordinator.graphql(CANCEL, meeting)).rejects.toMatchObject({ code: 'CONFLICT' });
    await expect(
      room.coordinator.graphql(RESCHEDULE, { ...meeting, start: '2027-06-01T10:00:00Z' }),
    ).rejects.toMatchObject({ code: 'CONFLICT' });

    await rejectSummary(school.root, summary, 'It never took place');
    await room.coordinator.graphql(CANCEL, meeting);
    await room.coordinator.graphql('mutation ($id: ID!) { meetingRestore(id: $id) { id } }', meeting);

    const reopened = await summaryOf(room.teacher, meeting);
    expect(reopened).toMatchObject({ status: 'PENDING', covered: null, feedback: null });
    expect(reopened.history.map(({ to }) => to)).toEqual(['PENDING', 'SUBMITTED', 'REJECTED', 'PENDING']);
  });

  test('moving a started meeting into the future withdraws its summary', async () => {
    const meeting = await room.meeting();

    await room.coordinator.graphql(RESCHEDULE, { ...meeting, start: '2027-07-01T10:00:00Z' });

    expect(await summaryOf(school.root, meeting)).toBeUndefined();
  });
});

describe('as the clock moves', () => {
  test('a summary opens once at the start, is overdue a day after the end, and is then late', async () => {
    const start = Date.parse('2027-03-02T10:00:00Z');
    const meeting = await room.meeting({ start });
    await school.api.runJob('open-summaries');
    expect(await summaryOf(room.teacher, meeting)).toBeUndefined();
    const stream = await watchSummaries(room.coordinator);

    await school.travelTo(start);
    await school.api.runJob('open-summaries');
    await openSummaries(school);

    expect(await stream.next('SummaryStatusChanged')).toMatchObject({
      meetingId: meeting.id,
      status: 'PENDING',
      version: 1,
      by: null,
    });
    expect((await summaryOf(room.teacher, meeting)).history).toHaveLength(1);

    await school.travelTo(start + 25 * HOUR - 60_000);
    expect(await summaryOf(room.teacher, meeting)).toMatchObject({
      overdue: false,
      dueAt: '2027-03-03T11:00:00.000Z',
    });
    await school.travelTo(start + 25 * HOUR);
    expect((await summaryOf(room.teacher, meeting)).overdue).toBe(true);
    expect(await submitSummary(room.teacher, meeting)).toMatchObject({
      overdue: false,
      flags: ['SUBMITTED_LATE'],
    });
  });

  test('answering a rejection days later is not late', async () => {
    const meeting = await room.meeting({ start: school.now().getTime() - 2 * HOUR });
    await rejectSummary(school.root, await submitSummary(room.teacher, meeting));

    await school.travelTo(school.now().getTime() + 72 * HOUR);

    expect((await approveSummary(school.root, await submitSummary(room.teacher, meeting))).flags).toEqual([]);
  });

  test('a server that was down for a week catches up as it starts, but not on a cancelled meeting', async () => {
    const now = school.now().getTime();
    const [missed, cancelled] = [
      await room.meeting({ start: now + HOUR }),
      await room.meeting({ start: now + 3 * HOUR }),
    ];
    await room.coordinator.graphql(CANCEL, cancelled);

    await school.travelTo(now + 7 * 24 * HOUR);
    await school.restart();

    await expect.poll(() => summaryOf(room.teacher, missed)).toMatchObject({ status: 'PENDING' });
    expect(await ok(room.teacher.get(`/api/classes/summaries/get?meetingIds=${cancelled.id}`))).toEqual([]);
  });
});
