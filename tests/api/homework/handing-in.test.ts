import { beforeEach, expect, test } from 'vitest';
import { ok } from '../../support/client';
import { addGuardian } from '../../support/families';
import { handIn, homeworkOf, returnWork, uploadWork, watchRecords } from '../../support/homework';
import { useSchool, type Member } from '../../support/school';
import { addLesson, NOW } from './lesson';

const school = useSchool({ now: NOW });

beforeEach(() => school.travelTo(NOW));

test('a guardian hands in, the teacher returns it, and only that family and staff see either', async () => {
  const { teacher, student, classmate, guardian, set } = await addLesson(school);
  const summary = await set();
  const handInsFor = async (reader: Member) =>
    (await reader.graphql(`{ summary(id: "${summary.id}") { handIns { text mark } } }`)).summary?.handIns;
  const [forTeacher, forStudent, forClassmate] = await Promise.all(
    [teacher, student, classmate].map(watchRecords),
  );

  const { homeworkHandIn } = await guardian.graphql(
    `mutation { homeworkHandIn(summaryId: "${summary.id}", studentId: "${student.id}", text: "42") { id late student { id } } }`,
  );
  expect(homeworkHandIn).toMatchObject({ late: false, student: { id: student.id } });
  await forTeacher!.next('RecordsChanged');
  await forStudent!.next('RecordsChanged');
  expect(await homeworkOf(teacher, { states: 'HANDED_IN' })).toMatchObject([
    { canReturn: true, handIn: { handedInBy: { id: guardian.id } } },
  ]);

  await teacher.graphql(
    `mutation { homeworkReturn(id: "${homeworkHandIn.id}", feedback: "Right", mark: "A") { id } }`,
  );
  await forStudent!.next('RecordsChanged');
  expect(await homeworkOf(teacher, { states: 'HANDED_IN' })).toEqual([]);
  expect(await homeworkOf(student)).toMatchObject([{ state: 'RETURNED', canHandIn: false }]);
  expect(await handInsFor(guardian)).toEqual([{ text: '42', mark: 'A' }]);
  expect(await handInsFor(classmate)).toEqual([]);
  expect(await homeworkOf(classmate, { studentId: student.id })).toEqual([]);

  await school.root.graphql(
    `mutation { summaryReject(id: "${summary.id}", version: ${summary.version}, comment: "Marker") { id } }`,
  );
  expect(await forClassmate!.next('RecordsChanged')).toMatchObject({ kind: 'SUMMARY' });
});

test('work can be replaced until it is returned, and a file that is left out is deleted', async () => {
  const { teacher, student, classmate, guardian, set } = await addLesson(school);
  const summary = await set();
  const first = await ok(uploadWork(student, summary, student, 'first.txt'));
  expect((await teacher.download(first.url)).status).toBe(404);
  const work = await ok(handIn(student, summary, student, { text: 'Draft', fileIds: [first.id] }));
  expect((await teacher.download(first.url)).status).toBe(200);
  expect((await classmate.download(first.url)).status).toBe(404);

  const second = await ok(uploadWork(guardian, summary, student, 'second.txt'));
  const replaced = await ok(handIn(guardian, summary, student, { fileIds: [second.id] }));
  expect(replaced).toMatchObject({ id: work.id, text: 'Draft', files: [second] });
  expect((await student.download(first.url)).status).toBe(404);

  expect((await returnWork(teacher, work, { feedback: 'Good', version: work.version })).status).toBe(409);
  await ok(returnWork(teacher, work, { feedback: 'Good', version: replaced.version }));
  expect((await handIn(student, summary, student)).body.message).toContain('has returned this homework');
  expect((await uploadWork(student, summary, student)).status).toBe(409);
  expect(await ok(returnWork(teacher, work, { feedback: 'Very good', mark: '9/10' }))).toMatchObject({
    feedback: 'Very good',
    mark: '9/10',
  });
});

test("work is late once the due day is over in the student's own zone", async () => {
  const { student, classmate, teacher, set } = await addLesson(school);
  await ok(school.root.put(`/api/users/registration/${student.id}`, { timeZone: 'Asia/Tokyo' }));
  await ok(school.root.put(`/api/users/registration/${classmate.id}`, { timeZone: 'America/New_York' }));
  const summary = await set({ homeworkDue: '2027-01-05' });

  await school.travelTo('2027-01-05T14:59:00Z');
  expect(await homeworkOf(teacher, { late: 'true' })).toEqual([]);
  await school.travelTo('2027-01-05T15:00:00Z');
  expect(await homeworkOf(teacher, { late: 'true' })).toMatchObject([
    { state: 'TO_DO', student: { id: student.id } },
  ]);
  expect((await ok(handIn(student, summary, student))).late).toBe(true);
  expect((await ok(handIn(classmate, summary, classmate))).late).toBe(false);

  await school.travelTo('2027-01-20T09:00:00Z');
  expect(await homeworkOf(classmate, { current: 'false' })).toMatchObject([{ late: false, pastDue: true }]);
  expect(await homeworkOf(classmate, { current: 'true' })).toEqual([]);
});

