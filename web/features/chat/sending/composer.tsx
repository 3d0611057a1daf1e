import { useFragment } from '@apollo/client/react';
import { Button } from '@blueprintjs/core';
import { PaperclipIcon, SendMessageIcon, UndoIcon } from '@blueprintjs/icons';
import { memo, useEffect, useRef, type DragEvent, type ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { ChatMessageFragmentDoc } from '../chat.generated';
import { gist } from '../labels';
import { useChangeDraft, useDraft } from './drafts';
import { BoxExtra, MessageBox } from './message-box';
import { enqueue, useOutbox } from './outbox';
import { useTypingSignalMutation } from './sending.generated';
import { useUpload } from './use-upload';

const TYPING_SIGNAL_EVERY_MS = 3_000;

interface ComposerProps {
  threadId: string;
  onSent: () => void;
}

export const Composer = memo(function Composer({ threadId, onSent }: ComposerProps): ReactElement {
  const draft = useDraft(threadId);
  const changeDraft = useChangeDraft(threadId);
  const outbox = useOutbox();
  const upload = useUpload(threadId);
  const typing = useTypingSignal(threadId);
  const input = useRef<HTMLTextAreaElement>(null);
  const filePicker = useRef<HTMLInputElement>(null);

  useEffect(() => {
    // On a touch screen the keyboard would cover the messages that one came to read.
    if (draft.replyToId || matchMedia('(pointer: fine)').matches) input.current?.focus();
  }, [draft.replyToId]);

  function send(): void {
    enqueue(outbox, threadId, { ...draft, text: draft.text.trim() });
    changeDraft({ text: '', replyToId: undefined, attachment: undefined });
    typing.end();
    onSent();
  }

  function attach(file: File | undefined): void {
    if (file) void upload.start(file);
    input.current?.focus();
  }

  function handleDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') attach(event.dataTransfer.files[0]);
  }

  const cancelReply = (): void => changeDraft({ replyToId: undefined });

  return (
    <div className="composer" onDragOver={handleDrag} onDrop={handleDrag}>
      {draft.replyToId && <ReplyingTo messageId={draft.replyToId} onCancel={cancelReply} />}
      {upload.progress && (
        <BoxExtra icon={<PaperclipIcon />} removeLabel="Cancel the upload" onRemove={upload.cancel}>
          Uploading <bdi>{upload.progress.name}</bdi>… {Math.round(upload.progress.fraction * 100)}%
        </BoxExtra>
      )}
      {draft.attachment && !upload.progress && (
        <BoxExtra
          icon={<PaperclipIcon />}
          removeLabel="Remove the attachment"
          onRemove={() => changeDraft({ attachment: undefined })}
        >
          <bdi>{draft.attachment.name}</bdi>
        </BoxExtra>
      )}
      <MessageBox
        inputRef={input}
        label="Write a message"
        text={draft.text}
        ready={!upload.progress && Boolean(draft.text.trim() || draft.attachment)}
        submit={{ label: 'Send', icon: <SendMessageIcon /> }}
        onChange={(text) => {
          changeDraft({ text });
          if (text) typing.signal();
        }}
        onSubmit={send}
        onEscape={cancelReply}
        onPasteFile={attach}
      >
        <Button
          variant="minimal"
          aria-label="Attach a file"
          title="Attach a file"
          icon={<PaperclipIcon />}
          onClick={() => filePicker.current?.click()}
        />
        <input
          ref={filePicker}
          type="file"
          hidden
          onChange={({ target }) => {
            attach(target.files?.[0]);
            // Otherwise choosing the same file again would not count as a change.
            target.value = '';
          }}
        />
      </MessageBox>
    </div>
  );
});

function ReplyingTo({ messageId, onCancel }: { messageId: string; onCancel: () => void }): ReactElement {
  const original = useFragment({
    fragment: ChatMessageFragmentDoc,
    fragmentName: 'ChatMessage',
    from: { __typename: 'Message', id: messageId },
  });
  return (
    <BoxExtra icon={<UndoIcon />} removeLabel="Cancel the reply" onRemove={onCancel}>
      {original.complete ? (
        <>
          Replying to <bdi>{original.data.sender.name}</bdi>:{' '}
          <bdi className="muted">{gist(original.data)}</bdi>
        </>
      ) : (
        'Replying to an earlier message'
      )}
    </BoxExtra>
  );
}

function useTypingSignal(threadId: string): { signal: () => void; end: () => void } {
  const [send] = useTypingSignalMutation({ variables: { threadId }, context: BACKGROUND });
  const signalledAt = useRef(0);
  return {
    signal() {
      if (Date.now() - signalledAt.current < TYPING_SIGNAL_EVERY_MS) return;
      signalledAt.current = Date.now();
      send().catch(() => undefined);
    },
    end() {
      signalledAt.current = 0;
    },
  };
}
