import { beforeAll, describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import type { Rest } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import {
  approveSummary,
  rejectSummary,
  reviewSummary,
  saveDraft,
  submitSummary,
  summaryOf,
  watchSummaries,
  type Content,
} from '../../support/summaries';
import { addBatch, addSubject } from '../../support/timetable';
import { addClassroom, HOUR, NOW, type Classroom } from './classroom';

const school = useSchool({ now: NOW });

async function idsFound(reader: Member, filter: object, order = 'OLDEST_FIRST') {
  const { summaries } = await reader.graphql(
    'query ($filter: SummaryFilter, $order: SummaryOrder) { summaries(filter: $filter, order: $order) { nodes { meeting { id } } } }',
    { filter, order },
  );
  return summaries.nodes.map(({ meeting }) => meeting.id);
}

describe('lists', () => {
  let room: Classroom;
  let subject: Rest<'Subject'>;
  let colleague: Member;
  let meetings: Record<'approved' | 'reviewed' | 'rejected' | 'submitted' | 'pending', Rest<'Meeting'>>;

  beforeAll(async () => {
    await school.db.updateTable('school').set({ timeZone: 'Asia/Dubai' }).execute();
    room = await addClassroom(school);
    colleague = await school.add('TEACHER');
    subject = await addSubject(school.root);
    meetings = {
      // The last hour of week 5 and the first of week 6, in Dubai.
      approved: await room.meeting({ start: '2027-02-07T19:00Z' }),
      reviewed: await room.meeting({ start: '2027-02-07T20:00Z', subjects: [subject] }),
      rejected: await room.meeting({ start: '2027-02-20T10:00Z' }),
      submitted: await room.meeting({ start: '2027-03-01T08:00Z' }),
      pending: await room.meeting({ start: '2027-03-01T09:00Z', teacher: colleague }),
    };
    await approveSummary(
      school.root,
      await submitSummary(room.teacher, meetings.approved, { homework: 'Page 4' }),
    );
    await reviewSummary(room.coordinator, await submitSummary(room.teacher, meetings.reviewed));
    await rejectSummary(school.root, await submitSummary(room.teacher, meetings.rejected));
    await submitSummary(room.teacher, meetings.submitted);
    const elsewhere = await addClassroom(school);
    await submitSummary(elsewhere.teacher, await elsewhere.meeting());
  });

  test.each<[string, () => object, (keyof typeof meetings)[]]>([
    ['nothing', () => ({}), ['approved', 'reviewed', 'rejected', 'submitted', 'pending']],
    ['status', () => ({ statuses: ['SUBMITTED', 'REVIEWED'] }), ['reviewed', 'submitted']],
    ['teacher', () => ({ teacherId: colleague.id }), ['pending']],
    ['subject', () => ({ subjectId: subject.id }), ['reviewed']],
    ["week, in the school's zone", () => ({ period: { year: 2027, week: 6 } }), ['reviewed']],
    ['flags', () => ({ flagged: true }), ['approved', 'reviewed']],
    ['homework', () => ({ withHomework: true }), ['approved']],
    ['being overdue', () => ({ overdue: true }), []],
    ['a batch of nobody', () => ({ batchId: crypto.randomUUID() }), []],
  ])("filtered by %s hold the coordinator's own summaries that match", async (_by, filter, expected) => {
    expect(await idsFound(room.coordinator, filter())).toEqual(expected.map((name) => meetings[name].id));
  });

  test('refuse a week that does not exist', async () => {
    await expect(idsFound(room.coordinator, { period: { year: 2027, week: 54 } })).rejects.toThrow(
      'Week number must be between 1 and 53.',
    );
  });

  test("are paged, newest first, on each role's own path", async () => {
    const first = await ok(room.teacher.get('/api/classes/teacher/summary?first=3'));
    const rest = await ok(room.teacher.get(`/api/classes/teacher/summary?after=${first.pageInfo.endCursor}`));

    expect([...first.nodes, ...rest.nodes].map(({ status }) => status)).toEqual([
      'SUBMITTED',
      'REJECTED',
      'REVIEWED',
      'APPROVED',
    ]);
    expect((await ok(room.coordinator.get('/api/classes/coordinator/summary'))).totalCount).toBe(5);
    expect((await ok(school.root.get('/api/classes/admin/summary'))).totalCount).toBe(6);
  });

  test('have counts, a feed, and a way in from the batch', async () => {
    const seen = await room.coordinator.graphql(
      `query ($id: ID!) {
        summaryCounts { pending draft submitted reviewed approved rejected }
        summaryActivity(first: 2) { meeting { id } change { to by { id } } }
        batch(id: $id) { recentSummaries(first: 2) { meeting { summary { status } } } }
      }`,
      room.batch,
    );

    expect(seen.summaryCounts).toEqual({
      pending: 1,
      draft: 0,
      submitted: 1,
      reviewed: 1,
      approved: 1,
      rejected: 1,
    });
    expect(seen.summaryActivity).toEqual([
      { meeting: { id: meetings.submitted.id }, change: { to: 'SUBMITTED', by: { id: room.teacher.id } } },
      { meeting: { id: meetings.rejected.id }, change: { to: 'REJECTED', by: { id: school.root.id } } },
    ]);
    expect(seen.batch.recentSummaries.map(({ meeting }) => meeting.summary.status)).toEqual([
      'SUBMITTED',
      'REVIEWED',
    ]);
  });

  test('one summary is asked for by exactly one key', async () => {
    const ask = (keys: object) =>
      room.teacher.graphql(
        'query ($id: ID, $meetingId: ID) { summary(id: $id, meetingId: $meetingId) { id } }',
        keys,
      );
    const { summary } = await ask({ meetingId: meetings.approved.id });

    expect(await ask({ id: summary.id })).toEqual({ summary });
    expect(await ask({ meetingId: meetings.pending.id })).toEqual({ summary: null });
    await expect(ask({})).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    await expect(ask({ id: summary.id, meetingId: meetings.approved.id })).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
  });
});

test('flags mark minutes that are far off, and a class that nobody came to', async () => {
  const { teacher, students, meeting } = await addClassroom(school);
  let start = Date.parse(NOW) - 20 * HOUR;
  const flagsOf = async (scheduled: number, content: Content) =>
    (await submitSummary(teacher, await meeting({ start: (start += HOUR), minutes: scheduled }), content))
      .flags;

  expect(await flagsOf(60, { minutes: 46 })).toEqual([]);
  expect(await flagsOf(60, { minutes: 45 })).toEqual(['MINUTES_DIFFER']);
  expect(await flagsOf(60, { minutes: 75 })).toEqual(['MINUTES_DIFFER']);
  expect(await flagsOf(20, { minutes: 29 })).toEqual([]);
  expect(
    await flagsOf(60, { presences: { [students[0].id]: 'ABSENT', [students[1].id]: 'EXCUSED' } }),
  ).toEqual(['NOBODY_PRESENT']);
});

describe('a student', () => {
  test('sees a summary only while it is approved, and nothing that is meant for staff', async () => {
    const { teacher, students, meeting: addOne } = await addClassroom(school);
    const [student, classmate] = students;
    const meeting = await addOne();
    await rejectSummary(school.root, await submitSummary(teacher, meeting), 'A private comment');
    const submitted = await submitSummary(teacher, meeting, {
      homework: 'Page 4',
      staffNote: 'A private note',
      presences: { [student.id]: 'LATE' },
    });
    expect(await summaryOf(student, meeting)).toBeUndefined();

    const approved = await approveSummary(school.root, submitted);
    const shown = await summaryOf(student, meeting);

    expect(shown).toMatchObject({
      homework: 'Page 4',
      attendance: [{ student: { id: student.id }, presence: 'LATE' }],
      flags: [],
      history: [],
    });
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`private|${classmate.id}`));
    expect(await idsFound(student, { flagged: true })).toEqual([]);

    await rejectSummary(school.root, approved);
    expect(await idsFound(student, {})).toEqual([]);
  });

  test('who also teaches is staff only in the classes that they teach', async () => {
    const { teacher, meeting } = await addClassroom(school);
    const both = await school.add(['TEACHER', 'STUDENT']);
    const attended = await meeting({ batch: await addBatch(school.root, { students: [both] }) });
    const taught = await meeting({ teacher: both });
    await approveSummary(school.root, await submitSummary(teacher, attended, { staffNote: 'About them' }));
    await submitSummary(both, taught, { staffNote: 'By them' });

    expect((await summaryOf(both, attended)).staffNote).toBeNull();
    expect((await summaryOf(both, taught)).staffNote).toBe('By them');
    expect(await idsFound(both, { scope: 'ATTENDED' })).toEqual([attended.id]);
    expect(await idsFound(both, { scope: 'TAUGHT' })).toEqual([taught.id]);
  });
});

