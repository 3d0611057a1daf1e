import type { ApolloCache, Reference } from '@apollo/client';
import {
  ChatMessageFragmentDoc,
  ThreadHistoryFragmentDoc,
  ThreadProgressFragmentDoc,
  type ChatMessageFragment,
  type ThreadProgressFragment,
} from '../chat.generated';

// Each change here does no harm when it is made twice, or over newer data.

const PROGRESS = { fragment: ThreadProgressFragmentDoc, fragmentName: 'ThreadProgress' };
const HISTORY = { fragment: ThreadHistoryFragmentDoc, fragmentName: 'ThreadHistory' };
const MESSAGE = { fragment: ChatMessageFragmentDoc, fragmentName: 'ChatMessage' };

function readProgress(cache: ApolloCache, id: string): ThreadProgressFragment | null {
  return cache.readFragment({ ...PROGRESS, id: cache.identify({ __typename: 'Thread', id }) });
}

/** The message, or its cached copy where that is no older. */
function newest(cache: ApolloCache, message: ChatMessageFragment): ChatMessageFragment {
  const cached = cache.readFragment({ ...MESSAGE, id: cache.identify(message) });
  return cached && cached.version >= message.version ? cached : message;
}

/** Returns whether the thread's counters now cover the message. They cannot skip one that has not arrived. */
export function addMessage(cache: ApolloCache, posted: ChatMessageFragment, viewerId: string): boolean {
  const message = newest(cache, posted);
  const { threadId, seq } = message;
  cache.writeFragment({ ...HISTORY, data: { __typename: 'Thread', id: threadId, messages: [message] } });

  const thread = readProgress(cache, threadId);
  if (!thread || seq > thread.lastSeq + 1) return false;
  if (seq <= thread.lastSeq) return true;

  const isOwn = message.sender.id === viewerId;
  const data = {
    ...thread,
    activeAt: message.sentAt,
    lastSeq: seq,
    lastMessage: message,
    seenSeq: isOwn && thread.seenSeq === thread.lastSeq ? seq : thread.seenSeq,
    unreadCount: thread.unreadCount + (isOwn ? 0 : 1),
  };
  cache.writeFragment({ ...PROGRESS, data });
  return true;
}

export function changeMessage(cache: ApolloCache, changed: ChatMessageFragment): void {
  const message = newest(cache, changed);
  cache.writeFragment({ ...MESSAGE, data: message });
  cache.modify({
    id: cache.identify({ __typename: 'MessageQuote', id: message.id }),
    fields: {
      version: () => message.version,
      text: () => message.text,
      removed: () => message.removal !== null,
    },
  });
}

/** Returns whether the unread count is exact. It is only an upper bound where some messages read are not cached. */
export function markSeen(
  cache: ApolloCache,
  { threadId, seq }: { threadId: string; seq: number },
  viewerId: string,
): boolean {
  const thread = readProgress(cache, threadId);
  if (!thread || seq <= thread.seenSeq) return true;

  const history = cache.readFragment({ ...HISTORY, id: cache.identify(thread) })?.messages ?? [];
  const read = history.filter((message) => message.seq > thread.seenSeq && message.seq <= seq);
  const readOfOthers = read.filter((message) => message.sender.id !== viewerId).length;
  const unreadCount = Math.max(Math.min(thread.unreadCount - readOfOthers, thread.lastSeq - seq), 0);
  cache.writeFragment({ ...PROGRESS, data: { ...thread, seenSeq: seq, unreadCount } });
  return unreadCount === 0 || read.length === seq - thread.seenSeq;
}

/** Adds a cached thread to the lists that no search narrows, which order and filter their threads themselves. */
export function listThread(cache: ApolloCache, threadId: string): void {
  cache.modify<{ threads: { nodes: readonly Reference[] } }>({
    fields: {
      threads(list, { storeFieldName, toReference }) {
        const thread = toReference({ __typename: 'Thread', id: threadId });
        if (!thread || !('nodes' in list) || storeFieldName.includes('"search"')) return list;
        if (list.nodes.some((listed) => listed.__ref === thread.__ref)) return list;
        return { ...list, nodes: [thread, ...list.nodes] };
      },
    },
  });
}

/** They are fetched again when next shown. */
export function forgetHistories(cache: ApolloCache, exceptThreadId?: string): void {
  const kept = exceptThreadId && cache.identify({ __typename: 'Thread', id: exceptThreadId });
  const threads = Object.keys(cache.extract() as object).filter(
    (id) => id.startsWith('Thread:') && id !== kept,
  );
  cache.batch({ update: () => threads.forEach((id) => cache.evict({ id, fieldName: 'messages' })) });
}
