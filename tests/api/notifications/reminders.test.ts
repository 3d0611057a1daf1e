import { expect, test } from 'vitest';
import { notificationJobs, skipNotificationBacklog } from '../../../api/features/notifications';
import { reportAbsence, reportDays } from '../../support/absences';
import { ok } from '../../support/client';
import { addGuardian } from '../../support/families';
import { useSchool } from '../../support/school';
import {
  approveSummary,
  openSummaries,
  rejectSummary,
  seen,
  sendSummaryBack,
  submitSummary,
} from '../../support/summaries';
import { actOn, addClass, addMeeting, addStaffedBatch } from '../../support/timetable';
import { choose, entriesOf, inMinutes, runAt, unreadTitles } from './bell';

const school = useSchool();
const DAY_MINUTES = 24 * 60;

async function addChess(minutesAhead: number) {
  const staffed = await addStaffedBatch(school);
  const { coordinator, batch, teacher } = staffed;
  const start = inMinutes(school, minutesAhead);
  return { ...staffed, meeting: await addMeeting(coordinator, { batch, teacher, name: 'Chess', start }) };
}

test("a class reminder comes once, at each person's chosen time, in their zone", async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const guardian = await addGuardian(school, [...students], { timeZone: 'Asia/Dubai' });
  await choose(guardian, { reminderMinutes: 180 });
  await choose(teacher, { reminderMinutes: 10 });
  await addMeeting(coordinator, { batch, teacher, name: 'Chess', start: '2026-12-30T16:00Z' });

  async function remindedAt(time: string) {
    await runAt(school, `2026-12-30T${time}Z`);
    // As two nodes might.
    const job = notificationJobs.find(({ name }) => name === 'remind-of-classes')!;
    await Promise.all([job.run(school.api.services), job.run(school.api.services)]);
    const people = [guardian, students[0], teacher, coordinator];
    return Promise.all(people.map(async (person) => (await entriesOf(person, 'CLASS_SOON')).length));
  }
  expect(await remindedAt('12:58')).toEqual([0, 0, 0, 0]);
  expect(await remindedAt('13:00')).toEqual([1, 0, 0, 0]);
  expect(await remindedAt('15:00')).toEqual([1, 1, 0, 0]);
  expect(await remindedAt('15:50')).toEqual([1, 1, 1, 0]);
  expect(await unreadTitles(guardian, 'CLASS_SOON')).toEqual([
    `${students[0].name}, ${students[1].name}: Chess with ${teacher.name} starts at 8\u00A0pm on Wed 30 Dec`,
  ]);
});

test('a meeting that is moved is reminded of anew, and one that is cancelled is not', async () => {
  const { coordinator, students, meeting } = await addChess(30);
  await school.api.runJob('remind-of-classes');
  await ok(
    actOn(coordinator, meeting, 'reschedule', { start: new Date(Date.parse(meeting.end) + 3_600_000) }),
  );
  expect(await entriesOf(students[0], 'CLASS_SOON')).toMatchObject([{ read: true }]);

  await runAt(school, inMinutes(school, 100), 'remind-of-classes');
  expect(await entriesOf(students[0], 'CLASS_SOON')).toMatchObject([{ read: false }, { read: true }]);
  await ok(actOn(coordinator, meeting, 'cancel'));
  await school.api.runJob('remind-of-classes');
  expect(await entriesOf(students[0], 'CLASS_SOON')).toMatchObject([{ read: true }, { read: true }]);
});

test("an absence is told to the teacher and the coordinator, and spares the student's reminder", async () => {
  const { coordinator, teacher, students, batch, meeting } = await addChess(30);
  const [away, present] = students;
  const absence = await ok(reportAbsence(away, meeting, away));
  await school.api.runJob('remind-of-classes');
  for (const reader of [teacher, coordinator]) {
    expect(await unreadTitles(reader, 'ABSENCE_REPORTED')).toEqual([
      `${away.name} will miss Chess on Wed 30-12-2026`,
    ]);
  }
  expect(await entriesOf(present, 'ABSENCE_REPORTED')).toEqual([]);
  expect(await unreadTitles(away, 'CLASS_SOON')).toEqual([]);
  expect(await unreadTitles(present, 'CLASS_SOON')).toHaveLength(1);

  await ok(away.delete(`/api/absences/${absence.id}`));
  await addClass(coordinator, { batch, teacher });
  await ok(reportDays(coordinator, away, '2027-01-04', '2027-01-11'));
  expect(await unreadTitles(teacher, 'ABSENCE_REPORTED')).toEqual([`${away.name} will miss 2 classes`]);
  expect(await unreadTitles(coordinator, 'ABSENCE_REPORTED')).toEqual([]);
});

test('after downtime, a class that has started is not reminded of', async () => {
  const { students } = await addChess(120);
  await runAt(school, inMinutes(school, 125), 'remind-of-classes');
  expect(await entriesOf(students[0], 'CLASS_SOON')).toEqual([]);
});