test('events reach those who follow a summary and nobody else, without each save of a draft', async () => {
  const [ours, theirs] = [await addClassroom(school), await addClassroom(school)];
  const followers = [ours.teacher, ours.coordinator, await school.add('ACADEMIC_HEAD'), school.root];
  const streams = await Promise.all(followers.map(watchSummaries));
  const strangers = await Promise.all([theirs.teacher, theirs.coordinator].map(watchSummaries));

  const meeting = await ours.meeting();
  await saveDraft(ours.teacher, await saveDraft(ours.teacher, await summaryOf(ours.teacher, meeting)));
  await rejectSummary(school.root, await submitSummary(ours.teacher, meeting), 'Which pages?');
  const marker = await theirs.meeting();

  for (const stream of streams) {
    const events = await stream.until((event) => event.status === 'REJECTED');
    expect(events.filter((event) => event.meetingId === meeting.id)).toMatchObject([
      { status: 'PENDING', version: 1, by: null },
      { status: 'DRAFT', version: 2, by: { id: ours.teacher.id } },
      { status: 'SUBMITTED', version: 4, previousStatus: 'DRAFT' },
      { status: 'REJECTED', version: 5, comment: 'Which pages?', by: { id: school.root.id } },
    ]);
  }
  for (const stream of strangers) {
    expect(await stream.next('SummaryStatusChanged')).toMatchObject({ meetingId: marker.id });
  }
});

