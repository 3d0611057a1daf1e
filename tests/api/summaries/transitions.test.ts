import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import type { GraphqlData, Rest } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import {
  approveSummary,
  rejectSummary,
  reviewSummary,
  saveDraft,
  seen,
  sendSummaryBack,
  submitSummary,
  summaryInput,
  summaryOf,
} from '../../support/summaries';
import { addClassroom, NOW, setSchool, type Classroom } from './classroom';

const school = useSchool({ now: NOW });
let room: Classroom;
let admin: Member;

beforeAll(async () => {
  room = await addClassroom(school);
  admin = await school.add('ADMIN', { name: 'Sample Approver' });
});
afterEach(() => setSchool(school, { coordinatorsMayApprove: false, lockedThrough: null }));

const MOVES = {
  save: 'summarySaveDraft(id: $id, version: $version, input: { covered: "So far" })',
  submit: 'summarySubmit(id: $id, version: $version, input: $input)',
  review: 'summaryReview(id: $id, version: $version)',
  sendBack: 'summarySendBack(id: $id, version: $version, comment: "Say more")',
  approve: 'summaryApprove(id: $id, version: $version)',
  reject: 'summaryReject(id: $id, version: $version, comment: "Wrong")',
};
type Move = keyof typeof MOVES;

async function make(move: Move, by: Member, summary: Rest<'Summary'>) {
  const input = move === 'submit' ? ', $input: SummaryInput!' : '';
  const { moved } = await by.graphql<{ moved: GraphqlData['summary'] }>(
    `mutation ($id: ID!, $version: Int!${input}) { moved: ${MOVES[move]} { status version } }`,
    { ...seen(summary), input: summaryInput(summary) },
  );
  return moved;
}

async function summaryThatIs(status: string) {
  const meeting = await room.meeting();
  const pending = await summaryOf(room.teacher, meeting);
  if (status === 'PENDING') return pending;
  if (status === 'DRAFT') return saveDraft(room.teacher, pending);

  const submitted = await submitSummary(room.teacher, meeting);
  if (status === 'REVIEWED') return reviewSummary(room.coordinator, submitted);
  if (status === 'APPROVED') return approveSummary(admin, submitted);
  if (status === 'REJECTED') return rejectSummary(admin, submitted);
  return submitted;
}

/** Where each move leads from each status. Any that is not listed is refused. */
const ALLOWED: Record<string, Partial<Record<Move, string>>> = {
  PENDING: { save: 'DRAFT', submit: 'SUBMITTED' },
  DRAFT: { save: 'DRAFT', submit: 'SUBMITTED' },
  SUBMITTED: { review: 'REVIEWED', sendBack: 'DRAFT', approve: 'APPROVED', reject: 'REJECTED' },
  REVIEWED: { sendBack: 'DRAFT', approve: 'APPROVED', reject: 'REJECTED' },
  APPROVED: { reject: 'REJECTED' },
  REJECTED: { save: 'DRAFT', submit: 'SUBMITTED' },
};

const actorFor = (move: Move) =>
  ({
    save: room.teacher,
    submit: room.teacher,
    review: room.coordinator,
    sendBack: room.coordinator,
    approve: admin,
    reject: admin,
  })[move];

describe.each(Object.entries(ALLOWED))('from %s', (status, allowed) => {
  const moves = Object.keys(MOVES) as Move[];

  test.each(moves.filter((move) => allowed[move]))(
    '%s is allowed, but not when stale or locked',
    async (move) => {
      const summary = await summaryThatIs(status);
      const by = actorFor(move);

      await expect(make(move, by, { ...summary, version: summary.version - 1 })).rejects.toMatchObject({
        code: 'CONFLICT',
      });
      await setSchool(school, { lockedThrough: summary.meeting.start.slice(0, 10) });
      await expect(make(move, by, summary)).rejects.toMatchObject({
        code: 'CONFLICT',
        message: expect.stringContaining('is locked'),
      });
      expect(await summaryOf(by, summary.meeting)).toMatchObject({ locked: true, actions: [] });
      await setSchool(school, { lockedThrough: '2027-01-31' });

      expect(await make(move, by, summary)).toEqual({ status: allowed[move], version: summary.version + 1 });
    },
  );

  test.each(moves.filter((move) => !allowed[move]))('%s is a conflict that changes nothing', async (move) => {
    const summary = await summaryThatIs(status);

    await expect(make(move, actorFor(move), summary)).rejects.toMatchObject({
      code: 'CONFLICT',
      message: expect.stringMatching(/^This summary .+, so it cannot be/),
    });
    expect(await summaryOf(admin, summary.meeting)).toMatchObject({ status, version: summary.version });
  });
});

