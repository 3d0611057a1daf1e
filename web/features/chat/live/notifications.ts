import { useApolloClient } from '@apollo/client/react';
import { useRecoilValue } from 'recoil';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useStreamEvents } from '../../../live/hooks';
import { showNotification, useNotificationChoice } from '../../../ui/device-notifications';
import { announce } from '../../../ui/feedback/announce';
import { activeThreadState } from '../active-thread';
import { ChatThreadDocument, type ChatMessageFragment } from '../chat.generated';
import { gist, threadTitle } from '../labels';
import { chatStream } from './stream';

/** Tells of each new message: a screen reader while the app is in front, and otherwise the device. */
export function useArrivalAlerts(): void {
  const client = useApolloClient();
  const viewer = useViewer();
  const activeThreadId = useRecoilValue(activeThreadState);
  const notifications = useNotificationChoice();

  async function alertTo(message: ChatMessageFragment): Promise<void> {
    const inFront = !document.hidden && document.hasFocus();
    if (!inFront && !notifications.on) return;
    const line = `${message.sender.name}: ${gist(message)}`;
    if (inFront && message.threadId === activeThreadId) return announce(line);

    const variables = { id: message.threadId };
    const { data } = await client.query({ query: ChatThreadDocument, variables, context: BACKGROUND });
    const thread = data?.thread;
    if (!thread || thread.muted) return;
    if (inFront) return announce(t('New message from {thread}', { thread: threadTitle(thread) }));
    await showNotification(threadTitle(thread), thread.name ? line : gist(message), `/chat/${thread.id}`);
  }

  useStreamEvents(chatStream, (event) => {
    if (event.__typename !== 'MessagePosted' || event.message.sender.id === viewer.id) return;
    // Where that fails, the unread count still tells.
    alertTo(event.message).catch(() => undefined);
  });
}
