import { sql } from 'kysely';
import { z } from 'zod';
import { pageQueryShape, pageShape } from '../../../platform/db/paging';
import { replyWithFile } from '../../../platform/files/downloads';
import { MAX_FILE_MEGABYTES, storeUpload } from '../../../platform/files/uploads';
import { groupedRoute, route, type Route } from '../../../platform/http/route';
import { problem } from '../../../platform/problems';
import {
  REQUIRED,
  byIdShape,
  clearable,
  commaListShape,
  idShape,
  nameShape,
  searchShape,
  textShape,
} from '../../../platform/shapes';
import { personShape } from '../../accounts';
import { ATTACHMENTS_PATH } from '../message-json';
import { deleteMessage, editMessage } from '../messages/actions';
import { addAttachment, assertMayAttach, readAttachment } from '../messages/attachments';
import { inOwnThread, listReaders, readHistories } from '../messages/queries';
import { searchMessages } from '../messages/search';
import { sendMessages } from '../messages/send';
import {
  attachmentShape,
  chatMessageShape,
  newMessageShape,
  messagePageShape,
  threadKeyShape,
} from '../shapes';
import { threadIdByKey } from '../threads/queries';

// REST has one path for direct threads and one for groups. Either serves any thread.

function historyRoute(path: string): Route {
  return route({
    method: 'get',
    path,
    summary: "Read a thread's messages, oldest first",
    permission: 'CHAT',
    query: messagePageShape.extend({ threadId: threadKeyShape }),
    output: z.object({ messages: z.array(chatMessageShape) }),
    handle: async ({ db, actor, query }) => {
      const [history] = await readHistories(
        db,
        actor,
        [await threadIdByKey(db, actor, query.threadId)],
        query,
      );
      return history ?? { messages: [] };
    },
  });
}

function sendRoute(path: string): Route {
  return groupedRoute({
    path,
    summary: 'Send a message',
    permission: 'CHAT',
    body: newMessageShape,
    output: chatMessageShape,
    action: sendMessages,
  });
}

export const messageRoutes = [
  historyRoute('/api/services/chat/message'),
  historyRoute('/api/services/chat/group/messages'),
  sendRoute('/api/services/chat/message'),
  sendRoute('/api/services/chat/group/send-message'),
  route({
    method: 'get',
    path: '/api/services/chat/threads/messages',
    summary: 'Read the messages of some of your threads',
    permission: 'CHAT',
    query: messagePageShape.extend({ ids: commaListShape(idShape) }),
    output: z.array(z.object({ id: z.string(), messages: z.array(chatMessageShape) })),
    handle: ({ db, actor, query }) => readHistories(db, actor, query.ids, query),
  }),
  route({
    method: 'get',
    path: '/api/services/chat/search',
    summary: 'Search the messages of your threads, newest first',
    permission: 'CHAT',
    query: pageQueryShape.extend({
      search: searchShape.min(1, problem(REQUIRED)),
      threadId: idShape.optional(),
    }),
    output: pageShape(chatMessageShape),
    handle: ({ db, actor, query }) => searchMessages(db, actor, query),
  }),
  route({
    method: 'get',
    path: '/api/services/chat/message/{id}/readers',
    summary: 'List who has seen a message',
    permission: 'CHAT',
    params: byIdShape,
    query: pageQueryShape,
    output: pageShape(personShape),
    handle: ({ db, actor, params, query }) => listReaders(db, actor, params.id, query),
  }),
  route({
    method: 'put',
    path: '/api/services/chat/message/{id}',
    summary: 'Edit your message',
    permission: 'CHAT',
    params: byIdShape,
    body: z.object({ text: clearable(textShape) }),
    output: chatMessageShape,
    handle: ({ actor, params, body, write }) =>
      write((tx) => editMessage(tx, actor, { id: params.id, text: body.text ?? '' })),
  }),
  route({
    method: 'delete',
    path: '/api/services/chat/message/{id}',
    summary: 'Delete your message',
    permission: 'CHAT',
    params: byIdShape,
    output: chatMessageShape,
    handle: ({ actor, params, write }) => write((tx) => deleteMessage(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: ATTACHMENTS_PATH,
    summary: 'Upload a file to attach to a message',
    permission: 'CHAT',
    query: z.object({ threadId: threadKeyShape, name: nameShape }),
    upload: { maxMegabytes: MAX_FILE_MEGABYTES, spooled: true },
    output: attachmentShape,
    handle: async (call) => {
      const { db, now, actor, query } = call;
      await assertMayAttach(db, now, actor, query.threadId);
      return storeUpload(call, (tx, file) => addAttachment(tx, actor, query, file));
    },
  }),
  route({
    method: 'get',
    path: `${ATTACHMENTS_PATH}/{id}`,
    summary: 'Download an attachment',
    permission: 'CHAT',
    params: byIdShape,
    output: 'file',
    handle: async ({ db, actor, params, response }) => {
      const allowed = sql<boolean>`messages.removal is null and ${inOwnThread(actor, 'threads.id')}`;
      return replyWithFile(db, response, await readAttachment(db, params.id, allowed));
    },
  }),
];
