import { EditIcon, TickIcon } from '@blueprintjs/icons';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { ChatMessageFragment } from '../chat.generated';
import { BoxExtra, MessageBox } from './message-box';
import { useMessageEditMutation } from './sending.generated';

/** Takes the composer's place, whose draft waits meanwhile. */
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

  useEffect(() => {
    const end = input.current?.value.length ?? 0;
    input.current?.focus();
    input.current?.setSelectionRange(end, end);
  }, []);

  return (
    <div className="composer">
      <BoxExtra icon={<EditIcon />} removeLabel="Cancel the edit" onRemove={onDone}>
        Editing your message
      </BoxExtra>
      <MessageBox
        inputRef={input}
        label="Edit your message"
        text={text}
        ready={!loading && Boolean(text.trim() || message.attachment)}
        submit={{ label: 'Save', icon: <TickIcon /> }}
        onChange={setText}
        onSubmit={() => void edit({ variables: { id: message.id, text } }).then(onDone)}
        onEscape={onDone}
      />
    </div>
  );
}