describe('who decides', () => {
  const DECISIONS: Move[] = ['review', 'sendBack', 'approve', 'reject'];

  test('nobody decides on a class that they taught, whatever their other roles', async () => {
    const teachingAdmin = await school.add(['TEACHER', 'ADMIN']);
    const meeting = await room.meeting({ teacher: teachingAdmin });
    const summary = await submitSummary(admin, meeting);

    expect((await summaryOf(teachingAdmin, meeting)).actions).toEqual([]);
    for (const move of DECISIONS) {
      await expect(make(move, teachingAdmin, summary)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    }
  });

  test('an admin who wrote any of it cannot decide, though the teacher submitted it', async () => {
    const draft = await summaryThatIs('DRAFT');
    await saveDraft(admin, draft, { covered: 'Written for the teacher' });
    const summary = await submitSummary(room.teacher, draft.meeting);

    for (const move of DECISIONS) {
      await expect(make(move, admin, summary)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    }
    expect(await make('approve', school.root, summary)).toMatchObject({ status: 'APPROVED' });
  });

  test('sending a summary back does not make the reviewer its author', async () => {
    const draft = await sendSummaryBack(admin, await summaryThatIs('SUBMITTED'));
    const summary = await submitSummary(room.teacher, draft.meeting);

    expect(await make('approve', admin, summary)).toMatchObject({ status: 'APPROVED' });
  });

  test('a coordinator approves only where the school allows it, and never reopens', async () => {
    const summary = await summaryThatIs('SUBMITTED');
    await expect(make('approve', room.coordinator, summary)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    expect((await summaryOf(room.coordinator, summary.meeting)).actions).toEqual(['REVIEW', 'SEND_BACK']);

    await setSchool(school, { coordinatorsMayApprove: true });
    const stranger = await school.add('COORDINATOR');
    await expect(make('approve', stranger, summary)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    const approved = await approveSummary(room.coordinator, summary);

    await expect(make('reject', room.coordinator, approved)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test('a rejection that lost to an approval says who was first, and reopens nothing', async () => {
    const summary = await summaryThatIs('SUBMITTED');
    await approveSummary(admin, summary);

    await expect(make('reject', school.root, summary)).rejects.toMatchObject({
      code: 'CONFLICT',
      message: 'Sample Approver approved this summary first, so nothing was changed.',
    });
    expect((await summaryOf(admin, summary.meeting)).status).toBe('APPROVED');
  });

  test.each(['admin/reject', 'coordinator/send-back'])('%s needs a comment', async (path) => {
    const summary = await summaryThatIs('SUBMITTED');

    const { status, body } = await admin.post(`/api/classes/${path}`, { ...seen(summary), comment: ' \n ' });

    expect({ status, fields: body.fields }).toEqual({
      status: 400,
      fields: { comment: 'This is required.' },
    });
  });
});

test('the history keeps every step, and a comment stays in view until it is answered', async () => {
  const { teacher, coordinator } = room;
  const first = await saveDraft(teacher, await summaryThatIs('DRAFT'), { covered: 'Saved again' });
  const { meeting } = first;
  await sendSummaryBack(coordinator, await submitSummary(teacher, meeting), 'Which pages?');
  const reviewed = await reviewSummary(coordinator, await submitSummary(teacher, meeting));
  const reopened = await rejectSummary(admin, await approveSummary(admin, reviewed), 'Wrong minutes');

  expect((await saveDraft(teacher, reopened)).feedback).toMatchObject({
    comment: 'Wrong minutes',
    by: { id: admin.id },
  });
  const { history, feedback } = await submitSummary(teacher, meeting);

  expect(feedback).toBeNull();
  expect(history.map(({ from, to, by, comment }) => [from, to, by?.id, comment])).toEqual([
    [null, 'PENDING', undefined, null],
    ['PENDING', 'DRAFT', teacher.id, null],
    ['DRAFT', 'SUBMITTED', teacher.id, null],
    ['SUBMITTED', 'DRAFT', coordinator.id, 'Which pages?'],
    ['DRAFT', 'SUBMITTED', teacher.id, null],
    ['SUBMITTED', 'REVIEWED', coordinator.id, null],
    ['REVIEWED', 'APPROVED', admin.id, null],
    ['APPROVED', 'REJECTED', admin.id, 'Wrong minutes'],
    ['REJECTED', 'DRAFT', teacher.id, null],
    ['DRAFT', 'SUBMITTED', teacher.id, null],
  ]);
});

describe('bulk approval', () => {
  test('approves what it can, and gives each of the others its reason', async () => {
    const fine = await summaryThatIs('REVIEWED');
    const taken = await summaryThatIs('SUBMITTED');
    const unwritten = await summaryThatIs('PENDING');
    const own = await submitSummary(school.root, await room.meeting());
    const unknown = { id: crypto.randomUUID(), version: 1 };
    await rejectSummary(admin, taken);

    const { results } = await school.root.graphql<{ results: GraphqlData['summaryApproveMany'] }>(
      `mutation ($summaries: [SummaryVersionInput!]!) {
        results: summaryApproveMany(summaries: $summaries) { id summary { status } refusal { code message } }
      }`,
      { summaries: [taken, fine, unwritten, own, unknown].map(seen) },
    );

    expect(results).toMatchObject([
      {
        id: taken.id,
        summary: { status: 'REJECTED' },
        refusal: { code: 'CONFLICT', message: expect.stringContaining('Sample Approver rejected') },
      },
      { id: fine.id, summary: { status: 'APPROVED' }, refusal: null },
      { id: unwritten.id, summary: { status: 'PENDING' }, refusal: { code: 'CONFLICT' } },
      { id: own.id, summary: { status: 'SUBMITTED' }, refusal: { code: 'FORBIDDEN' } },
      { id: unknown.id, summary: null, refusal: { code: 'NOT_FOUND' } },
    ]);
  });

  test('takes 200 and no more, each once', async () => {
    const refs = Array.from({ length: 201 }, () => ({ id: crypto.randomUUID(), version: 1 }));
    const approve = (summaries: unknown[]) => admin.post('/api/classes/admin/approve-many', { summaries });

    expect(await ok(approve(refs.slice(1)))).toHaveLength(200);
    expect((await approve(refs)).body.fields).toEqual({
      summaries: 'Approve at most 200 summaries at once.',
    });
    expect((await approve([refs[0], refs[0]])).body.fields).toEqual({ summaries: 'List each summary once.' });
  });
});
