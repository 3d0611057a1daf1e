import { describe, expect, test } from 'vitest';
import { HOUR } from '../../../api/platform/time';
import { ok } from '../../support/client';
import { addRecord } from '../../support/people';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { addBatch, addMeeting, addSubject } from '../../support/timetable';

const school = useSchool();

const withChapters = (...titles: string[]) =>
  addSubject(school.root, { chapters: titles.map((title) => ({ title })) });
const lookup = <Name extends string>(name: Name) => ok(school.root.get(`/api/data/${name}`));

async function outline({ id }: HasId) {
  const query = 'query ($id: ID!) { subject(id: $id) { chapters { position title } } }';
  const { subject } = await school.root.graphql(query, { id });
  return subject?.chapters.map(({ position, title }) => `${position} ${title}`);
}

describe('subjects and chapters', () => {
  test('chapters keep their order, without gaps, as they are added, moved and deleted', async () => {
    const subject = await withChapters('A', 'B');
    const subjectId = subject.id;
    const added = await ok(
      school.root.post('/api/academics/chapters', { subjectId, chapters: [{ title: 'C' }] }),
    );
    const [a, b, c] = added.chapters.map((chapter) => chapter.id);

    await ok(school.root.put('/api/academics/chapters/order', { subjectId, chapterIds: [c, a, b] }));
    expect(await outline(subject)).toEqual(['1 C', '2 A', '3 B']);
    await ok(school.root.delete(`/api/academics/chapters?id=${c}`));
    expect(await outline(subject)).toEqual(['1 A', '2 B']);
  });

  test('chapters added at the same moment get a position each', async () => {
    const subject = await withChapters();
    const add = () =>
      ok(school.root.post('/api/academics/chapters', { subjectId: subject.id, chapters: [{ title: 'X' }] }));
    await Promise.all([add(), add(), add()]);

    expect(await outline(subject)).toEqual(['1 X', '2 X', '3 X']);
  });

  test('an order that misses, repeats or borrows a chapter changes nothing', async () => {
    const subject = await withChapters('A', 'B');
    const [, b] = subject.chapters.map((chapter) => chapter.id);
    const foreign = (await withChapters('C')).chapters[0].id;

    for (const chapterIds of [[b], [b, b], [b, foreign]]) {
      const answer = await school.root.put('/api/academics/chapters/order', {
        subjectId: subject.id,
        chapterIds,
      });
      expect(answer.status).toBe(409);
    }
    expect(await outline(subject)).toEqual(['1 A', '2 B']);
  });

  test('one bad chapter in a list is named, and nothing is saved', async () => {
    const chapters = [{ title: 'Good' }, { title: 'Bad', plannedMinutes: -5 }];
    const { body } = await school.root.post('/api/academics/subjects/chapters', {
      name: 'Unsaved',
      chapters,
    });

    expect(Object.keys(body.fields)).toEqual(['chapters.1.plannedMinutes']);
    expect(await ok(school.root.get('/api/academics/subjects/chapters?search=unsaved'))).toEqual([]);
  });

  test('a subject has at most 500 chapters', async () => {
    const { id } = await withChapters(...Array.from({ length: 500 }, (_, index) => `Chapter ${index}`));
    const { body } = await school.root.post('/api/academics/chapters', {
      subjectId: id,
      chapters: [{ title: 'X' }],
    });

    expect(body.message).toBe('A subject has at most 500 chapters.');
  });

  test('an edit changes only what it names, and null clears', async () => {
    const { id, chapters } = await addSubject(school.root, {
      name: 'Physics',
      level: 'Grade 9',
      chapters: [{ title: 'Waves', plannedMinutes: 90 }],
    });
    const editSubject = (change: object) => ok(school.root.put('/api/academics/subjects', { id, ...change }));
    const editChapter = (change: object) =>
      ok(school.root.put('/api/academics/chapters', { id: chapters[0].id, ...change }));

    expect(await editSubject({ name: 'Science' })).toMatchObject({ name: 'Science', level: 'Grade 9' });
    expect(await editSubject({ level: null })).toMatchObject({ name: 'Science', level: null });
    expect(await editChapter({ title: 'Sound' })).toMatchObject({ title: 'Sound', plannedMinutes: 90 });
    expect(await editChapter({ plannedMinutes: null })).toMatchObject({
      title: 'Sound',
      plannedMinutes: null,
    });
  });

  test('an unused subject is deleted, while one that was taught is archived with its chapter', async () => {
    const [unused, taught] = [await withChapters('A'), await withChapters('A')];
    const [batch, teacher] = [await addBatch(school.root), await addRecord(school, 'TEACHER')];
    const start = school.now().getTime() - 2 * HOUR;
    await addMeeting(school.root, { batch, teacher, subjects: [taught], start });
    const summary = await school.db.selectFrom('summaries').select('id').executeTakeFirstOrThrow();
    const chapterId = taught.chapters[0].id;
    await school.db
      .insertInto('summaryChapters')
      .values({ summaryId: summary.id, chapterId, finished: true })
      .execute();
    const remove = (kind: 'subjects' | 'chapters', id: string) =>
      ok(school.root.delete(`/api/academics/${kind}?id=${id}`));

    expect((await remove('subjects', unused.id)).deleted).toBe(true);
    expect((await remove('chapters', chapterId)).message).toContain('archived instead');
    expect((await remove('subjects', taught.id)).message).toContain('archived instead');

    expect(await outline(unused)).toBeUndefined();
    expect(await ok(school.root.get('/api/academics/subjects/chapters?archived=true'))).toMatchObject([
      { id: taught.id, chapters: [{ archived: true }] },
    ]);
    expect(JSON.stringify(await lookup('get-all-subjects-data-lookup'))).not.toContain(taught.id);
  });
});

