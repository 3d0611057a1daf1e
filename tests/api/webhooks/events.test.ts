import { expect, test } from 'vitest';
import { EVENT_TYPES } from '../../../api/features/webhooks/shapes';
import { reportAbsence } from '../../support/absences';
import { ok } from '../../support/client';
import { addGuardian } from '../../support/families';
import { draftsOf, issue, pay, setRate } from '../../support/money';
import { ALLOW_LOOPBACK } from '../../support/push';
import { importRoster } from '../../support/rosters';
import { PASSWORD, useSchool } from '../../support/school';
import { approveSummary, rejectSummary, submitSummary } from '../../support/summaries';
import { actOn, addBatch, addMeeting, addStaffedBatch } from '../../support/timetable';
import { addWebhook } from '../../support/webhooks';

const school = useSchool({ env: ALLOW_LOOPBACK, now: '2027-03-01T12:00:00Z' });

/** `next()` gives all that has been queued since it was last called, once the receiver has it. */
async function listenTo(types: readonly string[]) {
  const webhook = await addWebhook(school.root, types);
  let seen = 0;
  return async function next() {
    await expect.poll(async () => (await webhook.read()).waitingCount).toBe(0);
    const events = webhook.events().slice(seen);
    seen += events.length;
    for (const { timestamp } of events) expect(timestamp).toMatch(/^2027-03-01T12:/);
    return events.map(({ type, data }) => [type, data] as const);
  };
}

test('a summary and its invoice are told of with ids and statuses, and nothing else', async () => {
  const { batch, teacher, students } = await addStaffedBatch(school);
  const payer = await addGuardian(school, [...students]);
  const meeting = await addMeeting(school.root, { batch, teacher, start: '2027-02-01T10:00Z' });
  await ok(setRate(school.root, { batchId: batch.id }));
  const next = await listenTo(EVENT_TYPES.filter((type) => !type.startsWith('meeting')));

  const summary = await submitSummary(teacher, meeting);
  const ids = { id: summary.id, meetingId: meeting.id };
  expect(await next()).toEqual([
    ['summary.submitted', { ...ids, status: 'SUBMITTED', previousStatus: 'PENDING' }],
  ]);
  await rejectSummary(school.root, summary);
  expect(await next()).toEqual([
    ['summary.rejected', { ...ids, status: 'REJECTED', previousStatus: 'SUBMITTED' }],
  ]);
  await approveSummary(school.root, await submitSummary(teacher, meeting));
  expect((await next())[1]).toEqual([
    'summary.approved',
    { ...ids, status: 'APPROVED', previousStatus: 'SUBMITTED' },
  ]);

  const [draft] = await draftsOf(school.root, payer, '2027-02-28');
  await ok(issue(school.root, draft!));
  await ok(pay(school.root, payer, '150'));
  const invoice = { id: draft!.id, payerId: payer.id };
  expect(await next()).toEqual([['invoice.issued', { ...invoice, status: 'ISSUED' }]]);
  await ok(pay(school.root, payer, '50'));
  await ok(pay(school.root, payer, '10'));
  expect(await next()).toEqual([['invoice.paid', { ...invoice, status: 'PAID' }]]);
});

test('a meeting is told of when it is added, moved or cancelled, and not when the change is refused', async () => {
  const { batch, teacher, students } = await addStaffedBatch(school);
  await addMeeting(school.root, { batch, teacher, start: '2027-03-09T10:00Z' });
  const next = await listenTo(EVENT_TYPES);

  const meeting = await addMeeting(school.root, { batch, teacher, start: '2027-03-08T10:00Z' });
  const ids = { id: meeting.id, classId: meeting.classId, batchId: batch.id, teacherId: teacher.id };
  expect(await next()).toEqual([
    ['meeting.changed', { ...ids, change: 'ADDED', status: 'SCHEDULED', previousStatus: null }],
  ]);

  const clash = await actOn(school.root, meeting, 'reschedule', { start: '2027-03-09T10:00:00Z' });
  expect(clash.status).toBe(409);
  await ok(actOn(school.root, meeting, 'reschedule', { start: '2027-03-10T10:00:00Z' }));
  expect(await next()).toEqual([
    ['meeting.changed', { ...ids, change: 'UPDATED', status: 'RESCHEDULED', previousStatus: 'SCHEDULED' }],
  ]);

  const absence = await ok(reportAbsence(students[0], meeting, students[0], { note: 'A sample note' }));
  expect(await next()).toEqual([
    ['absence.reported', { id: absence.id, studentId: students[0].id, meetingId: meeting.id }],
  ]);

  await ok(actOn(school.root, meeting, 'cancel'));
  expect(await next()).toEqual([
    ['meeting.cancelled', { ...ids, change: 'UPDATED', status: 'CANCELLED', previousStatus: 'RESCHEDULED' }],
  ]);
});

test('a person is told of once, however they came, and only to those who asked', async () => {
  await ok(school.root.put('/api/school', { registrationOpen: true }));
  const [next, nextOfOther] = [await listenTo(['user.created']), await listenTo(['invoice.paid'])];

  const student = await school.add('STUDENT');
  expect(await next()).toEqual([['user.created', { id: student.id, roles: ['STUDENT'] }]]);

  await ok(
    school.root.post(`/api/users/${student.id}/guardians`, {
      name: 'Sample Parent',
      email: 'parent@example.com',
    }),
  );
  await ok(importRoster(school.root, 'name,email\nSample Import,imported@example.com'));
  const visitor = { name: 'Sample Visitor', email: 'visitor@example.com', password: PASSWORD };
  await ok(school.visitor().post('/api/users/registration', visitor));
  expect((await next()).map(([, data]) => data.roles)).toEqual([['GUARDIAN'], ['STUDENT'], ['GUEST']]);
  expect(await nextOfOther()).toEqual([]);
});

test('an enrolment is told of by its own id', async () => {
  const student = await school.add('STUDENT');
  const next = await listenTo(['enrolment.changed']);

  const batch = await addBatch(school.root, { students: [student] });
  const { enrolments } = (await school.root.graphql(`{ batch(id: "${batch.id}") { enrolments { id } } }`))
    .batch;
  const { id } = enrolments[0];
  const setLastDay = () => ok(school.root.put(`/api/enrolments/${id}`, { until: '2027-06-30' }));
  await setLastDay();
  await setLastDay();
  await ok(school.root.delete(`/api/enrolments/${id}`));

  const ids = { id, studentId: student.id, batchId: batch.id };
  expect(await next()).toEqual(
    ['ADDED', 'UPDATED', 'REMOVED'].map((change) => ['enrolment.changed', { ...ids, change }]),
  );
});
