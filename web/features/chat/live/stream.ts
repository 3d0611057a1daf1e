import { defineSignals, defineStream } from '../../../live/stream';
import { addMessage, changeMessage, forgetHistories, listThread, markSeen } from './cache';
import { ChatEventsDocument, ChatSignalsDocument } from './live.generated';

export const chatStream = defineStream({
  name: 'chatEvents',
  document: ChatEventsDocument,
  apply(event, { cache, refetch, viewerId }) {
    function refetchThread(threadId: string): void {
      refetch(['threads']);
      refetch(['thread'], (variables) => variables.id === threadId);
    }

    switch (event.__typename) {
      case 'MessagePosted':
        if (addMessage(cache, event.message, viewerId)) listThread(cache, event.message.threadId);
        else refetchThread(event.message.threadId);
        break;
      case 'MessageChanged':
        changeMessage(cache, event.message);
        break;
      case 'ThreadSeen':
        if (!markSeen(cache, event.threadId, event.seq)) refetchThread(event.threadId);
        break;
      case 'ThreadChanged':
        refetchThread(event.threadId);
        break;
    }
  },
  reset({ cache, refetch }) {
    // Any cached message may have been edited or hidden meanwhile, and any thread lost.
    forgetHistories(cache);
    refetch(['threads', 'thread', 'messageSearch']);
  },
});

export const chatSignals = defineSignals(ChatSignalsDocument);
