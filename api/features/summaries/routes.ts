import { z } from 'zod';
import { attachedFileShape } from '../../platform/files/attached';
import { replyWithFile } from '../../platform/files/downloads';
import { MAX_FILE_MEGABYTES, storeUpload } from '../../platform/files/uploads';
import { route } from '../../platform/http/route';
import { byIdShape, idShape, nameShape } from '../../platform/shapes';
import {
  approveSummaries,
  approveSummary,
  rejectSummary,
  reviewSummary,
  sendSummaryBack,
  withSummaries,
} from './deciding';
import { WORKSHEETS_PATH } from './expressions';
import { bulkApprovalShape, draftShape, objectionShape, submissionShape, summaryRefShape } from './inputs';
import { summaryReadRoutes } from './read-routes';
import { remindTeacher } from './reminders';
import { approvalShape, reminderShape, summaryShape } from './shapes';
import { addWorksheet, assertMayAddWorksheet, readWorksheet } from './worksheets';
import { saveDraft, submitSummary } from './writing';

export const summaryRoutes = [
  ...summaryReadRoutes,
  route({
    method: 'put',
    path: '/api/classes/teacher/update',
    summary: 'Save a draft of a summary',
    permission: 'SUMMARY_WRITE',
    // Drafts save themselves as people type. The summary's own history says who wrote.
    audit: false,
    body: draftShape,
    output: summaryShape,
    handle: ({ actor, body, write }) => write((tx) => saveDraft(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/classes/teacher/submit',
    summary: 'Submit a summary',
    permission: 'SUMMARY_WRITE',
    body: submissionShape,
    output: summaryShape,
    handle: ({ actor, body, write }) => write((tx) => submitSummary(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: WORKSHEETS_PATH,
    summary: 'Upload a worksheet to attach to a summary',
    permission: 'SUMMARY_WRITE',
    query: z.object({ summaryId: idShape, name: nameShape }),
    upload: { maxMegabytes: MAX_FILE_MEGABYTES, spooled: true },
    output: attachedFileShape,
    handle: async (call) => {
      const { db, actor, query } = call;
      await assertMayAddWorksheet(db, actor, query.summaryId);
      return storeUpload(call, (tx, file) => addWorksheet(tx, actor, query, file));
    },
  }),
  route({
    method: 'get',
    path: `${WORKSHEETS_PATH}/{id}`,
    summary: 'Download a worksheet',
    permission: 'SUMMARY_READ',
    params: byIdShape,
    output: 'file',
    handle: async ({ db, actor, params, response }) =>
      replyWithFile(db, response, await readWorksheet(db, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/classes/coordinator/review',
    summary: 'Mark a summary as reviewed',
    permission: 'SUMMARY_REVIEW',
    body: summaryRefShape,
    output: summaryShape,
    handle: ({ actor, body, write }) => write((tx) => reviewSummary(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/classes/coordinator/send-back',
    summary: 'Send a summary back to its teacher',
    permission: 'SUMMARY_REVIEW',
    body: objectionShape,
    output: summaryShape,
    handle: ({ actor, body, write }) => write((tx) => sendSummaryBack(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/classes/coordinator/remind/{id}',
    summary: 'Remind a teacher of missing and rejected summaries',
    permission: 'SUMMARY_REVIEW',
    params: byIdShape,
    output: reminderShape,
    handle: ({ actor, params, write }) => write((tx) => remindTeacher(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/classes/admin/approve',
    summary: 'Approve a summary',
    permission: 'SUMMARY_APPROVE',
    body: summaryRefShape,
    output: summaryShape,
    handle: ({ actor, body, write }) => write((tx) => approveSummary(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/classes/admin/approve-many',
    summary: 'Approve several summaries',
    permission: 'SUMMARY_APPROVE',
    body: bulkApprovalShape,
    output: z.array(approvalShape),
    async handle({ db, now, actor, body, write }) {
      const verdicts = await write((tx) => approveSummaries(tx, actor, body.summaries));
      return withSummaries({ db, now, actor }, verdicts);
    },
  }),
  route({
    method: 'post',
    path: '/api/classes/admin/reject',
    summary: 'Reject or reopen a summary',
    permission: 'SUMMARY_APPROVE',
    body: objectionShape,
    output: summaryShape,
    handle: ({ actor, body, write }) => write((tx) => rejectSummary(tx, actor, body)),
  }),
];
