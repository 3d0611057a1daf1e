import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { findActor } from '../../../api/features/auth';
import { approveLeave } from '../../../api/features/availability';
import { transact } from '../../../api/platform/actions/transaction';
import { addLeave, askForLeave, setHours } from '../../support/availability';
import { ok, type Client } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import {
  actOn,
  addClass,
  addMeeting,
  addStaffedBatch,
  classInput,
  editClass,
  meetingsOf,
  slot,
  startsOf,
} from '../../support/timetable';

const school = useSchool();

/** A class on Mondays, Wednesdays and Fridays. `away` are its meetings in the week that leave takes by default. */
async function addTimetable() {
  const people = await addStaffedBatch(school);
  const slots = ['MONDAY', 'WEDNESDAY', 'FRIDAY'].map((weekday) => slot(weekday, '10:00'));
  const series = await addClass(people.coordinator, { batch: people.batch, teacher: people.teacher, slots });
  return { ...people, series, away: series.meetings.slice(3, 6) };
}

async function needingCover(viewer: Client) {
  return startsOf((await ok(viewer.get('/api/meetings/needing-cover'))).nodes);
}

const decide = (by: Client, leave: HasId, action: 'approve' | 'decline' | 'withdraw') =>
  by.post(`/api/leaves/${leave.id}/${action}`, {});

