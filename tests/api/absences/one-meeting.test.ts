import { beforeEach, describe, expect, test } from 'vitest';
import { absencesFrom, reportAbsence, reportDays } from '../../support/absences';
import { addHoliday, addLeave } from '../../support/availability';
import { ok } from '../../support/client';
import { addGuardian } from '../../support/families';
import { DEFAULT_NOW, useSchool } from '../../support/school';
import { approveSummary, openSummaries, submitSummary, summaryOf } from '../../support/summaries';
import { actOn, addBatch, addMeeting } from '../../support/timetable';
import { watchLive } from '../../support/watch';
import { addLessons } from './lessons';

const school = useSchool();
beforeEach(() => school.travelTo(DEFAULT_NOW));

const RECORDS = 'subscription { recordEvents { __typename ... on RecordsChanged { kind } } }';

describe('in a group', () => {
  test('the teacher sees it at once, and a classmate and their guardian learn nothing', async () => {
    const { teacher, child, classmate, parent, meetings, statuses } = await addLessons(school, 'group');
    const otherParent = await addGuardian(school, [classmate]);
    const teacherSees = await watchLive(teacher, RECORDS);
    const classmateSees = await watchLive(classmate, RECORDS);

    const { absenceReport } = await parent.graphql(
      `mutation ($meeting: ID!, $student: ID!) {
        absenceReport(meetingId: $meeting, studentId: $student, reasonId: "student-illness", note: "A fever") {
          late student { id } meeting { id absences { note } }
        }
      }`,
      { meeting: meetings[0].id, student: child.id },
    );
    expect(absenceReport).toEqual({
      late: false,
      student: { id: child.id },
      meeting: { id: meetings[0].id, absences: [{ note: 'A fever' }] },
    });
    expect(await teacherSees.next('RecordsChanged')).toMatchObject({ kind: 'ABSENCE' });
    expect(await absencesFrom(teacher, meetings[0])).toMatchObject([{ note: 'A fever', canWithdraw: false }]);
    expect((await statuses())[0]).toBe('SCHEDULED');

    for (const outsider of [classmate, otherParent]) {
      expect(await absencesFrom(outsider, meetings[0])).toEqual([]);
      expect((await ok(outsider.get(`/api/absences?studentId=${child.id}`))).totalCount).toBe(0);
    }
    await ok(school.root.put(`/api/users/registration/${classmate.id}`, { roles: ['Guest'] }));
    await classmateSees.ended;
    expect(classmateSees.events.filter((event) => event.__typename === 'RecordsChanged')).toEqual([]);
  });

  test('the register starts as excused with notice and absent without, and the teacher has the last word', async () => {
    const { teacher, child, classmate, meetings } = await addLessons(school, 'group');
    const marks = async (reader = teacher) =>
      (await summaryOf(reader, meetings[0])).attendance.map(({ presence, reported }) => [presence, reported]);

    await school.travelTo('2027-01-03T09:59:00Z');
    expect((await ok(reportAbsence(child, meetings[0], child))).late).toBe(false);
    await school.travelTo('2027-01-03T10:01:00Z');
    expect((await ok(reportAbsence(classmate, meetings[0], classmate))).late).toBe(true);
    await school.travelTo('2027-01-04T11:00:00Z');
    await openSummaries(school);
    expect(await marks()).toEqual([
      ['EXCUSED', 'EXCUSED'],
      ['ABSENT', 'ABSENT'],
    ]);

    const submitted = await submitSummary(teacher, meetings[0], { presences: { [classmate.id]: 'LATE' } });
    await approveSummary(school.root, submitted);
    expect(await marks()).toEqual([
      ['PRESENT', 'EXCUSED'],
      ['LATE', 'ABSENT'],
    ]);
    expect(await marks(classmate)).toEqual([['LATE', 'ABSENT']]);
  });

  test('each refusal says why, and records nothing', async () => {
    const { child, classmate, parent, coordinator, meetings } = await addLessons(school, 'group');
    const stranger = await school.add('STUDENT');
    const [first, second, third] = meetings;
    const absence = await ok(reportAbsence(parent, first, child));
    await ok(actOn(coordinator, third, 'cancel'));

    const refusals = [
      [await reportAbsence(parent, second, classmate), 403, 'Only the student'],
      [await reportAbsence(coordinator, second, stranger), 400, 'does not attend'],
      [await reportAbsence(parent, second, child, { reasonId: 'teacher-illness' }), 400, "student's reasons"],
      [await reportAbsence(parent, second, child, { reasonId: 'student-other' }), 400, 'Say what'],
      [await reportAbsence(child, first, child), 409, 'already reported'],
      [await reportAbsence(parent, third, child), 409, 'is cancelled'],
      [await classmate.delete(`/api/absences/${absence.id}`), 404, 'not found'],
    ] as const;
    for (const [answer, status, words] of refusals) {
      expect(answer).toMatchObject({ status, body: { message: expect.stringContaining(words) } });
    }

    await school.travelTo(second.start);
    const started = { status: 409, body: { message: expect.stringContaining('has started') } };
    expect(await reportAbsence(parent, second, child)).toMatchObject(started);
    expect(await parent.delete(`/api/absences/${absence.id}`)).toMatchObject(started);
    expect(await absencesFrom(coordinator, ...meetings)).toMatchObject([{ id: absence.id }]);
  });

  test('it follows its meeting within the day, and ends with a move to another day', async () => {
    const { coordinator, child, meetings, absences } = await addLessons(school, 'group');
    await school.travelTo('2027-01-03T12:00:00Z');
    await ok(reportAbsence(child, meetings[0], child));
    const moveTo = (start: string) => ok(actOn(coordinator, meetings[0], 'reschedule', { start }));

    await moveTo('2027-01-04T18:00:00Z');
    expect(await absences()).toMatchObject([{ late: false }]);
    await moveTo('2027-01-04T08:00:00Z');
    expect(await absences()).toMatchObject([{ late: false }]);
    await moveTo('2027-01-05T08:00:00Z');
    expect(await absences()).toEqual([]);
  });

  test("it waits out the school's own cancellation, which withdrawing does not undo", async () => {
    const { coordinator, child, meetings, absences, statuses } = await addLessons(school, 'group');
    const { id } = await ok(reportAbsence(child, meetings[0], child));
    await ok(actOn(coordinator, meetings[0], 'cancel'));
    expect(await absences()).toEqual([]);
    await ok(actOn(coordinator, meetings[0], 'restore'));
    expect(await absences()).toMatchObject([{ id }]);

    await ok(actOn(coordinator, meetings[0], 'cancel'));
    await ok(child.delete(`/api/absences/${id}`));
    expect((await statuses())[0]).toBe('CANCELLED');
  });

  test('anonymising takes what a guardian wrote, and all of a student', async () => {
    const { child, parent, meetings, absences } = await addLessons(school, 'group');
    await ok(reportAbsence(parent, meetings[0], child, { note: 'A private matter' }));
    await ok(reportDays(child, child, '2027-02-01'));
    async function anonymise(id: string) {
      await school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id });
      await ok(school.root.post(`/api/users/${id}/anonymise`));
    }
    await school.travelTo('2027-01-04T10:30:00Z');

    await anonymise(parent.id);
    expect(await absences()).toMatchObject([{ note: null }]);
    await anonymise(child.id);
    expect(await absences()).toEqual([]);
    expect(await ok(school.root.get(`/api/absences/periods?studentId=${child.id}`))).toEqual([]);
  });
});

