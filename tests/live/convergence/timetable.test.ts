import { afterAll, beforeAll, onTestFinished, test } from 'vitest';
import { BatchListDocument, BatchPageDocument } from '../../../web/features/batches/batches.generated';
import { AbsencesDocument } from '../../../web/features/absences/lists.generated';
import { AttentionDocument } from '../../../web/features/attention/attention.generated';
import { CalendarMeetingsDocument } from '../../../web/features/classes/calendar/calendar.generated';
import {
  CancelledMeetingsDocument,
  UncoveredMeetingsDocument,
} from '../../../web/features/classes/cover/cover.generated';
import { NextClassesDocument } from '../../../web/features/classes/home-cards.generated';
import { MeetingPageDocument } from '../../../web/features/classes/meeting/meeting.generated';
import { TeacherHoursDocument } from '../../../web/features/reports/teacher-hours.generated';
import { SummaryLinesDocument } from '../../../web/features/summaries/lists/lists.generated';
import { SummaryCountsDocument } from '../../../web/features/summaries/live.generated';
import {
  MissingSummariesDocument,
  QueueDocument,
} from '../../../web/features/summaries/queue/queue.generated';
import { SummaryDocument } from '../../../web/features/summaries/summary.generated';
import type { HasId } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import * as summaries from '../../support/summaries';
import { addClass, addMeeting, addStaffedBatch, slot } from '../../support/timetable';
import { Audience } from './audience';
import { MISHAPS, type Screen } from './tab';

const school = useSchool({ now: '2027-01-13T12:00:00Z' });
const audience = new Audience();
afterAll(() => audience.close());

let coordinator: Member, teacher: Member, substitute: Member, student: Member, admin: Member;
/** `taught` and `missed` have been held; `next` and `later` have not. */
let batch: HasId, series: Awaited<ReturnType<typeof addClass>>;
let taught: HasId, missed: HasId, next: HasId, later: HasId, extra: HasId;
let calendar: Screen[], queue: Screen[];

const current = (meeting = taught) => summaries.summaryOf(admin, meeting);
const mutate = (by: Member, field: string) => by.graphql(`mutation { ${field} { __typename } }`);

beforeAll(async () => {
  ({
    coordinator,
    teacher,
    batch,
    students: [student],
  } = await addStaffedBatch(school));
  [substitute, admin] = [await school.add('SUPER_TEACHER'), await school.add('ADMIN')];
  series = await addClass(coordinator, { batch, teacher, until: '2027-02-08' });
  [missed, taught, next, later] = series.meetings;

  const page = { first: 20, order: 'OLDEST_FIRST' };
  const january = { from: '2027-01-01T00:00:00.000Z', to: '2027-02-01T00:00:00.000Z' };
  calendar = [
    { query: CalendarMeetingsDocument, variables: january },
    { query: NextClassesDocument },
    { query: MeetingPageDocument, variables: { id: next.id } },
    { query: BatchListDocument },
    { query: AbsencesDocument },
  ];
  const summary: Screen = { query: SummaryDocument, variables: { id: (await current()).id } };
  queue = [
    {
      query: QueueDocument,
      variables: { ...page, filter: { scope: 'OVERSEEN', statuses: ['SUBMITTED', 'REVIEWED'] } },
    },
    { query: SummaryCountsDocument, variables: { filter: { scope: 'OVERSEEN' } } },
  ];
  const own: Screen = { query: SummaryLinesDocument, variables: { ...page, filter: { scope: 'TAUGHT' } } };
  const hours: Screen = {
    query: TeacherHoursDocument,
    variables: { period: { from: '2027-01-01', until: '2027-01-31' } },
  };

  await audience.seat(student, calendar);
  await audience.seat(teacher, [...calendar, summary, own]);
  await audience.seat(substitute, [own, { query: MeetingPageDocument, variables: { id: taught.id } }]);
  await audience.seat(coordinator, [
    ...queue,
    summary,
    { query: CancelledMeetingsDocument },
    { query: UncoveredMeetingsDocument },
    { query: AttentionDocument },
  ]);
  await audience.seat(await school.add('ACADEMIC_HEAD'), [
    { query: BatchPageDocument, variables: { id: batch.id } },
    { query: MissingSummariesDocument, variables: { filter: { scope: 'OVERSEEN' } } },
  ]);
  await audience.seat(admin, [queue[0]!, calendar[0]!, hours]);
});

