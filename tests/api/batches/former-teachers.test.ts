import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../api/platform/time';
import { openDirect, readTexts, readThread, send } from '../../support/chat';
import { ok, type Client } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { approveSummary, submitSummary, summaryOf } from '../../support/summaries';
import { actOn, addClass, addMeeting, addStaffedBatch, editClass } from '../../support/timetable';

const school = useSchool({ now: '2027-01-05T12:00:00Z' });
const fromNow = (milliseconds: number) => school.now().getTime() + milliseconds;

async function contactIds(member: Client) {
  return (await ok(member.get('/api/services/chat/users'))).content.map(({ id }) => id);
}

/** Every way in which a teacher and one of a batch's students reach each other. */
async function ties(teacher: Client & { id: string }, student: Client & { id: string }, batch: HasId) {
  const [roster] = await ok(teacher.get(`/api/batches/rosters?ids=${batch.id}`));
  return {
    teacherMayWrite: (await contactIds(teacher)).includes(student.id),
    studentMayWrite: (await contactIds(student)).includes(teacher.id),
    batch: (await teacher.get(`/api/batches/get?id=${batch.id}`)).status === 200,
    roster: roster?.students.length > 0,
    enrolments: (await ok(teacher.get(`/api/batches/enrolments?ids=${batch.id}`))).length > 0,
  };
}

const all = (holds: boolean) => ({
  teacherMayWrite: holds,
  studentMayWrite: holds,
  batch: holds,
  roster: holds,
  enrolments: holds,
});

test('a teacher who hands a class over keeps its students until their last meeting, even one that was moved', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const series = await addClass(coordinator, { batch, teacher });
  const successor = await school.add('TEACHER');
  await ok(actOn(coordinator, series.meetings[1], 'reschedule', { start: '2027-01-12T10:00:00Z' }));
  await ok(editClass(coordinator, series, { teacherId: successor.id, effectiveFrom: '2027-01-18' }));
  expect(await ties(teacher, students[0], batch)).toEqual(all(true));

  await school.travelTo('2027-01-12T11:01:00Z');
  // The names of the meeting that they have just taught are theirs for a while yet.
  expect(await ties(teacher, students[0], batch)).toEqual({ ...all(false), roster: true });
  expect(await ties(successor, students[0], batch)).toEqual(all(true));
});

test('14 days after their last meeting a teacher loses the students, and keeps their own work', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const [student] = students;
  const meeting = await addMeeting(coordinator, { batch, teacher, start: fromNow(HOUR) });
  await school.travelTo(meeting.end);
  await school.api.runJob('open-summaries');
  await approveSummary(school.root, await submitSummary(teacher, meeting));
  const group = await ok(coordinator.post('/api/services/chat/group/for-batch', { batchId: batch.id }));
  const direct = await openDirect(teacher, student);

  await school.travelTo(Date.parse(meeting.end) + 14 * DAY - HOUR);
  expect(await ties(teacher, student, batch)).toEqual(all(true));
  await send(teacher, direct, 'Your last homework?');

  await school.travelTo(Date.parse(meeting.end) + 14 * DAY);
  await school.api.runJob('follow-rosters');
  expect(await ties(teacher, student, batch)).toEqual(all(false));
  expect(await readThread(teacher, group, 'id')).toBeNull();
  await expect(openDirect(teacher, students[1])).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(send(teacher, direct, 'Hello again')).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await send(student, direct, 'Thank you');
  expect(await readTexts(teacher, direct)).toEqual(['Your last homework?', 'Thank you']);

  expect((await summaryOf(teacher, meeting)).attendance).toHaveLength(2);
  expect((await teacher.get(`/api/classes/get?id=${meeting.classId}`)).status).toBe(200);
  expect(
    await teacher.graphql(
      '{ teacherHours(period: { from: "2027-01-01", until: "2027-01-31" }) { approvedMinutes } }',
    ),
  ).toEqual({ teacherHours: [{ approvedMinutes: 60 }] });

  await addMeeting(coordinator, { batch, teacher, start: fromNow(DAY) });
  expect(await ties(teacher, student, batch)).toEqual(all(true));
  await send(teacher, direct, 'See you tomorrow');
});

test('a cancelled meeting counts from its cancellation, however far ahead it lay', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const meeting = await addMeeting(coordinator, { batch, teacher, start: fromNow(60 * DAY) });
  await ok(actOn(coordinator, meeting, 'cancel'));
  expect(await ties(teacher, students[0], batch)).toEqual(all(true));

  await school.travelTo(fromNow(14 * DAY));
  expect(await ties(teacher, students[0], batch)).toEqual(all(false));
});

test('a class that is entered late is theirs for 14 days, and its names until its summary is written', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const meeting = await addMeeting(coordinator, { batch, teacher, start: fromNow(-20 * DAY) });
  expect(await ties(teacher, students[0], batch)).toEqual(all(true));

  await school.travelTo(fromNow(14 * DAY));
  expect(await ties(teacher, students[0], batch)).toEqual({ ...all(false), roster: true });

  await submitSummary(teacher, meeting);
  expect(await ties(teacher, students[0], batch)).toEqual(all(false));
});