test('bad input is refused clearly, and what was handed in stays', async () => {
  const { teacher, student, classmate, guardian, set } = await addLesson(school);
  const summary = await set();
  const work = await ok(handIn(guardian, summary, student));
  const fileIds: string[] = [];
  while (fileIds.length < 11) fileIds.push((await ok(uploadWork(guardian, summary, student))).id);
  const classmatesFile = await ok(uploadWork(classmate, summary, classmate));
  const fieldsOf = async (input: object) => (await handIn(guardian, summary, student, input)).body.fields;

  expect((await handIn(guardian, summary, classmate)).body).toMatchObject({
    code: 'FORBIDDEN',
    message: 'You can hand in homework only for yourself or for your own child.',
  });
  expect((await uploadWork(guardian, summary, classmate)).status).toBe(403);
  expect(await fieldsOf({ text: 'New', fileIds })).toEqual({ fileIds: 'Attach at most 10 files.' });
  expect(await fieldsOf({ text: 'New', fileIds: [classmatesFile.id] })).toHaveProperty('fileIds');
  expect(await fieldsOf({ text: ' ' })).toEqual({ text: 'Write an answer, or add a photo or a file.' });
  const tooLarge = await uploadWork(
    guardian,
    summary,
    student,
    'large.bin',
    Buffer.alloc(10 * 1024 * 1024 + 1),
  );
  expect(tooLarge.body.message).toContain('10 MB');
  expect((await returnWork(teacher, work, { feedback: ' ' })).body.fields).toHaveProperty('feedback');

  expect(await homeworkOf(student)).toMatchObject([{ state: 'HANDED_IN', handIn: work }]);
  expect((await ok(handIn(guardian, summary, student, { fileIds: fileIds.slice(1) }))).files).toHaveLength(
    10,
  );
});

test("a guardian's list holds every ward's homework by due day, and pages", async () => {
  const [first, second] = [await addLesson(school), await addLesson(school)];
  await first.set({ homeworkDue: '2027-01-09' });
  await second.set({ homeworkDue: '2027-01-08' });
  const guardian = await addGuardian(school, [first.student, second.student]);

  const page = await ok(guardian.get('/api/homework?first=1'));
  expect(page).toMatchObject({ totalCount: 2, nodes: [{ student: { id: second.student.id } }] });
  expect(await homeworkOf(guardian, { after: page.pageInfo.endCursor! })).toMatchObject([
    { due: '2027-01-09' },
  ]);
  expect(await homeworkOf(guardian, { studentId: first.student.id })).toHaveLength(1);
  expect(await homeworkOf(first.coordinator, { studentId: first.student.id })).toHaveLength(1);
  expect(await homeworkOf(first.coordinator, { studentId: second.student.id })).toEqual([]);
});

test("a parent who is also a teacher gets no more of their child's class than any parent", async () => {
  const [own, childs] = [await addLesson(school), await addLesson(school)];
  await own.set();
  const summary = await childs.set();
  const parent = own.teacher;
  await ok(school.root.put(`/api/users/${childs.student.id}/guardians`, { guardianId: parent.id }));
  const work = await ok(handIn(parent, summary, childs.student));

  expect(await homeworkOf(parent, { summaryIds: summary.id })).toMatchObject([{ canReturn: false }]);
  expect(await homeworkOf(parent, { scope: 'FAMILY' })).toHaveLength(1);
  expect(await homeworkOf(parent, { scope: 'TAUGHT' })).toHaveLength(2);
  expect((await returnWork(parent, work)).status).toBe(403);
});

test('anonymising a student erases their work, files and comments', async () => {
  const { teacher, student, guardian, set } = await addLesson(school);
  const summary = await set({ studentComments: [{ studentId: student.id, text: 'A sample comment' }] });
  const file = await ok(uploadWork(guardian, summary, student));
  await ok(returnWork(teacher, await ok(handIn(guardian, summary, student, { fileIds: [file.id] }))));

  await school.root.graphql(`mutation { userAnonymise(id: "${student.id}") { id } }`);

  for (const table of ['handIns', 'handInFiles', 'studentComments'] as const) {
    expect(
      await school.db.selectFrom(table).selectAll().where('studentId', '=', student.id).execute(),
    ).toEqual([]);
  }
});

test('a file that is never handed in is forgotten after two days', async () => {
  const { student, set } = await addLesson(school);
  const summary = await set();
  const [sent, unsent] = [
    await ok(uploadWork(student, summary, student)),
    await ok(uploadWork(student, summary, student)),
  ];
  await ok(handIn(student, summary, student, { fileIds: [sent.id] }));

  await school.travelTo('2027-01-07T09:01:00Z');
  await school.api.runJob('forget-unsent-work');

  expect((await student.download(sent.url)).status).toBe(200);
  expect((await student.download(unsent.url)).status).toBe(404);
});

test('a locked period stops neither a hand-in nor its return', async () => {
  const { teacher, student, meeting, set } = await addLesson(school);
  const summary = await set();
  await school.db.updateTable('school').set({ lockedThrough: '2027-01-04' }).execute();
  expect((await ok(teacher.get(`/api/classes/summaries/get?meetingIds=${meeting.id}`)))[0].locked).toBe(true);

  const work = await ok(handIn(student, summary, student));
  expect((await returnWork(teacher, work)).status).toBe(200);
});
