import { z } from 'zod';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { pageQueryShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { badField } from '../../../platform/refusals';
import { MAX_PAGE_SIZE, commaListShape, flagShape, idShape, searchShape } from '../../../platform/shapes';
import { personShape } from '../../accounts';
import { listContacts } from '../contacts/contacts';
import { createGroup } from '../groups/actions';
import { readHistories } from '../messages/queries';
import { chatMessageShape, newGroupShape, threadKeyShape, threadShape, type Thread } from '../shapes';
import { openDirectThread } from '../threads/actions';
import { listThreads, readMemberLists, readThread, threadIdByKey } from '../threads/queries';

const MESSAGES_IN_A_ROOM = 20;

/** A thread as REST spells it, with all its participants and its latest messages. */
const roomShape = z.object({
  _id: z.string(),
  ...threadShape.shape,
  participantIds: z.array(z.string()),
  participants: z.array(personShape),
  messages: z.array(chatMessageShape),
});
type Room = z.infer<typeof roomShape>;

const contactShape = z.object({
  ...personShape.shape,
  roles: z.array(z.object({ text: z.string(), value: z.string() })),
  role: z.string(),
});

// Clients of these paths may know nothing of paging, so these lists give as much as they can at once.
const longPageShape = pageQueryShape.extend({
  first: pageQueryShape.shape.first.unwrap().default(MAX_PAGE_SIZE),
  search: searchShape.optional(),
});
const paging = {
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
  totalCount: z.int(),
};

export const roomRoutes = [
  route({
    method: 'get',
    path: '/api/services/chat/users',
    summary: 'List the people whom you may message',
    permission: 'CHAT',
    query: longPageShape.extend({ forGroup: flagShape.optional(), staff: flagShape.optional() }),
    output: z.object({ content: z.array(contactShape), ...paging }),
    handle: async ({ db, now, actor, query }) => {
      const { nodes, ...page } = await listContacts(db, now, actor, query);
      return { content: nodes, ...page };
    },
  }),
  route({
    method: 'get',
    path: '/api/services/chat',
    summary: 'List your threads with their participants and latest messages',
    permission: 'CHAT',
    query: longPageShape.extend({ participantIds: commaListShape(idShape).optional() }),
    output: z.object({ chats: z.array(roomShape), ...paging }),
    handle: async ({ db, now, actor, query }) => {
      const { nodes, ...page } = await listThreads(db, now, actor, query);
      return { chats: nodes.map(await roomBuilder(db, actor, nodes)), ...page };
    },
  }),
  route({
    method: 'get',
    path: '/api/services/chat/thread',
    summary: "Read a thread by its id, or a direct thread by the other person's",
    permission: 'CHAT',
    query: z.object({ threadKey: threadKeyShape }),
    output: roomShape,
    handle: async ({ db, now, actor, query }) => {
      const id = await threadIdByKey(db, actor, query.threadKey);
      return toRoom(db, actor, await readThread(db, now, actor, id));
    },
  }),
  route({
    method: 'post',
    path: '/api/services/chat',
    summary: 'Open a direct thread',
    permission: 'CHAT',
    body: z.object({ participantIds: z.array(idShape) }),
    output: roomShape,
    handle: ({ actor, body, write }) => {
      const [personId, ...more] = new Set(body.participantIds.filter((id) => id !== actor.id));
      if (!personId || more.length > 0) {
        throw badField('participantIds', msg('Name one person other than yourself.'));
      }
      return write(async (tx) => toRoom(tx.db, actor, await openDirectThread(tx, actor, personId)));
    },
  }),
  route({
    method: 'post',
    path: '/api/services/chat/group/create',
    summary: 'Create a group',
    permission: 'GROUPS_MANAGE',
    body: newGroupShape,
    output: roomShape,
    handle: ({ actor, body, write }) =>
      write(async (tx) => toRoom(tx.db, actor, await createGroup(tx, actor, body))),
  }),
];

async function toRoom(db: Db, actor: Actor, thread: Thread): Promise<Room> {
  const build = await roomBuilder(db, actor, [thread]);
  return build(thread);
}

/** Reads the members and messages of all these threads in two queries, and gives a function that makes each a room. */
async function roomBuilder(db: Db, actor: Actor, threads: Thread[]): Promise<(thread: Thread) => Room> {
  const ids = threads.map((thread) => thread.id);
  const memberLists = await readMemberLists(db, actor, ids);
  const histories = await readHistories(db, actor, ids, { last: MESSAGES_IN_A_ROOM });
  return (thread) => {
    const members = memberLists.find(({ id }) => id === thread.id)?.members ?? [];
    return {
      ...thread,
      _id: thread.id,
      participantIds: members.map(({ person }) => person.id),
      participants: members.map(({ person }) => person),
      messages: histories.find(({ id }) => id === thread.id)?.messages ?? [],
    };
  };
}