describe('missing summaries', () => {
  const MISSING = '{ missingSummaries { teacher { id } active count overdueCount remindedAt } }';
  const remind = (by: Member, teacher: Member) =>
    by.graphql('mutation ($id: ID!) { summaryRemind(teacherId: $id) { count } }', { id: teacher.id });

  test('are counted by teacher, who is reminded by mail and on screen, once an hour', async () => {
    const { coordinator, batch, meeting } = await addClassroom(school);
    const teacher = await school.add('TEACHER', { timeZone: 'Asia/Kolkata' });
    await meeting({ teacher, name: 'Algebra', start: '2027-02-10T10:00Z' });
    await saveDraft(
      teacher,
      await summaryOf(teacher, await meeting({ teacher, start: '2027-03-01T09:00Z' })),
    );
    await submitSummary(teacher, await meeting({ teacher }));
    await meeting({ teacher, name: 'Not overseen', batch: await addBatch(school.root) });
    const stream = await watchSummaries(teacher);

    expect((await coordinator.graphql(MISSING)).missingSummaries).toEqual([
      { teacher: { id: teacher.id }, active: true, count: 2, overdueCount: 1, remindedAt: null },
    ]);
    expect(await remind(coordinator, teacher)).toEqual({ summaryRemind: { count: 2 } });
    await expect(remind(coordinator, teacher)).rejects.toThrow('already reminded');

    expect(await stream.next('SummariesRequested')).toMatchObject({
      count: 2,
      requestedBy: { id: coordinator.id },
    });
    const mails = await school.db
      .selectFrom('mails')
      .select('body')
      .where('userId', '=', teacher.id)
      .where('subject', 'like', '%summaries%')
      .execute();
    expect(mails).toEqual([
      { body: expect.stringContaining(`Wed 10-02-2027 15:30  Algebra, ${batch.name}`) },
    ]);
    expect(mails[0]!.body).not.toContain('Not overseen');

    await school.travelTo(school.now().getTime() + HOUR);
    expect(await remind(school.root, teacher)).toEqual({ summaryRemind: { count: 3 } });
  });

  const owedBy = async (teacher: Member, viewer: Member) =>
    (await ok(viewer.get(`/api/classes/coordinator/missing?teacherId=${teacher.id}`)))[0];

  test("one coordinator's reminder says nothing of another's classes, and none is asked for twice", async () => {
    const { coordinator, teacher, meeting } = await addClassroom(school);
    const colleague = await school.add('COORDINATOR');
    await meeting();
    await meeting({ batch: await addBatch(school.root, { coordinators: [colleague] }) });

    await remind(coordinator, teacher);

    expect((await owedBy(teacher, coordinator)).remindedAt).toEqual(expect.any(String));
    expect((await owedBy(teacher, colleague)).remindedAt).toBeNull();
    expect((await owedBy(teacher, school.root)).remindedAt).toBeNull();
    expect(await remind(colleague, teacher)).toEqual({ summaryRemind: { count: 1 } });
    await expect(remind(school.root, teacher)).rejects.toThrow('already reminded');

    await meeting();
    expect((await owedBy(teacher, coordinator)).remindedAt).toBeNull();
    const outcomes = await Promise.allSettled([remind(coordinator, teacher), remind(school.root, teacher)]);
    expect(outcomes.filter(({ status }) => status === 'fulfilled')).toMatchObject([
      { value: { summaryRemind: { count: 1 } } },
    ]);
  });

  test('a rejected one can be chased, even just after a reminder to write it', async () => {
    const { coordinator, teacher, batch, meeting: addOne } = await addClassroom(school);
    const meeting = await addOne({ name: 'Algebra' });
    await remind(coordinator, teacher);
    await rejectSummary(school.root, await submitSummary(teacher, meeting));

    expect(await owedBy(teacher, coordinator)).toMatchObject({
      count: 0,
      rejectedCount: 1,
      remindedAt: null,
    });
    expect(await remind(coordinator, teacher)).toEqual({ summaryRemind: { count: 1 } });
    expect(
      await school.db.selectFrom('mails').select('body').where('userId', '=', teacher.id).execute(),
    ).toContainEqual({
      body: expect.stringContaining(`Algebra, ${batch.name} (rejected: correct it`),
    });
  });

  test('of a teacher who has left cannot be asked for, but an admin writes them', async () => {
    const { coordinator, teacher, meeting: addOne } = await addClassroom(school);
    const meeting = await addOne();
    await school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id: teacher.id });

    await expect(remind(coordinator, teacher)).rejects.toThrow('has been deactivated');
    expect(await submitSummary(school.root, meeting)).toMatchObject({
      writtenBy: { id: school.root.id },
      meeting: { teacher: { id: teacher.id } },
    });
    await expect(remind(coordinator, teacher)).rejects.toThrow('no missing summary');
  });
});
