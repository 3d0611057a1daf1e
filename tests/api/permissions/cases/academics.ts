import type { Role } from '../../../../api/platform/access/roles';
import { addSubject } from '../../../support/timetable';
import { ADMINS, MEMBERS, permissionCase, type World } from '../case';

const EDITORS: Role[] = [...ADMINS, 'ACADEMIC_HEAD'];

async function prepare({ school }: World): Promise<{ id: string; chapterId: string }> {
  const { id, chapters } = await addSubject(school.root, { chapters: [{ title: 'Sample chapter' }] });
  return { id, chapterId: chapters[0].id };
}

export const cases = [
  permissionCase({ route: 'GET /api/academics/subjects/chapters', all: MEMBERS }),
  permissionCase({
    route: 'GET /api/academics/subjects',
    field: 'Query.subjects',
    all: MEMBERS,
    graphql: () => ['{ subjects { id } }'],
  }),
  permissionCase({
    route: 'GET /api/academics/subjects/{id}',
    field: 'Query.subject',
    all: MEMBERS,
    prepare,
    rest: ({ id }) => ({ path: `/api/academics/subjects/${id}` }),
    graphql: ({ id }) => [`{ subject(id: "${id}") { id } }`],
  }),
  permissionCase({
    route: 'GET /api/academics/chapters',
    all: MEMBERS,
    prepare,
    rest: ({ id }) => ({ path: `/api/academics/chapters?subjectIds=${id}` }),
  }),
  permissionCase({
    route: 'POST /api/academics/subjects/chapters',
    field: 'Mutation.subjectCreate',
    all: EDITORS,
    rest: () => ({ body: { name: 'Sample' } }),
    graphql: () => ['mutation { subjectCreate(input: { name: "Sample" }) { id } }'],
  }),
  permissionCase({
    route: 'PUT /api/academics/subjects',
    field: 'Mutation.subjectUpdate',
    all: EDITORS,
    prepare,
    rest: ({ id }) => ({ body: { id, archived: true } }),
    graphql: ({ id }) => [`mutation { subjectUpdate(id: "${id}", input: { archived: true }) { id } }`],
  }),
  permissionCase({
    route: 'DELETE /api/academics/subjects',
    field: 'Mutation.subjectDelete',
    all: EDITORS,
    prepare,
    rest: ({ id }) => ({ path: `/api/academics/subjects?id=${id}` }),
    graphql: ({ id }) => [`mutation { subjectDelete(id: "${id}") { id } }`],
  }),
  permissionCase({
    route: 'POST /api/academics/chapters',
    field: 'Mutation.chaptersAdd',
    all: EDITORS,
    prepare,
    rest: ({ id }) => ({ body: { subjectId: id, chapters: [{ title: 'Sample' }] } }),
    graphql: ({ id }) => [
      `mutation { chaptersAdd(subjectId: "${id}", chapters: [{ title: "Sample" }]) { id } }`,
    ],
  }),
  permissionCase({
    route: 'PUT /api/academics/chapters/order',
    field: 'Mutation.chaptersReorder',
    all: EDITORS,
    prepare,
    rest: ({ id, chapterId }) => ({ body: { subjectId: id, chapterIds: [chapterId] } }),
    graphql: ({ id, chapterId }) => [
      `mutation { chaptersReorder(subjectId: "${id}", chapterIds: ["${chapterId}"]) { id } }`,
    ],
  }),
  permissionCase({
    route: 'PUT /api/academics/chapters',
    field: 'Mutation.chapterUpdate',
    all: EDITORS,
    prepare,
    rest: ({ chapterId }) => ({ body: { id: chapterId, archived: true } }),
    graphql: ({ chapterId }) => [
      `mutation { chapterUpdate(id: "${chapterId}", input: { archived: true }) { id } }`,
    ],
  }),
  permissionCase({
    route: 'DELETE /api/academics/chapters',
    field: 'Mutation.chapterDelete',
    all: EDITORS,
    prepare,
    rest: ({ chapterId }) => ({ path: `/api/academics/chapters?id=${chapterId}` }),
    graphql: ({ chapterId }) => [`mutation { chapterDelete(id: "${chapterId}") { id } }`],
  }),
];
