import { expect, test } from 'vitest';
import { ok } from '../../support/client';
import { useSchool } from '../../support/school';
import { addSubject } from '../../support/timetable';

const school = useSchool();

const send = (file: string, query = '') =>
  school.root.send('POST', `/api/academics/subjects/import?${query}`, { body: file });
const run = (file: string, query = '') => ok(send(file, query));
const refusal = (message: RegExp) => ({ outcome: 'refused', message: expect.stringMatching(message) });

async function syllabus(search: string) {
  const query =
    'query ($search: String) { subjects(search: $search) { level chapters { title plannedMinutes } } }';
  const { subjects } = await school.root.graphql(query, { search });
  return subjects.map(({ level, chapters }) => [
    level,
    ...chapters.map(({ title, plannedMinutes }) => `${title} ${plannedMinutes}`),
  ]);
}

test('a syllabus with merged cells is previewed, stored in order, and unchanged the second time', async () => {
  const file = `Course;Grade;Topic;Hours
    Maths;7;Fractions;1,5
    ;;Decimals;0:45
    ;8;Algebra;90 min
    maths;7;Ratios;`;

  const preview = await run(file, 'dryRun=true');
  expect(preview).toMatchObject({ subjectsAdded: 2, chaptersAdded: 4 });
  expect(await syllabus('Maths')).toEqual([]);

  expect(await run(file)).toEqual(preview);
  expect(await syllabus('Maths')).toEqual([
    ['7', 'Fractions 90', 'Decimals 45', 'Ratios null'],
    ['8', 'Algebra 90'],
  ]);
  expect((await run(file)).rows.map((row) => row.outcome)).toEqual(Array(4).fill('unchanged'));
});

test('a known subject gains chapters after its own, and new times, and loses nothing', async () => {
  await addSubject(school.root, {
    name: 'Physics',
    chapters: [{ title: 'Light' }, { title: 'Sound', plannedMinutes: 30 }],
  });

  await run('Subject,Chapters\nPHYSICS,"Heat; sound\nForce, mass and weight"');
  expect(await run('Subject,Chapter,Minutes\nPhysics,Light,60\nPhysics,Sound,soon')).toMatchObject({
    chaptersUpdated: 1,
    rows: [{ outcome: 'updated' }, { outcome: 'unchanged', warning: true }],
  });
  expect(await syllabus('Physics')).toEqual([
    [null, 'Light 60', 'Sound 30', 'Heat null', 'Force, mass and weight null'],
  ]);
});

test('bad lines are refused, and come back with the subject that they stood under', async () => {
  await run('Subject,Level\nArt,1\nArt,2');
  const { rows, refusedFile } = await run(
    `Subject,Chapter\n,Orphan\nArt,Clay\nMusic,Scales\n,scales\n,${'x'.repeat(201)}`,
  );

  expect(rows).toMatchObject([
    refusal(/subject is missing/),
    refusal(/Several/),
    { outcome: 'created' },
    refusal(/line 4/),
    refusal(/200/),
  ]);
  expect(refusedFile?.text).toContain('\r\nMusic,scales,');
});

test('limits are named', async () => {
  const chapters = (count: number) =>
    `Subject,Chapter\n${Array.from({ length: count }, (_, n) => `Long,Chapter ${n}`).join('\n')}`;
  expect((await run(chapters(501), 'dryRun=true')).rows.at(-1)).toMatchObject(
    refusal(/at most 500 chapters/),
  );
  expect(await send(chapters(5001))).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining('5,000') },
  });
});

test('two imports of one file at once make its subject once', async () => {
  await Promise.all([1, 2].map(() => run('Subject,Chapter\nLatin,Verbs')));
  expect(await syllabus('Latin')).toEqual([[null, 'Verbs null']]);
});
