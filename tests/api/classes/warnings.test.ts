import { describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import {
  actOn,
  addBatch,
  addClass,
  addMeeting,
  addSubject,
  BEFORE_SAMPLE_CLASS,
  classInput,
  editClass,
  slot,
} from '../../support/timetable';
import { addRunningClass } from './running-class';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

async function warningsOf({ id }: HasId, start: string, makeUp = false) {
  const { meetingPreview } = await school.root.graphql(
    `{ meetingPreview(id: "${id}", start: "${start}", makeUp: ${makeUp}) { warnings { kind message blocks } } }`,
  );
  return meetingPreview.warnings;
}

describe('a preview warns', () => {
  test('of a move or a make-up into the past, and of a busy teacher first', async () => {
    const { past, next } = await addRunningClass(school);
    expect(await warningsOf(next, '2027-01-05T10:00:00Z')).toEqual([]);
    expect(await warningsOf(next, '2026-12-29T10:00:00Z')).toMatchObject([
      { kind: 'IN_THE_PAST', blocks: false },
    ]);
    expect(await warningsOf(next, past.start, true)).toMatchObject([
      { kind: 'TEACHER_BUSY', blocks: true },
      { kind: 'IN_THE_PAST' },
      { kind: 'STUDENTS_BUSY' },
    ]);
  });

  test("of a move or a make-up past a student's last day", async () => {
    const { coordinator, students, batch, next } = await addRunningClass(school);
    const enrolments = await ok(coordinator.get(`/api/batches/enrolments?ids=${batch.id}`));
    const leaving = enrolments.find(({ student }) => student.id === students[0].id);
    await ok(coordinator.put(`/api/enrolments/${leaving!.id}`, { until: '2027-01-06' }));

    expect(await warningsOf(next, '2027-01-06T10:00:00Z', true)).toEqual([]);
    for (const makeUp of [true, false]) {
      expect(await warningsOf(next, '2027-01-07T10:00:00Z', makeUp)).toMatchObject([
        { kind: 'STUDENTS_NOT_ENROLLED', message: expect.stringContaining(`${students[0].name} is not`) },
      ]);
    }
  });

  test('of busy students across midnight, and only while they are in both batches', async () => {
    const [student, teacher] = [await school.add('STUDENT'), await school.add('TEACHER')];
    const here = await addBatch(school.root, { students: [student] });
    const there = await addBatch(school.root);
    const enrolment = { studentIds: [student.id], from: '2027-01-10' };
    await ok(school.root.post(`/api/batches/${there.id}/enrolments`, enrolment));
    const night = { name: 'Stars', from: '2027-01-03', slots: [slot('SUNDAY', '23:30', 120)] };
    await addClass(school.root, { batch: there, teacher: await school.add('TEACHER'), ...night });

    const input = classInput({ batch: here, teacher, slots: [slot('MONDAY', '01:00')], until: '2027-01-11' });
    expect(await ok(school.root.post('/api/classes/add/preview', input))).toMatchObject([
      { studentClash: null },
      { studentClash: `${student.name} has Stars then.` },
    ]);
  });
});

test('cover offers last whoever seems to be away that day, and says why', async () => {
  const subject = await addSubject(school.root);
  const { coordinator, next } = await addRunningClass(school, { subjects: [subject] });
  const batch = await addBatch(school.root);
  async function addExpert(action: string, body: object) {
    const teacher = await school.add('TEACHER');
    const meeting = await addMeeting(school.root, { batch, teacher, subjects: [subject], start: next.start });
    await ok(actOn(school.root, meeting, action, body));
    return { id: teacher.id };
  }
  const ill = await addExpert('cancel', { reasonId: 'teacher-illness' });
  const covered = await addExpert('cover', { teacherId: (await school.add('TEACHER')).id });
  const idle = await addExpert('cancel', { reasonId: 'student-exam' });

  const free = await ok(coordinator.get(`/api/meetings/${next.id}/free-teachers`));
  expect(free[0]).toMatchObject({ teacher: idle, absence: null });
  const absences = Object.fromEntries(free.slice(-2).map(({ teacher, absence }) => [teacher.id, absence]));
  expect(absences).toEqual({
    [ill.id]: expect.stringContaining('Illness'),
    [covered.id]: expect.stringContaining('substitute'),
  });
});

test('a holiday that is given a list cancels, of the meetings that have started, only those on it', async () => {
  const { coordinator, teacher, batch, series, past } = await addRunningClass(school);
  await ok(editClass(coordinator, series, { until: '2027-01-04' }));
  const untaught = await addMeeting(coordinator, { batch, teacher, start: '2026-12-30T09:00Z' });
  const another = await addMeeting(coordinator, { batch, teacher, start: '2026-12-29T09:00Z' });
  const days = { from: '2026-12-28', until: '2027-01-04' };
  const started = async () =>
    (await ok(coordinator.post('/api/meetings/holiday/started', days))).map(({ id }) => id);
  const count = async (path: 'holiday' | 'holiday/preview', more: object) =>
    (await ok(coordinator.post(`/api/meetings/${path}`, { ...days, ...more }))).meetings;

  expect(await started()).toEqual([untaught.id, another.id, past.id]);
  expect(await count('holiday/preview', { startedMeetingIds: [] })).toBe(1);
  expect(await count('holiday', { startedMeetingIds: [untaught.id] })).toBe(2);
  expect(await started()).toEqual([another.id, past.id]);
  expect(await count('holiday', {})).toBe(2);
});