describe('leave', () => {
  test('cancels nothing when approved: its meetings need cover until it is withdrawn', async () => {
    const { coordinator, teacher, series } = await addTimetable();
    const leave = await addLeave(teacher, teacher);
    expect(leave.status).toBe('REQUESTED');
    expect(await needingCover(coordinator)).toEqual([]);

    const { leaveApprove } = await coordinator.graphql(
      `mutation { leaveApprove(id: "${leave.id}") { status meetings { start } } }`,
    );
    const week = ['01-11 10:00', '01-13 10:00', '01-15 10:00'];
    expect([leaveApprove.status, startsOf(leaveApprove.meetings)]).toEqual(['APPROVED', week]);
    expect(await needingCover(coordinator)).toEqual(week);
    expect(await meetingsOf(coordinator, series)).toEqual(series.meetings);

    await ok(decide(teacher, leave, 'withdraw'));
    expect(await needingCover(coordinator)).toEqual([]);
    expect((await decide(coordinator, leave, 'approve')).status).toBe(409);
  });

  test('is approved at once when entered for someone else, and never by its own teacher', async () => {
    const both = await school.add(['COORDINATOR', 'TEACHER']);
    const own = await addLeave(both, both);
    expect(own).toMatchObject({ status: 'REQUESTED', canDecide: false });
    expect((await decide(both, own, 'approve')).status).toBe(403);
    expect(await addLeave(both, await school.add('TEACHER'))).toMatchObject({ status: 'APPROVED' });
  });

  test('that has begun can be withdrawn only by a coordinator', async () => {
    const teacher = await school.add('TEACHER');
    const leave = await addLeave(school.root, teacher, { start: '2026-12-29T00:00:00Z' });
    expect((await decide(teacher, leave, 'withdraw')).status).toBe(403);
    expect(await ok(decide(school.root, leave, 'withdraw'))).toMatchObject({ status: 'WITHDRAWN' });
  });

  test('shows its reason only to the teacher, coordinators and admins, and loses it to anonymising', async () => {
    const [teacher, head] = [await school.add('TEACHER'), await school.add('ACADEMIC_HEAD')];
    await ok(setHours(teacher, teacher, [slot('MONDAY', '10:00')]));
    const { id } = await addLeave(teacher, teacher, { note: 'An operation' });
    expect((await head.get(`/api/leaves/${id}`)).status).toBe(404);

    const approved = await ok(decide(school.root, { id }, 'approve'));
    expect(approved).toMatchObject({ reason: { text: 'Illness' }, note: 'An operation' });
    expect(await ok(head.get(`/api/leaves/${id}`))).toMatchObject({ reason: null, note: null });

    await school.root.graphql(`mutation { userDeactivate(id: "${teacher.id}") { id } }`);
    await school.root.graphql(`mutation { userAnonymise(id: "${teacher.id}") { id } }`);
    expect(await ok(school.root.get(`/api/leaves/${id}`))).toMatchObject({ reason: null, note: null });
    expect(
      await school.db.selectFrom('weeklyHours').selectAll().where('teacherId', '=', teacher.id).execute(),
    ).toEqual([]);
  });

  test('is refused backwards, for over 2 years, for a wrong reason, or over other leave', async () => {
    const teacher = await school.add('TEACHER');
    const refusal = async (details: object) => {
      const { status, body } = await askForLeave(teacher, teacher, details);
      return `${status} ${JSON.stringify(body)}`;
    };
    expect(await refusal({ end: '2027-01-10T00:00:00Z' })).toMatch(/^400 .*end must be after the start/);
    expect(await refusal({ end: '2029-01-11T00:01:00Z' })).toMatch(/^400 .*at most 2 years/);
    expect(await refusal({ reasonId: 'student-exam' })).toMatch(/^400 .*teacher's reasons/);
    expect(await refusal({ reasonId: 'teacher-other' })).toMatch(/^400 .*Say what the reason is/);

    const first = await addLeave(teacher, teacher);
    expect(await refusal({ start: '2027-01-17T23:00:00Z' })).toMatch(
      /^409 .*leave from 11-01-2027 to 17-01-2027/,
    );
    await addLeave(teacher, teacher, { start: first.end, end: '2027-01-19T00:00:00Z' });
    await ok(decide(school.root, first, 'decline'));
    await addLeave(teacher, teacher);
  });
});

describe('approved leave', () => {
  test('refuses a booking, a move, a restoring, a make-up and cover, by its dates and not its reason', async () => {
    const { coordinator, teacher, batch, series, away } = await addTimetable();
    const start = '2027-01-12T10:00:00Z';
    const theirs = await addMeeting(coordinator, { batch, teacher: await school.add('TEACHER'), start });
    await ok(actOn(coordinator, away[0]!, 'cancel'));
    await addLeave(coordinator, teacher);

    const single = classInput({ batch, teacher, from: '2027-01-11', until: '2027-01-11' });
    const answers = [
      await coordinator.post('/api/classes/add', single),
      await actOn(coordinator, series.meetings[0]!, 'reschedule', { start }),
      await actOn(coordinator, away[0]!, 'restore'),
      await actOn(coordinator, away[0]!, 'make-up', { start }),
      await actOn(coordinator, theirs, 'cover', { teacherId: teacher.id }),
      await editClass(coordinator, { id: theirs.classId }, { teacherId: teacher.id }),
    ];
    const message = `${teacher.name} is on leave from Mon 11-01-2027 00:00 until Mon 18-01-2027 00:00, UTC time.`;
    for (const answer of answers) expect(answer).toMatchObject({ status: 409, body: { message } });

    const [preview] = await ok(coordinator.post('/api/classes/add/preview', single));
    expect(preview).toMatchObject({
      teacherClash: message,
      warnings: [{ kind: 'TEACHER_ON_LEAVE', blocks: true }],
    });
    const free = await ok(coordinator.get(`/api/meetings/${theirs.id}/free-teachers`));
    expect(free.map((candidate) => candidate.teacher.id)).not.toContain(teacher.id);
  });

  test('leaves the dates of a new or edited series needing cover, and the preview says so', async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    await addLeave(coordinator, teacher);
    const dates = await ok(coordinator.post('/api/classes/add/preview', classInput({ batch, teacher })));
    expect(dates.map(({ warnings }) => warnings)).toMatchObject([
      [],
      [{ kind: 'NEEDS_COVER', blocks: false }],
      [],
      [],
    ]);

    const series = await addClass(coordinator, { batch, teacher });
    await ok(editClass(coordinator, series, { slots: [slot('TUESDAY', '11:00')] }));
    expect(await needingCover(coordinator)).toEqual(['01-12 11:00']);
  });

  test('refuses a booking that arrives while it is being approved', async ({ skip }) => {
    if (!school.database.databaseUrl) skip('The embedded engine has one connection.');
    const { coordinator, teacher, series } = await addTimetable();
    const leave = await addLeave(teacher, teacher);
    const actor = (await findActor(school.db, coordinator.id))!;

    const { booking } = await transact(school.api.services, async (tx) => {
      await approveLeave(tx, actor, leave.id);
      const booking = actOn(coordinator, series.meetings[0]!, 'reschedule', {
        start: '2027-01-12T10:00:00Z',
      });
      const waiting = sql`select from pg_locks where locktype = 'advisory' and not granted
        and database = (select oid from pg_database where datname = current_database())`;
      await vi.waitUntil(async () => (await waiting.execute(tx.db)).rows.length > 0, { timeout: 15_000 });
      return { booking };
    });
    expect(await booking).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('is on leave') },
    });
  });
});