test('a teacher hears that a summary is overdue, sent back or rejected, until they submit it', async () => {
  const { coordinator, teacher, meeting } = await addChess(5);
  await runAt(school, inMinutes(school, DAY_MINUTES), 'catch-up-summaries', 'remind-of-summaries');
  expect(await entriesOf(teacher, 'SUMMARY_OVERDUE')).toEqual([]);
  await runAt(school, inMinutes(school, 70), 'remind-of-summaries', 'remind-of-summaries');
  expect(await unreadTitles(teacher, 'SUMMARY_OVERDUE')).toEqual([
    expect.stringMatching(/Chess .* is overdue/),
  ]);

  await sendSummaryBack(coordinator, await submitSummary(teacher, meeting));
  expect(await unreadTitles(teacher, 'SUMMARY_OVERDUE')).toEqual([]);
  expect(await unreadTitles(teacher, 'SUMMARY_RETURNED')).toEqual([expect.stringContaining('was sent back')]);
  await rejectSummary(school.root, await submitSummary(teacher, meeting));
  expect(await unreadTitles(teacher, 'SUMMARY_RETURNED')).toEqual([expect.stringContaining('was rejected')]);
});

test('what fell due before an upgrade or a restore is not sent', async () => {
  const { teacher } = await addChess(5);
  await runAt(school, inMinutes(school, 10), 'catch-up-summaries');
  await skipNotificationBacklog(school.db);
  school.setClock(inMinutes(school, DAY_MINUTES + 120));
  await school.api.runJob('remind-of-summaries');
  expect(await entriesOf(await school.signIn(teacher.email), 'SUMMARY_OVERDUE')).toEqual([]);
  await school.root.signIn();
});

test('approving several summaries is one entry for each of the family', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const guardian = await addGuardian(school, [...students]);
  const summaries = [];
  for (const minutesAgo of [300, 200]) {
    const meeting = await addMeeting(coordinator, { batch, teacher, start: inMinutes(school, -minutesAgo) });
    await openSummaries(school);
    summaries.push(seen(await submitSummary(teacher, meeting)));
  }
  expect(await entriesOf(guardian, 'SUMMARY_PUBLISHED')).toEqual([]);

  await school.root.graphql(
    'mutation ($summaries: [SummaryVersionInput!]!) { summaryApproveMany(summaries: $summaries) { id } }',
    { summaries },
  );
  expect(await unreadTitles(students[0], 'SUMMARY_PUBLISHED')).toEqual([
    'Notes on several classes are ready',
  ]);
  expect(await unreadTitles(guardian, 'SUMMARY_PUBLISHED')).toEqual([
    `${students[0].name}, ${students[1].name}: Notes on several classes are ready`,
  ]);
});

test('homework is told of when set, when due, when handed in and when returned', async () => {
  await runAt(school, '2027-01-11T12:00Z');
  await school.root.graphql('mutation { schoolUpdate(input: { homeworkBeforeApproval: true }) { name } }');
  const { teacher, students, meeting } = await addChess(-120);
  const [diligent, idle] = students;
  const guardian = await addGuardian(school, [diligent, idle]);
  await openSummaries(school);
  const summary = await submitSummary(teacher, meeting, {
    homework: 'Two puzzles',
    homeworkDue: '2027-01-13',
  });
  expect(await unreadTitles(idle, 'HOMEWORK_SET')).toEqual(['New homework from Chess on Mon 11 Jan']);
  await approveSummary(school.root, summary);
  expect(await entriesOf(idle, 'SUMMARY_PUBLISHED')).toMatchObject([
    { title: 'Notes and homework from Chess on Mon 11 Jan are ready', link: `/summaries/${summary.id}` },
  ]);

  await runAt(school, '2027-01-12T15:55Z', 'remind-of-homework');
  expect(await entriesOf(idle, 'HOMEWORK_DUE')).toEqual([]);
  await runAt(school, '2027-01-12T16:00Z', 'remind-of-homework', 'remind-of-homework');
  expect(await unreadTitles(guardian, 'HOMEWORK_DUE')).toHaveLength(2);

  const { homeworkHandIn } = await diligent.graphql(
    'mutation ($id: ID!, $studentId: ID!) { homeworkHandIn(summaryId: $id, studentId: $studentId, text: "Done") { id } }',
    { id: summary.id, studentId: diligent.id },
  );
  expect(await unreadTitles(guardian, 'HOMEWORK_DUE')).toEqual([
    `${idle.name}: Homework for Chess is due on Wed 13 Jan`,
  ]);
  expect(await unreadTitles(teacher, 'HOMEWORK_HANDED_IN')).toEqual([
    `${diligent.name} handed in homework for Chess`,
  ]);

  await teacher.graphql(
    'mutation ($id: ID!) { homeworkReturn(id: $id, feedback: "Good") { id } }',
    homeworkHandIn,
  );
  expect(await unreadTitles(teacher, 'HOMEWORK_HANDED_IN')).toEqual([]);
  expect(await unreadTitles(diligent, 'HOMEWORK_RETURNED')).toEqual(['Homework for Chess was returned']);
  expect(await entriesOf(idle, 'HOMEWORK_RETURNED')).toEqual([]);
});
