import { useFragment } from '@apollo/client/react';
import { EditIcon, TickIcon } from '@blueprintjs/icons';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { t } from '../../../language/t';
import { ChatMessageFragmentDoc, type ChatMessageFragment } from '../chat.generated';
import { BoxExtra, MessageBox } from './message-box';
import { useMessageEditMutation } from './sending.generated';

/** Shown instead of the composer, which keeps its draft. It closes if the message is deleted or hidden. */
export function MessageEditor({
  message,
  onDone,
}: {
  message: ChatMessageFragment;
  onDone: () => void;
}): ReactElement {
  const [text, setText] = useState(message.text);
  const [edit, { loading }] = useMessageEditMutation();
  const input = useRef<HTMLTextAreaElement>(null);
  const latest = useFragment({
    fragment: ChatMessageFragmentDoc,
    fragmentName: 'ChatMessage',
    from: message,
  });
  const removed = Boolean(latest.data.removal);

  useEffect(() => {
    if (removed) onDone();
  }, [removed, onDone]);

  useEffect(() => {
    const end = input.current?.value.length ?? 0;
    input.current?.focus();
    input.current?.setSelectionRange(end, end);
  }, []);

  return (
    <div className="composer">
      <BoxExtra icon={<EditIcon />} removeLabel={t('Cancel the edit')} onRemove={onDone}>
        {t('Editing your message')}
      </BoxExtra>
      <MessageBox
        inputRef={input}
        label={t('Edit your message')}
        text={text}
        ready={!loading && Boolean(text.trim() || message.attachments.length)}
        submit={{ label: t('Save'), icon: <TickIcon /> }}
        onChange={setText}
        onSubmit={() => void edit({ variables: { id: message.id, text } }).then(onDone)}
        onEscape={onDone}
      />
    </div>
  );
}
