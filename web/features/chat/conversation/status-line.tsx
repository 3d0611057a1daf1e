import { useEffect, useState, type ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { formatList } from '../../../language/formats';
import { t } from '../../../language/t';
import { useConnectionStatus, useRefetch, useStreamEvents } from '../../../live/hooks';
import type { ChatMessageFragment, ThreadSummaryFragment } from '../chat.generated';
import { chatSignals, chatStream } from '../live/stream';
import { useRecovery } from '../live/use-recovery';
import { useUnsent } from '../sending/unsent';
import { useMessageReadersQuery } from './conversation.generated';

const TYPING_SHOWN_MS = 5_000;
const NAMES_SHOWN = 2;

interface StatusLineProps {
  thread: ThreadSummaryFragment;
  onShowReaders: (message: ChatMessageFragment) => void;
}

/** Who is typing, and who has seen the viewer's last message. Its height is fixed, so it never moves the history. */
export function StatusLine({ thread, onShowReaders }: StatusLineProps): ReactElement {
  const viewer = useViewer();
  const offline = useConnectionStatus() === 'offline';
  const typists = useTypists(thread.id);
  // Below a message that is still unsent, a receipt would seem to be about that one.
  const last = useUnsent(thread.id).length > 0 ? null : thread.lastMessage;

  return (
    <div className="chat-status muted small">
      <span className="truncate">
        {offline ? t('Reconnecting… What you send is kept until then.') : typingLabel(typists)}
      </span>
      {!offline && last?.sender.id === viewer.id && !last.removal && (
        <Receipt message={last} inGroup={thread.name !== null} onOpen={() => onShowReaders(last)} />
      )}
    </div>
  );
}

function typingLabel(typists: string[]): string {
  if (typists.length === 0) return '';
  if (typists.length > NAMES_SHOWN) return t('Several people are typing…');
  return t('{count, plural, one {{names} is typing…} other {{names} are typing…}}', {
    count: typists.length,
    names: formatList(typists),
  });
}

function useTypists(threadId: string): string[] {
  const viewer = useViewer();
  const [typists, setTypists] = useState<{ id: string; name: string; until: number }[]>([]);
  const forget = (id: string): void => setTypists((all) => all.filter((typist) => typist.id !== id));

  useStreamEvents(chatSignals, (signal) => {
    if (signal.__typename !== 'Typing' || signal.threadId !== threadId || signal.person.id === viewer.id) {
      return;
    }
    forget(signal.person.id);
    setTypists((all) => [...all, { ...signal.person, until: Date.now() + TYPING_SHOWN_MS }]);
  });
  useStreamEvents(chatStream, (event) => {
    if (event.__typename === 'MessagePosted' && event.message.threadId === threadId) {
      forget(event.message.sender.id);
    }
  });

  const [oldest] = typists;
  useEffect(() => {
    if (!oldest) return;
    const timer = setTimeout(() => forget(oldest.id), oldest.until - Date.now());
    return () => clearTimeout(timer);
  }, [oldest]);

  return typists.map((typist) => typist.name).sort();
}

interface ReceiptProps {
  message: ChatMessageFragment;
  inGroup: boolean;
  onOpen: () => void;
}

function Receipt({ message, inGroup, onOpen }: ReceiptProps): ReactElement | null {
  const refetch = useRefetch();
  const query = useMessageReadersQuery({
    variables: { id: message.id, first: NAMES_SHOWN },
    context: BACKGROUND,
  });
  const { data } = query;
  useRecovery(query);
  useStreamEvents(chatSignals, (signal) => {
    if (signal.__typename === 'ReadReceipt' && signal.threadId === message.threadId) {
      refetch(['messageReaders']);
    }
  });

  if (!data?.messageReaders.totalCount) return null;
  if (!inGroup) return <span>{t('Seen')}</span>;

  const { nodes, totalCount } = data.messageReaders;
  const readers =
    totalCount > NAMES_SHOWN
      ? t('{count, plural, one {# person} other {# people}}', { count: totalCount })
      : formatList(nodes.map(({ name }) => name));
  return (
    <button type="button" className="truncate" onClick={onOpen}>
      {t('Seen by {readers}', { readers })}
    </button>
  );
}