const ACTIONS: Record<string, () => Promise<unknown>> = {
  'a draft is saved': async () => summaries.saveDraft(teacher, await current(), { covered: 'So far' }),
  'a summary is submitted': () => summaries.submitSummary(teacher, taught),
  'it is sent back': async () => summaries.sendSummaryBack(coordinator, await current()),
  'it is submitted again and reviewed': async () =>
    summaries.reviewSummary(coordinator, await summaries.submitSummary(teacher, taught, { minutes: 45 })),
  'it is rejected': async () => summaries.rejectSummary(admin, await current()),
  'it is mended and approved': async () =>
    summaries.approveSummary(admin, await summaries.submitSummary(teacher, taught)),
  'it is reopened': async () => summaries.rejectSummary(admin, await current()),
  'a past meeting is entered': async () =>
    (extra = await addMeeting(coordinator, { batch, teacher, start: '2027-01-12T08:00Z' })),
  'two are approved at once': async () => {
    const both = [
      await summaries.submitSummary(teacher, taught),
      await summaries.submitSummary(teacher, extra),
    ];
    const query =
      'mutation ($both: [SummaryVersionInput!]!) { summaryApproveMany(summaries: $both) { __typename } }';
    await admin.graphql(query, { both: both.map(summaries.seen) });
  },
  'a past meeting goes to another teacher': () =>
    mutate(coordinator, `meetingAssignTeacher(id: "${missed.id}", teacherId: "${substitute.id}")`),
  'its teacher did not come': () => mutate(coordinator, `meetingMarkTeacherNoShow(id: "${missed.id}")`),
  'a make-up is booked': () =>
    mutate(coordinator, `meetingBookMakeUp(id: "${missed.id}", start: "2027-01-15T10:00:00Z")`),
  'a meeting is moved out of the month': () =>
    mutate(
      teacher,
      `meetingReschedule(id: "${later.id}", start: "2027-02-03T10:00:00Z", reasonId: "teacher-leave")`,
    ),
  'an absence is reported': () =>
    mutate(
      student,
      `absenceReport(meetingId: "${next.id}", studentId: "${student.id}", reasonId: "student-exam")`,
    ),
  'a meeting is cancelled': () =>
    mutate(teacher, `meetingCancel(id: "${next.id}", reasonId: "teacher-leave")`),
  'it is restored': () => mutate(coordinator, `meetingRestore(id: "${next.id}")`),
  'a substitute takes it': () =>
    mutate(coordinator, `meetingAssignTeacher(id: "${next.id}", teacherId: "${substitute.id}")`),
  'a class is renamed and given new times': () =>
    coordinator.graphql(
      'mutation ($id: ID!, $input: ClassUpdateInput!) { classUpdate(id: $id, input: $input) { id } }',
      {
        id: series.id,
        input: { name: 'Renamed', slots: [slot('MONDAY', '10:00'), slot('THURSDAY', '15:00')] },
      },
    ),
  'a holiday is cancelled': () =>
    mutate(admin, 'holidayCancel(input: { from: "2027-01-21", until: "2027-01-22" })'),
  'another teacher gets a class, and is deactivated': async () => {
    const leaver = await school.add('TEACHER');
    extra = await addClass(admin, {
      batch,
      teacher: leaver,
      from: '2027-01-19',
      slots: [slot('TUESDAY', '09:00')],
    });
    await mutate(admin, `userDeactivate(id: "${leaver.id}")`);
  },
  'a class is deleted': () => mutate(admin, `classDelete(id: "${extra.id}")`),
  'a meeting begins': async () => {
    await addMeeting(coordinator, { batch, teacher, start: school.now().getTime() + 120_000 });
    school.setClock(school.now().getTime() + 180_000);
    await summaries.openSummaries(school);
  },
};

test.each(Object.keys(ACTIONS))('every tab ends up as a fresh query after %s', (name) =>
  audience.witness(ACTIONS[name]!),
);

test('so do the tabs of a student and a coordinator who gain a batch, and lose it', async () => {
  audience.close();
  const [newStudent, newCoordinator] = [await school.add('STUDENT'), await school.add('COORDINATOR')];
  const cases = [
    {
      member: newStudent,
      gain: () =>
        mutate(
          admin,
          `batchEnrol(id: "${batch.id}", input: { studentIds: ["${newStudent.id}"], from: "2027-01-20" })`,
        ),
      lose: async () => {
        const { enrolments } = (
          await admin.graphql(`{ batch(id: "${batch.id}") { enrolments { id student { id } } } }`)
        ).batch;
        const { id } = enrolments.find((enrolment) => enrolment.student.id === newStudent.id)!;
        await mutate(admin, `enrolmentDelete(id: "${id}")`);
      },
      screens: calendar,
    },
    {
      member: newCoordinator,
      gain: () =>
        mutate(admin, `batchUpdate(id: "${batch.id}", input: { coordinatorIds: ["${newCoordinator.id}"] })`),
      lose: () => mutate(admin, `batchUpdate(id: "${batch.id}", input: { coordinatorIds: [] })`),
      screens: [...calendar, ...queue],
    },
  ];

  for (const { member, gain, lose, screens } of cases) {
    const alone = new Audience(MISHAPS.length);
    onTestFinished(() => alone.close());
    await alone.seat(member, screens);
    await alone.witness(gain);
    await alone.witness(lose);
  }
});
