import type { FieldPolicy, Reference, TypePolicies } from '@apollo/client';

/** Every page of a thread goes into one list, by seq. It has gaps where a page has not been loaded. */
const messages: FieldPolicy<readonly Reference[]> = {
  keyArgs: false,
  merge(existing = [], incoming, { readField }) {
    const byId = new Map([...existing, ...incoming].map((message) => [message.__ref, message]));
    const seqOf = (message: Reference): number => readField<number>('seq', message) ?? 0;
    return [...byId.values()].sort((one, other) => seqOf(one) - seqOf(other));
  },
};

const threads: FieldPolicy<{ nodes: readonly Reference[] }> = {
  keyArgs: ['search', 'unread'],
  merge(existing, incoming, { args }) {
    if (!existing || !args?.after) return incoming;
    const byId = new Map([...existing.nodes, ...incoming.nodes].map((thread) => [thread.__ref, thread]));
    return { ...incoming, nodes: [...byId.values()] };
  },
};

/** A listed thread opens at once. The server's own answer, which may be null, takes over when it comes. */
const thread: FieldPolicy<Reference | null> = {
  read: (existing, { args, toReference }) =>
    existing === undefined ? toReference({ __typename: 'Thread', id: String(args?.id) }) : existing,
};

export const chatTypePolicies: TypePolicies = {
  Query: { fields: { thread, threads } },
  Thread: { fields: { messages } },
  Message: { fields: { attachments: { merge: false } } },
  ReviewedMessage: { fields: { attachments: { merge: false } } },
  // The review page reads the same file from another address.
  Attachment: { keyFields: false },
};
