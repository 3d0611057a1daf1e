import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../../support/client';
import { handIn, homeworkOf, uploadWorksheet, watchRecords } from '../../support/homework';
import { useSchool } from '../../support/school';
import {
  approveSummary,
  rejectSummary,
  saveDraft,
  seen,
  summaryInput,
  summaryOf,
} from '../../support/summaries';
import { actOn } from '../../support/timetable';
import { addLesson, NOW, showHomeworkEarly } from './lesson';

const school = useSchool({ now: NOW });

test('homework is due at the next meeting that is not cancelled, unless the teacher gives a day', async () => {
  const { teacher, coordinator, meeting, meetings, summary, submit } = await addLesson(school);
  expect(summary.defaultHomeworkDue).toBe('2027-01-11');
  await ok(actOn(coordinator, meetings[1], 'cancel'));

  const submitted = await submit();
  expect(submitted.homeworkDue).toBe('2027-01-18');

  const rejected = await rejectSummary(school.root, submitted);
  const { summarySubmit } = await teacher.graphql(
    'mutation ($id: ID!, $version: Int!, $input: SummaryInput!) { summarySubmit(id: $id, version: $version, input: $input) { homeworkDue } }',
    {
      ...seen(rejected),
      input: summaryInput(await summaryOf(teacher, meeting), { homeworkDue: '2027-01-07' }),
    },
  );
  expect(summarySubmit.homeworkDue).toBe('2027-01-07');
});

test('a summary without homework has no due date, and gives nobody anything to do', async () => {
  const { student, set } = await addLesson(school);
  const summary = await set({ homework: null });

  expect(summary.homeworkDue).toBeNull();
  expect(await homeworkOf(student)).toEqual([]);
  expect((await handIn(student, summary, student)).status).toBe(404);
});

test('wrong homework is refused by its field, and the draft stays', async () => {
  const { teacher, guardian, meeting, summary } = await addLesson(school);
  const worksheet = await ok(uploadWorksheet(teacher, summary));
  const draft = await saveDraft(teacher, summary, { covered: 'Fractions', worksheetIds: [worksheet.id] });
  const wrongFields = async (content: Record<string, unknown>) => {
    const input = { ...seen(draft), ...summaryInput(draft, content) };
    return Object.keys((await teacher.post('/api/classes/teacher/submit', input)).body.fields ?? {});
  };

  expect(await wrongFields({})).toEqual(['homework']);
  expect(await wrongFields({ homework: 'Page 12', homeworkDue: '2027-01-03' })).toEqual(['homeworkDue']);
  expect(await wrongFields({ worksheetIds: [guardian.id] })).toEqual(['worksheetIds']);
  expect(await wrongFields({ studentComments: [{ studentId: guardian.id, text: 'Hi' }] })).toEqual([
    'studentComments',
  ]);
  expect(await summaryOf(teacher, meeting)).toMatchObject({ covered: 'Fractions', worksheets: [worksheet] });
});

test('a comment for one child reaches only that family', async () => {
  const { student, guardian, classmate, coordinator, meeting, set } = await addLesson(school);
  await set({ studentComments: [{ studentId: student.id, text: 'Practise your sevens' }] });

  for (const reader of [student, guardian, coordinator]) {
    expect((await summaryOf(reader, meeting)).studentComments).toMatchObject([
      { text: 'Practise your sevens' },
    ]);
  }
  expect(await homeworkOf(guardian)).toMatchObject([{ comment: 'Practise your sevens' }]);
  expect((await summaryOf(classmate, meeting)).studentComments).toEqual([]);
  expect(await homeworkOf(classmate)).toMatchObject([{ comment: null }]);
});

test('homework and its worksheets wait for approval, which families learn of at once', async () => {
  const { teacher, student, guardian, summary, submit } = await addLesson(school);
  const [worksheet, unattached] = [
    await ok(uploadWorksheet(teacher, summary)),
    await ok(uploadWorksheet(teacher, summary)),
  ];
  const submitted = await submit({ worksheetIds: [worksheet.id] });
  expect(await homeworkOf(guardian)).toEqual([]);
  expect((await guardian.download(worksheet.url)).status).toBe(404);
  expect((await handIn(student, summary, student)).status).toBe(404);

  const records = await watchRecords(guardian);
  await approveSummary(school.root, submitted);
  expect(await records.next('RecordsChanged')).toMatchObject({ kind: 'SUMMARY' });
  expect(await records.next('RecordsChanged')).toMatchObject({ kind: 'HOMEWORK' });
  expect(await homeworkOf(guardian)).toMatchObject([{ state: 'TO_DO', worksheets: [worksheet] }]);
  expect((await guardian.download(worksheet.url)).body.toString()).toBe('A sample file');
  expect((await guardian.download(unattached.url)).status).toBe(404);
});

test('a school can show the homework alone once the summary is submitted', async () => {
  const { teacher, student, guardian, meeting, summary, submit } = await addLesson(school);
  const records = await watchRecords(student);
  await showHomeworkEarly(school, true);
  onTestFinished(async () => void (await showHomeworkEarly(school, false)));
  expect(await records.next('RecordsChanged')).toMatchObject({ kind: 'HOMEWORK' });
  expect(await records.next('RecordsChanged')).toMatchObject({ kind: 'SCHOOL' });

  const worksheet = await ok(uploadWorksheet(teacher, summary));
  await saveDraft(teacher, summary, { homework: 'Not final' });
  expect(await homeworkOf(guardian)).toEqual([]);

  await submit({
    covered: 'Private work',
    worksheetIds: [worksheet.id],
    studentComments: [{ studentId: student.id, text: 'Private comment' }],
  });
  expect(await records.next('RecordsChanged')).toMatchObject({ kind: 'HOMEWORK' });
  const homework = await homeworkOf(guardian);
  expect(homework).toMatchObject([{ text: 'Page 12', due: '2027-01-11', worksheets: [worksheet] }]);
  expect(JSON.stringify(homework)).not.toContain('Private');
  expect(await summaryOf(guardian, meeting)).toBeUndefined();
  expect((await guardian.download(worksheet.url)).status).toBe(200);
  expect((await handIn(guardian, summary, student)).status).toBe(200);
});

test('reopening a summary hides its homework, but never loses work that was handed in', async () => {
  const { student, classmate, meeting, set } = await addLesson(school);
  const summary = await set();
  await ok(handIn(student, summary, student));
  await rejectSummary(school.root, summary);

  expect(await homeworkOf(classmate)).toEqual([]);
  expect(await homeworkOf(student)).toMatchObject([
    { text: null, canHandIn: false, handIn: { text: 'A sample answer' } },
  ]);
  expect((await handIn(student, summary, student)).status).toBe(409);

  const cancelled = await actOn(school.root, meeting, 'cancel');
  expect(cancelled.body.message).toContain('has been handed in');
});
