import type { Role } from '../../../../api/platform/access/roles';
import { ok } from '../../../support/client';
import { handIn, uploadWork, uploadWorksheet } from '../../../support/homework';
import type { Member } from '../../../support/school';
import { approveSummary, submitSummary } from '../../../support/summaries';
import { ADMINS, permissionCase, TEACHERS, type World } from '../case';
import { summaryThatIs } from './summaries';

const FILE = Buffer.from('A sample file');
const WORKSHEETS = '/api/classes/summaries/worksheets';

const READERS: { all: Role[]; own: Role[] } = {
  all: [...ADMINS, 'ACADEMIC_HEAD', 'SUPER_TEACHER'],
  own: ['COORDINATOR', 'TEACHER', 'STUDENT'],
};

/** Homework with a worksheet, which the owning student has handed in with a file. */
async function handedIn(world: World, teacher = world.owners.TEACHER) {
  const student = world.owners.STUDENT;
  const pending = await summaryThatIs('PENDING', world, teacher);
  const worksheet = await ok(uploadWorksheet(teacher, pending));
  const content = { homework: 'Sample homework', worksheetIds: [worksheet.id] };
  const summary = await approveSummary(
    world.school.root,
    await submitSummary(teacher, pending.meeting, content),
  );
  const file = await ok(uploadWork(student, summary, student));
  const work = await ok(handIn(student, summary, student, { fileIds: [file.id] }));
  return { summary, student, worksheet, file, work };
}

const made = new WeakMap<World, ReturnType<typeof handedIn>>();

/** For the cases that leave it as they found it. */
function shared(world: World) {
  if (!made.has(world)) made.set(world, handedIn(world));
  return made.get(world)!;
}

const returned = new WeakMap<Member, ReturnType<typeof handedIn>>();

/** One for each teacher, since work can be returned again. */
function returnable(world: World, teacher = world.owners.TEACHER) {
  if (!returned.has(teacher)) returned.set(teacher, handedIn(world, teacher));
  return returned.get(teacher)!;
}

const teacherFor = (owner: Member, role: Role) => (TEACHERS.includes(role) ? owner : undefined);

export const cases = [
  permissionCase({
    route: 'GET /api/homework',
    field: 'Query.homework',
    ...READERS,
    prepare: shared,
    rest: ({ summary }) => ({ path: `/api/homework?summaryIds=${summary.id}` }),
    graphql: ({ summary }) => [
      `{ homework(filter: { summaryIds: ["${summary.id}"] }) { nodes { handIn { id } } } }`,
    ],
    shows: ({ work }) => work.id,
  }),
  permissionCase({
    route: 'GET /api/homework/hand-ins',
    ...READERS,
    prepare: shared,
    rest: ({ summary }) => ({ path: `/api/homework/hand-ins?summaryIds=${summary.id}` }),
    shows: ({ work }) => work.id,
  }),
  permissionCase({
    route: 'GET /api/homework/files/{id}',
    ...READERS,
    prepare: shared,
    rest: ({ file }) => ({ path: file.url }),
  }),
  permissionCase({
    route: `GET ${WORKSHEETS}/{id}`,
    ...READERS,
    prepare: shared,
    rest: ({ worksheet }) => ({ path: worksheet.url }),
  }),
  permissionCase({
    route: `POST ${WORKSHEETS}`,
    all: ADMINS,
    own: TEACHERS,
    prepareFor: (owner, role, world) => summaryThatIs('PENDING', world, teacherFor(owner, role)),
    rest: ({ id }) => ({ path: `${WORKSHEETS}?summaryId=${id}&name=sample.txt`, body: FILE }),
  }),
  permissionCase({
    route: 'POST /api/homework/files',
    own: ['STUDENT'],
    prepare: shared,
    rest: ({ summary, student }) => ({
      path: `/api/homework/files?summaryId=${summary.id}&studentId=${student.id}&name=sample.txt`,
      body: FILE,
    }),
  }),
  permissionCase({
    route: 'PUT /api/homework/hand-ins',
    field: 'Mutation.homeworkHandIn',
    own: ['STUDENT'],
    prepare: shared,
    rest: ({ summary, student }) => ({
      body: { summaryId: summary.id, studentId: student.id, text: 'Sample' },
    }),
    graphql: ({ summary, student }) => [
      `mutation { homeworkHandIn(summaryId: "${summary.id}", studentId: "${student.id}", text: "Sample") { id } }`,
    ],
  }),
  permissionCase({
    route: 'POST /api/homework/hand-ins/{id}/return',
    field: 'Mutation.homeworkReturn',
    all: ADMINS,
    own: TEACHERS,
    prepareFor: (owner, role, world) => returnable(world, teacherFor(owner, role)),
    rest: ({ work }) => ({ path: `/api/homework/hand-ins/${work.id}/return`, body: { feedback: 'Sample' } }),
    graphql: ({ work }) => [`mutation { homeworkReturn(id: "${work.id}", feedback: "Sample") { id } }`],
  }),
];