describe('with one student', () => {
  test('the meeting is cancelled with the reason but not the note, and withdrawing restores it', async () => {
    const { child, parent, meetings, statuses } = await addLessons(school, 'alone');
    const { id } = await ok(reportAbsence(parent, meetings[0], child, { note: 'A fever' }));
    expect(await ok(parent.get(`/api/meetings/${meetings[0].id}`))).toMatchObject({
      status: 'CANCELLED',
      reason: { id: 'student-illness' },
      note: null,
    });

    const { absenceWithdraw } = await child.graphql(
      'mutation ($id: ID!) { absenceWithdraw(id: $id) { message } }',
      { id },
    );
    expect(absenceWithdraw.message).toContain('on again');
    expect((await statuses())[0]).toBe('SCHEDULED');
  });

  test('it stays cancelled once the teacher is booked or a make-up is, and names no other class', async () => {
    const { coordinator, teacher, child, meetings, statuses, absences } = await addLessons(school, 'alone');
    const reported = [
      await ok(reportAbsence(child, meetings[0], child)),
      await ok(reportAbsence(child, meetings[1], child)),
    ];
    await addMeeting(school.root, { batch: await addBatch(school.root), teacher, start: meetings[0].start });
    await ok(actOn(coordinator, meetings[1], 'make-up', { start: '2027-01-27T10:00:00Z' }));

    for (const { id } of reported) {
      const { message } = await ok(child.delete(`/api/absences/${id}`));
      expect(message).toContain('stays cancelled');
      expect(message).not.toContain('Sample');
    }
    expect((await statuses()).slice(0, 2)).toEqual(['CANCELLED', 'CANCELLED']);
    expect(await absences()).toEqual([]);
  });

  test('it stays cancelled while the teacher is on leave', async () => {
    const { coordinator, teacher, child, meetings, statuses } = await addLessons(school, 'alone');
    const { id } = await ok(reportAbsence(child, meetings[1], child));
    await addLeave(coordinator, teacher);
    await ok(child.delete(`/api/absences/${id}`));
    expect((await statuses())[1]).toBe('CANCELLED');
  });

  test('a coordinator who restores the meeting ends the absence', async () => {
    const { coordinator, child, meetings, absences } = await addLessons(school, 'alone');
    await ok(reportAbsence(child, meetings[0], child));
    await ok(actOn(coordinator, meetings[0], 'restore'));
    expect(await absences()).toEqual([]);
  });

  test('of two reports at the same moment, one is recorded', async () => {
    const { child, parent, meetings } = await addLessons(school, 'alone');
    const answers = await Promise.all([child, parent].map((by) => reportAbsence(by, meetings[0], child)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

test('a one-to-one meeting that an absence cancelled is held after all when a classmate joins', async () => {
  const { child, classmate, parent, batch, meetings, statuses, absences } = await addLessons(school, 'alone');
  await ok(reportAbsence(parent, meetings[0], child));
  expect((await statuses())[0]).toBe('CANCELLED');

  await ok(school.root.post(`/api/batches/${batch.id}/enrolments`, { studentIds: [classmate.id] }));
  expect((await statuses())[0]).toBe('SCHEDULED');
  expect(await absences()).toHaveLength(1);
});

test("withdrawing an absence does not restore a meeting on a holiday or in its teacher's leave", async () => {
  const { child, parent, teacher, batch, meetings, statuses } = await addLessons(school, 'alone');
  const reported = [
    await ok(reportAbsence(parent, meetings[0], child)),
    await ok(reportAbsence(parent, meetings[1], child)),
  ];
  await addHoliday(school.root, { from: '2027-01-04', until: '2027-01-04', batchIds: [batch.id] });
  await addLeave(school.root, teacher);

  for (const { id } of reported) {
    expect((await ok(parent.delete(`/api/absences/${id}`))).message).toContain('stays cancelled');
  }
  expect((await statuses()).slice(0, 2)).toEqual(['CANCELLED', 'CANCELLED']);
});
