import { afterAll, beforeAll, test } from 'vitest';
import { HomeworkItemDocument } from '../../../web/features/homework/homework.generated';
import { PastClassesDocument } from '../../../web/features/summaries/lists/lists.generated';
import { HomeworkLinesDocument } from '../../../web/ui/homework/homework.generated';
import { addLesson, NOW, showHomeworkEarly } from '../../api/homework/lesson';
import { ok } from '../../support/client';
import { handIn, returnWork } from '../../support/homework';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { approveSummary, rejectSummary, summaryOf } from '../../support/summaries';
import { Audience } from './audience';

const school = useSchool({ now: NOW });
const audience = new Audience();
afterAll(() => audience.close());

let lesson: Awaited<ReturnType<typeof addLesson>>;
let work: HasId;

const current = () => summaryOf(school.root, lesson.meeting);
const lines = (filter: object) => ({ query: HomeworkLinesDocument, variables: { filter, first: 20 } });

beforeAll(async () => {
  lesson = await addLesson(school);
  const { student, guardian, teacher, summary } = lesson;
  await lesson.submit();
  await audience.seat(student, [
    { query: HomeworkItemDocument, variables: { summaryId: summary.id, studentId: student.id } },
  ]);
  await audience.seat(guardian, [
    lines({ scope: 'FAMILY' }),
    { query: PastClassesDocument, variables: { filter: { scope: 'ATTENDED' }, first: 20 } },
  ]);
  await audience.seat(teacher, [lines({ scope: 'TAUGHT' })]);
});

const ACTIONS: Record<string, () => Promise<unknown>> = {
  'homework is shown before approval': () => showHomeworkEarly(school, true),
  'it is handed in': async () => (work = await ok(handIn(lesson.guardian, lesson.summary, lesson.student))),
  'its summary is approved': async () => approveSummary(school.root, await current()),
  'it is returned': () => ok(returnWork(lesson.teacher, work)),
  'its summary is reopened': async () => rejectSummary(school.root, await current()),
};

test.each(Object.entries(ACTIONS))('every screen follows when %s', (_name, action) =>
  audience.witness(action),
);
