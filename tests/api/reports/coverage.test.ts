import { beforeAll, expect, test } from 'vitest';
import type { Rest } from '../../support/replies';
import { useSchool } from '../../support/school';
import { approveSummary, openSummaries, submitSummary } from '../../support/summaries';
import { addBatch, addMeeting, addSubject, BEFORE_SAMPLE_CLASS } from '../../support/timetable';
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

test('a period with no meetings has no rows', async () => {
  expect(await read(school.root, '/coverage', 'year=2026&month=11')).toMatchObject({
    nodes: [],
    totalCount: 0,
  });
});
