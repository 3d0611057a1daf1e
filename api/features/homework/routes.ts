import { z } from 'zod';
import { pageShape } from '../../platform/db/paging';
import { attachedFileShape } from '../../platform/files/attached';
import { replyWithFile } from '../../platform/files/downloads';
import { MAX_FILE_MEGABYTES, storeUpload } from '../../platform/files/uploads';
import { route } from '../../platform/http/route';
import { byIdShape, commaListShape, idShape, nameShape } from '../../platform/shapes';
import { handInHomework, returnHomework } from './actions';
import { HAND_IN_FILES_PATH } from './expressions';
import { addHandInFile, readHandInFile } from './files';
import { assertMayHandIn } from './policy';
import { listHomework, readHandIns } from './queries';
import {
  feedbackShape,
  handInShape,
  homeworkItemShape,
  homeworkKeyShape,
  homeworkQueryShape,
  workShape,
} from './shapes';

export const homeworkRoutes = [
  route({
    method: 'get',
    path: '/api/homework',
    summary: 'List homework, with one item for each student and summary',
    permission: 'SUMMARY_READ',
    query: homeworkQueryShape,
    output: pageShape(homeworkItemShape),
    handle: (call) => listHomework(call, call.query),
  }),
  route({
    method: 'get',
    path: '/api/homework/hand-ins',
    summary: "Read some summaries' hand-ins",
    permission: 'SUMMARY_READ',
    query: z.object({ summaryIds: commaListShape(idShape) }),
    output: z.array(handInShape),
    handle: ({ db, actor, query }) => readHandIns(db, actor, query),
  }),
  route({
    method: 'put',
    path: '/api/homework/hand-ins',
    summary: 'Hand in homework',
    permission: 'HOMEWORK_HAND_IN',
    body: workShape,
    output: handInShape,
    handle: ({ actor, body, write }) => write((tx) => handInHomework(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/homework/hand-ins/{id}/return',
    summary: 'Return homework with feedback',
    permission: 'SUMMARY_WRITE',
    params: byIdShape,
    body: feedbackShape,
    output: handInShape,
    handle: ({ actor, params, body, write }) => write((tx) => returnHomework(tx, actor, params.id, body)),
  }),
  route({
    method: 'post',
    path: HAND_IN_FILES_PATH,
    summary: 'Upload a file to hand in',
    permission: 'HOMEWORK_HAND_IN',
    query: homeworkKeyShape.extend({ name: nameShape }),
    upload: { maxMegabytes: MAX_FILE_MEGABYTES, spooled: true },
    output: attachedFileShape,
    handle: async (call) => {
      const { db, actor, query } = call;
      await assertMayHandIn(db, actor, query);
      return storeUpload(call, (tx, file) => addHandInFile(tx, actor, query, file));
    },
  }),
  route({
    method: 'get',
    path: `${HAND_IN_FILES_PATH}/{id}`,
    summary: 'Download a file that was handed in',
    permission: 'SUMMARY_READ',
    params: byIdShape,
    output: 'file',
    handle: async ({ db, actor, params, response }) =>
      replyWithFile(db, response, await readHandInFile(db, actor, params.id)),
  }),
];
