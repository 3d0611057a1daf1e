import { describe, expect, onTestFinished, test } from 'vitest';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { saveDraft, submitSummary, summaryOf as readSummary } from '../../support/summaries';
import {
  actOn,
  addMeeting,
  BEFORE_SAMPLE_CLASS,
  addSubject,
  classInput,
  editClass,
  slot,
} from '../../support/timetable';
import { addRunningClass, LINK } from './running-class';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

const summaryOf = ({ id }: HasId) =>
  school.db.selectFrom('summaries').select('status').where('meetingId', '=', id).executeTakeFirst();

describe('moving and cancelling', () => {
  test('a moved meeting keeps its id, its length and its first start, and says why', async () => {
    const { teacher, next } = await addRunningClass(school);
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
    const { coordinator, next } = await addRunningClass(school);
    for (const action of ['cancel', 'reschedule']) {
      const wrongFields = async (why: object) =>
        Object.keys(
          (await actOn(coordinator, next, action, { start: '2027-01-05T10:00:00Z', ...why })).body.fields,
        );
      expect(await wrongFields({ reasonId: null })).toEqual(['reasonId']);
      expect(await wrongFields({ reasonId: 'bored' })).toEqual(['reasonId']);
      expect(await wrongFields({ reasonId: 'school-other', note: '  ' })).toEqual(['note']);
    }
  });

  test('a meeting may overlap its own old time, but not another, nor leave its batch', async () => {
    const { coordinator, next, later } = await addRunningClass(school);
    const moveTo = async (start: string) => (await actOn(coordinator, next, 'reschedule', { start })).status;
    expect(await moveTo('2027-01-04T10:30:00Z')).toBe(200);
    expect(await moveTo(later.start)).toBe(409);
    expect(await moveTo('2019-12-31T10:00:00Z')).toBe(400);
  });

  test('a teacher cannot touch a meeting that has started or move one into the past, and a coordinator can', async () => {
    const { coordinator, teacher, past, next } = await addRunningClass(school);
    expect(
      (await ok(teacher.get(`/api/meetings?ids=${past.id},${next.id}`))).map((meeting) => meeting.canMove),
    ).toEqual([false, true]);
    expect((await actOn(teacher, past, 'cancel')).status).toBe(403);
    expect((await actOn(teacher, past, 'reschedule', { start: '2027-01-06T10:00:00Z' })).status).toBe(403);
    expect((await actOn(teacher, next, 'reschedule', { start: '2026-12-29T10:00:00Z' })).status).toBe(400);

    await ok(actOn(coordinator, past, 'reschedule', { start: '2027-01-06T10:00:00Z' }));
    await ok(actOn(coordinator, next, 'reschedule', { start: '2026-12-29T10:00:00Z' }));
    expect([await summaryOf(past), await summaryOf(next)]).toEqual([undefined, { status: 'PENDING' }]);
  });

  test('a teacher cannot lengthen the time that their pay is checked against, and a coordinator can', async () => {
    const { coordinator, teacher, next } = await addRunningClass(school);
    const longer = { start: next.start, minutes: 480 };
    expect(Object.keys((await actOn(teacher, next, 'reschedule', longer)).body.fields)).toEqual(['minutes']);
    await ok(actOn(teacher, next, 'reschedule', { start: '2027-01-06T10:00:00Z', minutes: 60 }));
    await ok(actOn(coordinator, next, 'reschedule', longer));
  });

  test('a holiday leaves alone a meeting whose teacher has begun its summary', async () => {
    const { coordinator, teacher, past } = await addRunningClass(school);
    await saveDraft(teacher, await readSummary(teacher, past), { covered: 'Taught all the same' });
    const days = { from: '2026-12-28', until: '2027-01-04' };
    expect(await ok(coordinator.post('/api/meetings/holiday', days))).toEqual({ meetings: 1, batches: 1 });
    expect((await readSummary(teacher, past)).covered).toBe('Taught all the same');
  });

  test('nothing changes a meeting once its summary is submitted', async () => {
    const { coordinator, teacher, past } = await addRunningClass(school);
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
    const { coordinator, teacher, batch, next } = await addRunningClass(school);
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
    const { coordinator, teacher, batch, series, past, next } = await addRunningClass(school);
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
    for (const { body } of refused) {
      expect(body).toMatchObject({ code: 'CONFLICT', message: expect.stringContaining('locked') });
    }
    await ok(coordinator.put(`/api/enrolments/${enrolment.id}`, { until: '2026-12-28' }));
    await ok(editClass(coordinator, series, { name: 'Renamed', slots: [slot('MONDAY', '11:00')] }));
  });
});
