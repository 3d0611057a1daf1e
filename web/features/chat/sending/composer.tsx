import { useFragment } from '@apollo/client/react';
import { SendMessageIcon, UndoIcon } from '@blueprintjs/icons';
import { memo, useEffect, useRef, type ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { rich } from '../../../language/rich';
import { t } from '../../../language/t';
import { ChosenFiles } from '../../../ui/files/chosen-files';
import { FilePicker, dropTarget } from '../../../ui/files/file-picker';
import { useUploads } from '../../../ui/files/use-uploads';
import { ChatMessageFragmentDoc, type ChatAttachmentFragment } from '../chat.generated';
import { gist } from '../labels';
import { useChangeDraft, useDraft } from './drafts';
import { BoxExtra, MessageBox } from './message-box';
import { enqueue, useUnsentMessages } from './unsent';
import { useTypingSignalMutation } from './sending.generated';

const TYPING_SIGNAL_EVERY_MS = 3_000;

interface ComposerProps {
  threadId: string;
  onSent: () => void;
}

export const Composer = memo(function Composer({ threadId, onSent }: ComposerProps): ReactElement {
  const draft = useDraft(threadId);
  const changeDraft = useChangeDraft(threadId);
  const unsentMessages = useUnsentMessages();
  const { attachments = [] } = draft;
  const uploads = useUploads<ChatAttachmentFragment>({
    path: '/api/services/chat/attachments',
    query: { threadId },
    attachedCount: attachments.length,
    onUploaded: (file) => changeDraft((latest) => ({ attachments: [...(latest.attachments ?? []), file] })),
  });
  const typing = useTypingSignal(threadId);
  const input = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    // On a touch screen the keyboard would cover the messages that one came to read.
    if (draft.replyToId || matchMedia('(pointer: fine)').matches) input.current?.focus();
  }, [draft.replyToId]);

  function send(): void {
    enqueue(unsentMessages, threadId, { ...draft, text: draft.text.trim() });
    changeDraft({ text: '', replyToId: undefined, attachments: [] });
    typing.end();
    onSent();
  }

  function attach(files: File[]): void {
    uploads.add(files);
    input.current?.focus();
  }

  const cancelReply = (): void => changeDraft({ replyToId: undefined });

  return (
    <div className="composer" {...dropTarget(attach)}>
      {draft.replyToId && <ReplyingTo messageId={draft.replyToId} onCancel={cancelReply} />}
      <ChosenFiles
        uploaded={attachments}
        uploads={uploads}
        onRemove={(id) => changeDraft({ attachments: attachments.filter((file) => file.id !== id) })}
      />
      <MessageBox
        inputRef={input}
        label={t('Write a message')}
        text={draft.text}
        ready={uploads.pending.length === 0 && (draft.text.trim() !== '' || attachments.length > 0)}
        submit={{ label: t('Send'), icon: <SendMessageIcon /> }}
        onChange={(text) => {
          changeDraft({ text });
          if (text) typing.signal();
        }}
        onSubmit={send}
        onEscape={cancelReply}
        onPasteFiles={attach}
      >
        <FilePicker variant="minimal" onPick={attach} />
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
    <BoxExtra icon={<UndoIcon />} removeLabel={t('Cancel the reply')} onRemove={onCancel}>
      {original.complete ? (
        <>
          {rich('Replying to {sender}: {text}', {
            sender: <bdi>{original.data.sender.name}</bdi>,
            text: <bdi className="muted">{gist(original.data)}</bdi>,
          })}
        </>
      ) : (
        t('Replying to an earlier message')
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
