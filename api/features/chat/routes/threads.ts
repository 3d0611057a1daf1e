import { z } from 'zod';
import { pageQueryShape, pageShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { byIdShape, flagShape, idShape, nameShape, searchShape, byIdsShape } from '../../../platform/shapes';
import { addGroupMembers, removeGroupMember, renameGroup } from '../groups/actions';
import { openBatchGroup } from '../groups/batch-groups';
import { memberIdsShape, memberShape, seqShape, threadKeyShape, threadShape } from '../shapes';
import { markThreadSeen, muteThread } from '../threads/actions';
import { listThreads, readMemberLists, readThreads } from '../threads/queries';
import { notePresence, signalTyping } from '../threads/signals';

const inThreadShape = z.object({ threadId: threadKeyShape });

export const threadRoutes = [
  route({
    method: 'get',
    path: '/api/services/chat/threads',
    summary: 'List your threads, latest activity first',
    permission: 'CHAT',
    query: pageQueryShape.extend({ search: searchShape.optional(), unread: flagShape.optional() }),
    output: pageShape(threadShape),
    handle: ({ db, now, actor, query }) => listThreads(db, now, actor, query),
  }),
  route({
    method: 'get',
    path: '/api/services/chat/threads/by-ids',
    summary: 'Read some of your threads',
    permission: 'CHAT',
    query: byIdsShape,
    output: z.array(threadShape),
    handle: ({ db, now, actor, query }) => readThreads(db, now, actor, query.ids),
  }),
  route({
    method: 'get',
    path: '/api/services/chat/threads/members',
    summary: 'List the members of some of your threads',
    permission: 'CHAT',
    query: byIdsShape,
    output: z.array(
      z.object({ id: z.string(), members: z.array(memberShape), viewerIsLastAdult: z.boolean() }),
    ),
    handle: ({ db, actor, query }) => readMemberLists(db, actor, query.ids),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/seen',
    summary: 'Mark a thread as seen',
    permission: 'CHAT',
    audit: false,
    body: inThreadShape.extend({ seq: seqShape.nullish() }),
    output: threadShape,
    handle: ({ actor, body, write }) => write((tx) => markThreadSeen(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/mute',
    summary: 'Mute or unmute a thread',
    permission: 'CHAT',
    body: inThreadShape.extend({ muted: z.boolean() }),
    output: threadShape,
    handle: ({ actor, body, write }) => write((tx) => muteThread(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/typing',
    summary: 'Tell a thread that you are typing',
    permission: 'CHAT',
    audit: false,
    body: inThreadShape,
    output: byIdShape,
    handle: async ({ actor, body, write }) => {
      await write((tx) => signalTyping(tx, actor, body.threadId));
      return { id: body.threadId };
    },
  }),
  route({
    method: 'post',
    path: '/api/services/chat/presence',
    summary: 'Report that you are using the app',
    permission: 'CHAT',
    audit: false,
    output: z.object({ now: z.string() }),
    handle: ({ actor, write }) =>
      write(async (tx) => {
        await notePresence(tx, actor);
        return { now: tx.now };
      }),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/group/for-batch',
    summary: "Open a batch's group",
    permission: 'GROUPS_MANAGE',
    body: z.object({ batchId: idShape }),
    output: threadShape,
    handle: ({ actor, body, write }) => write((tx) => openBatchGroup(tx, actor, body.batchId)),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/group/rename',
    summary: 'Rename a group',
    permission: 'GROUPS_MANAGE',
    body: inThreadShape.extend({ name: nameShape }),
    output: threadShape,
    handle: ({ actor, body, write }) => write((tx) => renameGroup(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/group/add-members',
    summary: 'Add people to a group',
    permission: 'GROUPS_MANAGE',
    body: inThreadShape.extend({ memberIds: memberIdsShape }),
    output: threadShape,
    handle: ({ actor, body, write }) => write((tx) => addGroupMembers(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/group/remove-member',
    summary: 'Remove someone from a group',
    permission: 'CHAT',
    body: inThreadShape.extend({ personId: idShape }),
    output: threadShape,
    handle: ({ actor, body, write }) => write((tx) => removeGroupMember(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/services/chat/group/leave',
    summary: 'Leave a group',
    permission: 'CHAT',
    body: inThreadShape,
    output: byIdShape,
    handle: ({ actor, body, write }) =>
      write((tx) => removeGroupMember(tx, actor, { ...body, personId: actor.id })),
  }),
];
