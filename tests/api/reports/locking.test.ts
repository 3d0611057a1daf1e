import { beforeAll, describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import { useSchool } from '../../support/school';
import { SMALL_SCHOOL_START, buildSmallSchool, type SmallSchool } from '../../support/small-school';
import { rejectSummary, submitSummary } from '../../support/summaries';
import { addMeeting } from '../../support/timetable';
import { approvedMinutes, read } from './reading';

// Every expected figure is worked out from the table above `buildSmallSchool`, never from an answer.
const school = useSchool({ now: SMALL_SCHOOL_START });
let small: SmallSchool;
beforeAll(async () => void (small = await buildSmallSchool(school)));

describe('locking January', () => {
  const lock = (through: string, unapprovedCount?: number) =>
    small.accountant.post('/api/services/report/lock', { through, unapprovedCount });
  const conflict = { status: 409 };

  test('first lists what would be stranded, and needs that confirmed', async () => {
    expect(await read(small.accountant, '/lock', 'through=2027-01-31')).toMatchObject({
      unapprovedCount: 2,
      unapprovedMinutes: 50 + 90,
      unapproved: [{ id: small.meetings.reopened.id }, { id: small.meetings.unwritten.id }],
    });
    expect(await lock('2027-01-31')).toMatchObject(conflict);
    expect(await lock('2027-01-31', 1)).toMatchObject(conflict);
    expect(await lock('2027-02-03', 2)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('over') },
    });
    expect(await ok(lock('2027-01-31', 2))).toMatchObject({ lockedThrough: '2027-01-31' });
    expect(await lock('2027-01-15', 2)).toMatchObject(conflict);
    expect(await read(small.accountant, '/lock', 'through=2027-02-02')).toMatchObject({ unapprovedCount: 0 });
  });

  test('then nothing moves its figures', async () => {
    const { root } = school;
    const { meetings, tara, sam, alpha } = small;
    const before = await read(root, '/hours');

    await expect(rejectSummary(root, small.summaries.lastMinute)).rejects.toThrow(/locked/);
    await expect(submitSummary(tara, meetings.unwritten)).rejects.toThrow(/locked/);
    await expect(
      addMeeting(root, { batch: alpha, teacher: tara, start: '2027-01-28T10:00Z' }),
    ).rejects.toThrow(/locked/);
    for (const [meeting, action, body] of [
      [meetings.unwritten, 'cancel', { reasonId: 'school-holiday' }],
      [meetings.unwritten, 'cover', { teacherId: sam.id }],
      [meetings.unwritten, 'teacher-no-show', {}],
      [meetings.unwritten, 'reschedule', { start: '2027-02-20T10:00:00Z', reasonId: 'school-holiday' }],
      [meetings.future, 'reschedule', { start: '2027-01-28T10:00:00Z', reasonId: 'school-holiday' }],
      [meetings.cancelledLate, 'restore', {}],
    ] as const) {
      await expect(ok(root.post(`/api/meetings/${meeting.id}/${action}`, body)), action).rejects.toThrow(
        /locked/,
      );
    }
    const moveZone = root.graphql('mutation { schoolUpdate(input: { timeZone: "UTC" }) { timeZone } }');
    await expect(moveZone).rejects.toMatchObject({ code: 'CONFLICT' });
    const changeSubjects = root.graphql(
      'mutation ($id: ID!, $subjects: [ID!]) { classUpdate(id: $id, input: { subjectIds: $subjects }) { id } }',
      { id: meetings.plain.classId, subjects: [small.english.id] },
    );
    await expect(changeSubjects).rejects.toMatchObject({ code: 'CONFLICT' });
    await root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id: tara.id });

    expect(await read(root, '/hours')).toEqual(before);
  });

  test('until a Root_admin opens it again, from a day on or wholly', async () => {
    const unlock = (from?: string) => school.root.post('/api/services/report/unlock', { from });
    expect(await unlock('2027-02-01')).toMatchObject(conflict);
    expect(await ok(unlock('2027-01-31'))).toMatchObject({ lockedThrough: '2027-01-30' });
    await rejectSummary(school.root, small.summaries.lastMinute);
    expect(await approvedMinutes(school.root)).toEqual({ Sam: 105, Tara: 205 - 60 });
    expect(await ok(unlock())).toMatchObject({ lockedThrough: null });
  });
});
