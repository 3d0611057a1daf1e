import { clientError } from '../errors';
import type { Resolvers } from '../schema.generated';
import { idToFind } from './ids';

const MEMBERS = '/api/services/chat/threads/members';

export const chatResolvers: Resolvers = {
  Query: {
    contacts: async (_root, query, { rest }) => {
      const { content, ...page } = await rest.get('/api/services/chat/users', { query });
      return { nodes: content, ...page };
    },
    threads: (_root, query, { rest }) => rest.get('/api/services/chat/threads', { query }),
    thread: (_root, { id }, { load }) => {
      if (!id.trim()) throw clientError('BAD_USER_INPUT', 'Thread key is required');
      return load.find('/api/services/chat/threads/by-ids', idToFind(id));
    },
    messageSearch: (_root, query, { rest }) => rest.get('/api/services/chat/search', { query }),
    messageReaders: (_root, { id, ...query }, { rest }) =>
      rest.get('/api/services/chat/message/{id}/readers', { path: { id }, query }),
  },
  Mutation: {
    directThreadOpen: (_root, { personId }, { rest }) =>
      rest.post('/api/services/chat', { body: { participantIds: [personId] } }),
    groupCreate: (_root, body, { rest }) => rest.post('/api/services/chat/group/create', { body }),
    batchGroupOpen: (_root, body, { rest }) => rest.post('/api/services/chat/group/for-batch', { body }),
    groupRename: (_root, body, { rest }) => rest.post('/api/services/chat/group/rename', { body }),
    groupAddMembers: (_root, body, { rest }) => rest.post('/api/services/chat/group/add-members', { body }),
    groupRemoveMember: (_root, body, { rest }) =>
      rest.post('/api/services/chat/group/remove-member', { body }),
    groupLeave: async (_root, body, { rest }) =>
      (await rest.post('/api/services/chat/group/leave', { body })).id,
    threadMarkSeen: (_root, body, { rest }) => rest.post('/api/services/chat/seen', { body }),
    threadMute: (_root, body, { rest }) => rest.post('/api/services/chat/mute', { body }),
    messageSend: (_root, body, { rest }) => rest.post('/api/services/chat/message', { body }),
    messageEdit: (_root, { id, text }, { rest }) =>
      rest.put('/api/services/chat/message/{id}', { path: { id }, body: { text } }),
    messageDelete: (_root, path, { rest }) => rest.delete('/api/services/chat/message/{id}', { path }),
    typingSignal: async (_root, body, { rest }) =>
      (await rest.post('/api/services/chat/typing', { body })).id,
    presenceSignal: async (_root, _args, { rest }) => (await rest.post('/api/services/chat/presence')).now,
  },
  Thread: {
    members: async ({ id }, _args, { load }) => (await load.find(MEMBERS, id))?.members ?? [],
    viewerIsLastAdult: async ({ id }, _args, { load }) =>
      (await load.find(MEMBERS, id))?.viewerIsLastAdult ?? false,
    participants: async ({ id }, _args, { load }) =>
      (await load.find(MEMBERS, id))?.members.map((member) => member.person) ?? [],
    messages: async ({ id }, query, { load }) =>
      (await load.find('/api/services/chat/threads/messages', id, { query }))?.messages ?? [],
  },
};
