import { beforeAll, describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import type { Rest } from '../../support/replies';
import { useSchool, type Member } from '../../support/school';
import { approveSummary, openSummaries, submitSummary } from '../../support/summaries';
import { actOn, addBatch, addMeeting, addSubject, BEFORE_SAMPLE_CLASS } from '../../support/timetable';
import { JANUARY, read } from './reading';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

/** Alpha and Beta both take Art, which has no syllabus, and Maths. Only Alpha was taught the archived Abacus. */
beforeAll(async () => {
  const { root } = school;
  const teacher = await school.add('TEACHER');
  const students = [await school.add('STUDENT')];
  const art = await addSubject(root, { name: 'Art' });
  const maths = await addSubject(root, { name: 'Maths', chapters: [{ title: 'Abacus' }, { title: 'Sums' }] });
  const [abacus, sums] = maths.chapters;
  const meet = async (name: string, start: string) =>
    addMeeting(root, {
      batch: await addBatch(root, { name, students }),
      teacher,
      subjects: [art, maths],
      start,
    });
  const lessons = [
    { meeting: await meet('Alpha', '2027-01-04T10:00Z'), chapter: abacus },
    { meeting: await meet('Beta', '2027-01-05T10:00Z'), chapter: sums },
  ];

  await school.travelTo('2027-01-06T08:00:00Z');
  await openSummaries(school);
  for (const { meeting, chapter } of lessons) {
    const chapters = [{ chapterId: chapter.id, finished: true }];
    await approveSummary(root, await submitSummary(teacher, meeting, { chapters }));
  }
  await root.graphql('mutation ($id: ID!) { chapterUpdate(id: $id, input: { archived: true }) { id } }', {
    id: abacus.id,
  });
});

const ROWS = [
  ['Alpha', 'Art'],
  ['Alpha', 'Maths', 'Abacus: 2027-01-04', 'Sums: null'],
  ['Beta', 'Art'],
  ['Beta', 'Maths', 'Sums: 2027-01-05'],
];

function rowsOf({ nodes }: { nodes: Rest<'Coverage'>[] }) {
  return nodes.map(({ batch, subject, chapters }) => [
    batch.name,
    subject.name,
    ...chapters.map(({ title, finishedOn }) => `${title}: ${finishedOn}`),
  ]);
}

test('each batch has its own progress, and keeps an archived chapter only if it was taught it', async () => {
  expect(rowsOf(await read(school.root, '/coverage'))).toEqual(ROWS);
});

test('a page may end between the subjects of one batch', async () => {
  const first = await read(school.root, '/coverage', `${JANUARY}&first=3`);
  const second = await read(school.root, '/coverage', `${JANUARY}&after=${first.pageInfo.endCursor}`);
  expect([rowsOf(first), rowsOf(second)]).toEqual([ROWS.slice(0, 3), ROWS.slice(3)]);
});

test('a period before the first meeting has no rows', async () => {
  expect(await read(school.root, '/coverage', 'year=2026&month=11')).toMatchObject({
    nodes: [],
    totalCount: 0,
  });
});

describe('a batch that changed teachers and then stalled', () => {
  let first: Member;
  let second: Member;

  /** In 2026: the first teacher begins Gamma in March, the second goes on in April, and May's meeting is cancelled. */
  beforeAll(async () => {
    const { root } = school;
    [first, second] = [await school.add('TEACHER'), await school.add('TEACHER')];
    const subject = await addSubject(root, {
      chapters: ['Nouns', 'Verbs', 'Tenses'].map((title) => ({ title })),
    });
    const gamma = await addBatch(root, { name: 'Gamma', endDate: '2026-07-01' });
    const meet = (teacher: Member, start: string) =>
      addMeeting(root, { batch: gamma, teacher, subjects: [subject], start });
    const teach = async (teacher: Member, start: string, chapter: { id: string }, finished: boolean) => {
      const chapters = [{ chapterId: chapter.id, finished }];
      await approveSummary(root, await submitSummary(teacher, await meet(teacher, start), { chapters }));
    };
    await teach(first, '2026-03-02T10:00Z', subject.chapters[0]!, true);
    await teach(first, '2026-04-06T10:00Z', subject.chapters[1]!, false);
    await teach(second, '2026-04-13T10:00Z', subject.chapters[2]!, false);
    await ok(actOn(root, await meet(second, '2026-05-04T10:00Z'), 'cancel'));
  });

  const rowsIn = async (month: number, reader = school.root, filter = '') =>
    (await read(reader, '/coverage', `year=2026&month=${month}${filter}`)).nodes;

  test("shows its whole progress under one teacher, and counts only that teacher's meetings", async () => {
    const chapters = [
      { title: 'Nouns', started: true, finishedOn: '2026-03-02', meetings: 0 },
      { title: 'Verbs', started: true, finishedOn: null, meetings: 0 },
      { title: 'Tenses', started: true, finishedOn: null, meetings: 1 },
    ];
    const rows = [{ metInPeriod: true, lastMetOn: '2026-04-13', chapters }];
    expect(await rowsIn(4, school.root, `&teacherId=${second.id}`)).toMatchObject(rows);
    expect(await rowsIn(4, second)).toMatchObject(rows);
  });

  test.each([5, 6, 7])('is listed in month %i with its last lesson', async (month) => {
    expect(await rowsIn(month)).toMatchObject([
      { batch: { name: 'Gamma' }, metInPeriod: false, lastMetOn: '2026-04-13' },
    ]);
  });

  test('is listed for its last teacher only, and for nobody once it has ended', async () => {
    expect(await rowsIn(6, second)).toHaveLength(1);
    expect(await rowsIn(6, school.root, `&teacherId=${second.id}`)).toHaveLength(1);
    expect(await rowsIn(6, first)).toEqual([]);
    expect(await rowsIn(6, await school.add('COORDINATOR'))).toEqual([]);
    expect(await rowsIn(8)).toEqual([]);
  });
});
