import { useSyncExternalStore } from 'react';
import type { ChatAttachmentFragment } from '../chat.generated';
import { defineStored } from '../stored-map';

export interface Draft {
  text: string;
  /** Only its id: text that is deleted meanwhile must not live on in storage. */
  replyToId?: string;
  attachments?: ChatAttachmentFragment[];
}

const EMPTY: Draft = { text: '' };

/** A browser may still hold what 0.2.0 stored, when a message had one `attachment`. */
export function upgradeDraft<Stored extends Draft>(
  stored: Stored & { attachment?: ChatAttachmentFragment },
): Stored {
  return stored.attachment ? { ...stored, attachment: undefined, attachments: [stored.attachment] } : stored;
}

const useDrafts = defineStored<Draft>('chat-draft', upgradeDraft);

export function useDraft(threadId: string): Draft {
  const { subscribe, read } = useDrafts();
  return useSyncExternalStore(subscribe, () => read().get(threadId) ?? EMPTY);
}

type DraftChange = Partial<Draft> | ((current: Draft) => Partial<Draft>);

/** Separate from `useDraft`, so that a component that only changes a draft is not drawn again at each keystroke. */
export function useChangeDraft(threadId: string): (change: DraftChange) => void {
  const drafts = useDrafts();
  return (change) => {
    const current = drafts.read().get(threadId) ?? EMPTY;
    const draft = { ...current, ...(typeof change === 'function' ? change(current) : change) };
    drafts.set(threadId, draft.text || draft.replyToId || draft.attachments?.length ? draft : undefined);
  };
}
