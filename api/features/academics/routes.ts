import { z } from 'zod';
import { deletionShape } from '../../platform/actions/deletion';
import { route } from '../../platform/http/route';
import { byIdShape, commaListShape, idShape } from '../../platform/shapes';
import { importQueryShape } from '../../platform/sheets/import-shapes';
import { assertQueueHasRoom, importQueue } from '../../platform/sheets/queue';
import { MAX_FILE_MEGABYTES } from '../../platform/sheets/sheet';
import {
  addChapters,
  createSubject,
  deleteChapter,
  deleteSubject,
  reorderChapters,
  updateChapter,
  updateSubject,
} from './actions';
import { importSubjects } from './import/run-import';
import { listChapters, listSubjects, listSyllabuses, readSubject } from './queries';
import {
  chapterAdditionShape,
  chapterChangeShape,
  chapterOrderShape,
  chapterShape,
  newSubjectShape,
  subjectChangeShape,
  subjectFilterShape,
  subjectShape,
  syllabusReportShape,
  syllabusShape,
} from './shapes';

export const academicRoutes = [
  route({
    method: 'get',
    path: '/api/academics/subjects',
    summary: 'List subjects',
    permission: 'SCHOOL_MEMBER',
    query: subjectFilterShape,
    output: z.array(subjectShape),
    handle: ({ db, query }) => listSubjects(db, query),
  }),
  route({
    method: 'get',
    path: '/api/academics/subjects/{id}',
    summary: 'Read a subject',
    permission: 'SCHOOL_MEMBER',
    params: byIdShape,
    output: subjectShape,
    handle: ({ db, params }) => readSubject(db, params.id),
  }),
  route({
    method: 'get',
    path: '/api/academics/subjects/chapters',
    summary: 'List subjects with their chapters',
    permission: 'SCHOOL_MEMBER',
    query: subjectFilterShape,
    output: z.array(syllabusShape),
    handle: ({ db, query }) => listSyllabuses(db, query),
  }),
  route({
    method: 'post',
    path: '/api/academics/subjects/chapters',
    summary: 'Add a subject',
    permission: 'SUBJECTS_EDIT',
    body: newSubjectShape,
    output: syllabusShape,
    handle: ({ body, write }) => write((tx) => createSubject(tx, body)),
  }),
  route({
    method: 'put',
    path: '/api/academics/subjects',
    summary: 'Change a subject',
    permission: 'SUBJECTS_EDIT',
    body: subjectChangeShape,
    output: subjectShape,
    handle: ({ body, write }) => write((tx) => updateSubject(tx, body)),
  }),
  route({
    method: 'delete',
    path: '/api/academics/subjects',
    summary: 'Delete a subject',
    permission: 'SUBJECTS_EDIT',
    query: byIdShape,
    output: deletionShape,
    handle: ({ actor, query, write }) => write((tx) => deleteSubject(tx, actor, query.id)),
  }),
  route({
    method: 'get',
    path: '/api/academics/chapters',
    summary: "List subjects' chapters",
    permission: 'SCHOOL_MEMBER',
    query: z.object({ subjectIds: commaListShape(idShape) }),
    output: z.array(chapterShape),
    handle: ({ db, query }) => listChapters(db, query.subjectIds),
  }),
  route({
    method: 'post',
    path: '/api/academics/chapters',
    summary: 'Add chapters',
    permission: 'SUBJECTS_EDIT',
    body: chapterAdditionShape,
    output: syllabusShape,
    handle: ({ body, write }) => write((tx) => addChapters(tx, body)),
  }),
  route({
    method: 'put',
    path: '/api/academics/chapters',
    summary: 'Change a chapter',
    permission: 'SUBJECTS_EDIT',
    body: chapterChangeShape,
    output: chapterShape,
    handle: ({ body, write }) => write((tx) => updateChapter(tx, body)),
  }),
  route({
    method: 'put',
    path: '/api/academics/chapters/order',
    summary: 'Reorder chapters',
    permission: 'SUBJECTS_EDIT',
    body: chapterOrderShape,
    output: syllabusShape,
    handle: ({ body, write }) => write((tx) => reorderChapters(tx, body)),
  }),
  route({
    method: 'delete',
    path: '/api/academics/chapters',
    summary: 'Delete a chapter',
    permission: 'SUBJECTS_EDIT',
    query: byIdShape,
    output: deletionShape,
    handle: ({ actor, query, write }) => write((tx) => deleteChapter(tx, actor, query.id)),
  }),
  route({
    method: 'post',
    path: '/api/academics/subjects/import',
    summary: 'Import subjects with their chapters',
    permission: 'SUBJECTS_EDIT',
    query: importQueryShape,
    upload: { maxMegabytes: MAX_FILE_MEGABYTES },
    output: syllabusReportShape,
    handle: (call) => {
      assertQueueHasRoom();
      return importQueue(() => importSubjects(call, call.bytes, call.query));
    },
  }),
];
