import { defineSignals, defineStream } from '../../../live/stream';
import { addMessage, changeMessage, forgetHistories, listThread, markSeen } from './cache';
import { ChatEventsDocument, ChatSignalsDocument } from './live.generated';

/** The fields of `Query` that the review pages show. */
export const REVIEW_FIELDS = [
  'openReportCount',
  'pausedGroupCount',
  'messageReports',
  'reviewableThreads',
  'threadTranscript',
];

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
        refetch(['messageSearch']);
        break;
      case 'ThreadSeen':
        if (!markSeen(cache, event, viewerId)) refetchThread(event.threadId);
        break;
      case 'ThreadChanged':
        refetchThread(event.threadId);
        break;
      case 'ReviewChanged':
        refetch(REVIEW_FIELDS);
        break;
    }
  },
  reset({ cache, refetch }) {
    // Any cached message may have been edited or hidden meanwhile, and any thread lost.
    forgetHistories(cache);
    refetch(['threads', 'thread', 'messageSearch', ...REVIEW_FIELDS]);
  },
});

export const chatSignals = defineSignals(ChatSignalsDocument);
