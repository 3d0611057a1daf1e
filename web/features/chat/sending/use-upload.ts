import { useRef, useState } from 'react';
import { upload } from '../../../apollo/files';
import { toRequestError } from '../../../apollo/request-error';
import { toast } from '../../../ui/feedback/toast';
import type { ChatAttachmentFragment } from '../chat.generated';
import { useChangeDraft } from './drafts';

const MAX_MEGABYTES = 10;

interface Upload {
  /** Undefined while nothing is on its way. */
  progress?: { name: string; fraction: number };
  start: (file: File) => Promise<void>;
  cancel: () => void;
}

/** Uploads a file into a thread's draft, where it survives a reload like the text. */
export function useUpload(threadId: string): Upload {
  const changeDraft = useChangeDraft(threadId);
  const [progress, setProgress] = useState<Upload['progress']>();
  const current = useRef<AbortController>();

  function cancel(): void {
    current.current?.abort();
    setProgress(undefined);
  }

  async function start(file: File): Promise<void> {
    const { name, size } = file;
    if (size > MAX_MEGABYTES * 1024 * 1024) {
      toast.error(`${name} is too large. A file may be up to ${MAX_MEGABYTES} MB.`);
      return;
    }
    cancel();
    const { signal } = (current.current = new AbortController());
    setProgress({ name, fraction: 0 });
    try {
      const path = `/api/services/chat/attachments?${new URLSearchParams({ threadId, name })}`;
      const onProgress = (fraction: number): void => setProgress({ name, fraction });
      const attachment = await upload<ChatAttachmentFragment>(path, file, {
        background: true,
        signal,
        onProgress,
      });
      changeDraft({ attachment });
    } catch (error) {
      if (!signal.aborted) toast.error(`${name} was not attached. ${toRequestError(error).message}`);
    }
    if (!signal.aborted) setProgress(undefined);
  }

  return { progress, start, cancel };
}
