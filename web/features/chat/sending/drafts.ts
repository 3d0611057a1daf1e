import { useSyncExternalStore } from 'react';
import type { ChatAttachmentFragment } from '../chat.generated';
import { defineStored } from '../stored-map';

export interface Draft {
  text: string;
  /** Only its id: text that is deleted meanwhile must not live on in storage. */
  replyToId?: string;
  attachment?: ChatAttachmentFragment;
}

const EMPTY: Draft = { text: '' };

const useDrafts = defineStored<Draft>('chat-draft');

export function useDraft(threadId: string): Draft {
  const { subscribe, read } = useDrafts();
  return useSyncExternalStore(subscribe, () => read().get(threadId) ?? EMPTY);
}

/** Apart from `useDraft`, so that what only changes a draft is not drawn again at each keystroke. */
export function useChangeDraft(threadId: string): (changes: Partial<Draft>) => void {
  const drafts = useDrafts();
  return (changes) => {
    const draft = { ...EMPTY, ...drafts.read().get(threadId), ...changes };
    drafts.set(threadId, draft.text || draft.replyToId || draft.attachment ? draft : undefined);
  };
}