describe('settling a leave', () => {
  async function addWeekAway() {
    const timetable = await addTimetable();
    const substitute = await school.add('TEACHER');
    const leave = await addLeave(timetable.coordinator, timetable.teacher);
    const [covered, moved, cancelled] = timetable.away.map(({ id }) => id);
    const steps = [
      { meetingId: covered, action: 'COVER', teacherId: substitute.id },
      { meetingId: moved, action: 'MOVE', start: '2027-01-19T10:00:00Z' },
      { meetingId: cancelled, action: 'CANCEL', start: '2027-01-21T10:00:00Z' },
    ];
    const settle = (chosen: object[]) =>
      timetable.coordinator.post(`/api/leaves/${leave.id}/settle`, { steps: chosen });
    return { ...timetable, substitute, leave, steps, settle };
  }

  async function mailsTo({ id }: HasId) {
    const mails = school.db.selectFrom('mails').select(['subject', 'body']).where('userId', '=', id);
    return mails.where('subject', 'like', 'Teacher away%').execute();
  }

  test('covers, moves and cancels with a make-up at once, with one mail each that keeps the reason private', async () => {
    const { coordinator, students, substitute, series, batch, leave, steps, settle } = await addWeekAway();
    await addMeeting(coordinator, { batch, teacher: substitute, start: '2027-01-13T10:00:00Z' });
    const options = await ok(coordinator.get(`/api/leaves/${leave.id}/cover`));
    const offered = options.map(({ substitutes }) =>
      substitutes.findIndex(({ teacher }) => teacher.id === substitute.id),
    );
    expect(offered).toEqual([0, -1, 0]);

    expect(await ok(settle(steps))).toMatchObject({ upcomingMeetingCount: 0 });
    const meetings = await meetingsOf(coordinator, series);
    const at = (start: string) => meetings.find((meeting) => meeting.start.startsWith(start));
    expect(at('2027-01-11')).toMatchObject({ teacher: { id: substitute.id }, substitute: true });
    expect(at('2027-01-19')).toMatchObject({ status: 'RESCHEDULED' });
    expect(at('2027-01-15')).toMatchObject({ status: 'CANCELLED', makeUpId: at('2027-01-21')?.id });
    expect(await needingCover(coordinator)).toEqual([]);

    expect(await mailsTo(substitute)).toHaveLength(1);
    const toStudent = await mailsTo(students[0]);
    expect(toStudent).toHaveLength(1);
    expect(JSON.stringify([toStudent, meetings])).not.toContain('Illness');
  });

  test('that holds a make-up gives the new one to the meeting that was missed', async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    const missed = await addMeeting(coordinator, { batch, teacher, start: '2027-01-04T10:00:00Z' });
    await ok(actOn(coordinator, missed, 'cancel'));
    const makeUp = await ok(actOn(coordinator, missed, 'make-up', { start: '2027-01-12T10:00:00Z' }));
    const leave = await addLeave(coordinator, teacher);

    const steps = [{ meetingId: makeUp.id, action: 'CANCEL', start: '2027-01-19T10:00:00Z' }];
    await ok(coordinator.post(`/api/leaves/${leave.id}/settle`, { steps }));
    const [first, , last] = await meetingsOf(coordinator, { id: missed.classId });
    expect(first).toMatchObject({ id: missed.id, makeUpId: last!.id });
  });

  test('changes nothing if one step cannot be taken', async () => {
    const { coordinator, students, series, steps, settle } = await addWeekAway();
    const withLast = (last: object) => settle([steps[0]!, steps[1]!, { ...steps[2], ...last }]);

    expect((await withLast({ start: '2027-01-16T10:00:00Z' })).status).toBe(409);
    expect((await withLast({ start: '2027-01-19T10:30:00Z' })).status).toBe(409);
    expect((await withLast({ meetingId: series.meetings[0]!.id })).status).toBe(409);
    expect((await withLast({ meetingId: steps[0]!.meetingId })).status).toBe(400);
    expect(JSON.stringify((await withLast({ action: 'COVER' })).body)).toContain('steps.2.teacherId');
    expect(await meetingsOf(coordinator, series)).toEqual(series.meetings);
    expect(await mailsTo(students[0])).toEqual([]);
  });
});