describe('lookups', () => {
  test.each([
    ['meeting-status', 'Scheduled, Rescheduled, Completed, Cancelled, Student no-show, Teacher no-show'],
    ['category', 'One-to-one, Group, Trial'],
    ['student-reason', 'Illness, Exam or school event, Travel, Family, Connection or power, Other'],
    ['teacher-reason', 'Illness, Planned leave, Emergency, Connection or power, Other'],
    ['bustan-reason', 'Holiday, Timetable change, No teacher available, Platform outage, Other'],
    ['teacher-Class-summary-status', 'Pending, Draft, Submitted, Rejected, Approved'],
    ['coordinator-Class-summary-status', 'Missing, To review, Reviewed, Rejected, Approved'],
    ['student-status-list', 'Trial, Active, Paused, Completed, Left'],
  ] as const)('%s lists its choices', async (name, texts) => {
    expect((await lookup(name)).map((item) => item.text).join(', ')).toBe(texts);
  });

  test('all reasons together have an id each, and only Other needs a note', async () => {
    const reasons = await lookup('all-reason');

    expect(new Set(reasons.map((reason) => reason.id)).size).toBe(16);
    expect(reasons.filter((reason) => reason.needsNote).map(({ party, text }) => `${party} ${text}`)).toEqual(
      ['STUDENT Other', 'TEACHER Other', 'SCHOOL Other'],
    );
  });

  test('countries and roles have a text and a value only', async () => {
    const [countries, roles] = [await lookup('countries'), await lookup('roles')];

    expect([countries.length, roles.length]).toEqual([249, 10]);
    expect(countries).toContainEqual({ text: 'United Arab Emirates', value: 'AE' });
    expect(roles).toContainEqual({ text: 'Super teacher', value: 'Super_teacher' });
  });

  test('GraphQL gives the same lists', async () => {
    const { id, name } = await addSubject(school.root);
    const data = await school.root.graphql(
      '{ lookup(name: SUBJECTS) { text value } reasons(party: SCHOOL) { id } }',
    );

    expect(data.lookup).toContainEqual({ text: name, value: id });
    expect(data.reasons).toEqual((await lookup('bustan-reason')).map((reason) => ({ id: reason.id })));
  });
});
