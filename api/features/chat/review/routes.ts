import { z } from 'zod';
import { pageQueryShape, pageShape } from '../../../platform/db/paging';
import { replyWithFile } from '../../../platform/files/downloads';
import { route } from '../../../platform/http/route';
import { byIdShape, clearable, flagShape, idShape, searchShape, textShape } from '../../../platform/shapes';
import { readAttachment } from '../messages/attachments';
import { messagePageShape } from '../shapes';
import { dismissReport, hideMessage, reportMessage, upholdReport } from './actions';
import { addAdult, setGroupClosed } from './groups';
import {
  MESSAGE_IS_REVIEWABLE,
  REVIEWED_FILES_PATH,
  countOpenReports,
  countPausedGroups,
  listReports,
  listReviewableThreads,
  readTranscript,
} from './queries';
import { reportShape, reviewedMessageShape, reviewedThreadShape } from './shapes';

export const reviewRoutes = [
  route({
    method: 'post',
    path: '/api/services/chat/message/{id}/report',
    summary: 'Report a message',
    permission: 'CHAT',
    // The report is its own record. The audit log would tell a reported admin who it was.
    confidential: true,
    params: byIdShape,
    body: z.object({ reason: clearable(textShape) }),
    output: byIdShape,
    handle: ({ actor, params, body, write }) =>
      write((tx) => reportMessage(tx, actor, { ...params, ...body })),
  }),
  route({
    method: 'get',
    path: '/api/services/chat/review/open-reports',
    summary: 'Count the reports that await review',
    permission: 'CHAT_REVIEW',
    output: z.object({ count: z.int() }),
    handle: ({ db, actor }) => countOpenReports(db, actor),
  }),
  route({
    method: 'get',
    path: '/api/services/chat/review/reports',
    summary: 'Read reported messages',
    permission: 'CHAT_REVIEW',
    audit: true,
    query: pageQueryShape.extend({ settled: flagShape.optional() }),
    output: pageShape(reportShape),
    handle: ({ db, actor, query }) => listReports(db, actor, query),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/review/reports/{id}/dismiss',
    summary: 'Dismiss a report',
    permission: 'CHAT_REVIEW',
    params: byIdShape,
    output: reportShape,
    handle: ({ actor, params, write }) => write((tx) => dismissReport(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/review/reports/{id}/uphold',
    summary: 'Uphold a report, and hide its message',
    permission: 'CHAT_REVIEW',
    params: byIdShape,
    output: reportShape,
    handle: ({ actor, params, write }) => write((tx) => upholdReport(tx, actor, params.id)),
  }),
  route({
    method: 'get',
    path: '/api/services/chat/review/paused-groups',
    summary: 'Count the groups that need an adult',
    permission: 'CHAT_REVIEW',
    output: z.object({ count: z.int() }),
    handle: ({ db }) => countPausedGroups(db),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/review/threads/{id}/add-adult',
    summary: 'Add an adult to a paused group',
    permission: 'CHAT_REVIEW',
    params: byIdShape,
    body: z.object({ personId: idShape }),
    output: reviewedThreadShape,
    handle: ({ params, body, write }) => write((tx) => addAdult(tx, { ...params, ...body })),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/review/threads/{id}/close',
    summary: 'Close a group',
    permission: 'CHAT_REVIEW',
    params: byIdShape,
    output: reviewedThreadShape,
    handle: ({ params, write }) => write((tx) => setGroupClosed(tx, { ...params, closed: true })),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/review/threads/{id}/reopen',
    summary: 'Reopen a closed group',
    permission: 'CHAT_REVIEW',
    params: byIdShape,
    output: reviewedThreadShape,
    handle: ({ params, write }) => write((tx) => setGroupClosed(tx, { ...params, closed: false })),
  }),
  route({
    method: 'get',
    path: '/api/services/chat/review/threads',
    summary: 'List the threads that are open to review',
    permission: 'CHAT_REVIEW',
    audit: true,
    query: pageQueryShape.extend({ search: searchShape.optional(), paused: flagShape.optional() }),
    output: pageShape(reviewedThreadShape),
    handle: ({ db, query }) => listReviewableThreads(db, query),
  }),
  route({
    method: 'get',
    path: '/api/services/chat/review/threads/{id}',
    summary: 'Read a thread for review',
    permission: 'CHAT_REVIEW',
    audit: true,
    params: byIdShape,
    query: messagePageShape,
    output: z.object({ thread: reviewedThreadShape, messages: z.array(reviewedMessageShape) }),
    handle: ({ db, params, query }) => readTranscript(db, params.id, query),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/review/messages/{id}/hide',
    summary: 'Hide a message',
    permission: 'CHAT_REVIEW',
    params: byIdShape,
    output: reviewedMessageShape,
    handle: ({ actor, params, write }) => write((tx) => hideMessage(tx, actor, params.id)),
  }),
  route({
    method: 'get',
    path: `${REVIEWED_FILES_PATH}/{id}`,
    summary: 'Download an attachment for review',
    permission: 'CHAT_REVIEW',
    audit: true,
    params: byIdShape,
    output: 'file',
    handle: async ({ db, params, response }) =>
      replyWithFile(db, response, await readAttachment(db, params.id, MESSAGE_IS_REVIEWABLE)),
  }),
];
