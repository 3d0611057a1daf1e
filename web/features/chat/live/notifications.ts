import { useApolloClient } from '@apollo/client/react';
import { useRecoilValue } from 'recoil';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useStreamEvents } from '../../../live/hooks';
import { showNotification, useNotificationChoice } from '../../../ui/device-notifications';
import { announce } from '../../../ui/feedback/announce';
import { useFormat } from '../../../ui/format';
import { activeThreadState } from '../active-thread';
import { ChatThreadDocument, type ChatMessageFragment } from '../chat.generated';
import { gist, threadTitle } from '../labels';
import { ChatAlertSettingsDocument } from './live.generated';
import { chatStream } from './stream';

function isWithin(time: string, { from, until }: { from: string; until: string }): boolean {
  return from < until ? time >= from && time < until : time >= from || time < until;
}

/** Tells of each new message: a screen reader while the app is in front, and otherwise the device. */
export function useArrivalAlerts(): void {
  const client = useApolloClient();
  const viewer = useViewer();
  const activeThreadId = useRecoilValue(activeThreadState);
  const notifications = useNotificationChoice();
  const format = useFormat();

  /** An open page keeps to the settings that govern pushes. They may have been changed on another device. */
  async function mayDisturb({ sentAt }: ChatMessageFragment, isDirect: boolean): Promise<boolean> {
    const query = ChatAlertSettingsDocument;
    const { data } = await client.query({ query, fetchPolicy: 'no-cache', context: BACKGROUND });
    if (!data) return false;
    const { quietHours, choices } = data.notificationSettings;
    if (quietHours && isWithin(format.isoTime(sentAt), quietHours)) return false;
    return !isDirect || choices.some(({ kind, push }) => kind === 'DIRECT_MESSAGE' && push);
  }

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
    if (!(await mayDisturb(message, !thread.name))) return;
    await showNotification(threadTitle(thread), thread.name ? line : gist(message), `/chat/${thread.id}`);
  }

  useStreamEvents(chatStream, (event) => {
    if (event.__typename !== 'MessagePosted' || event.message.sender.id === viewer.id) return;
    // Where that fails, the unread count still tells.
    alertTo(event.message).catch(() => undefined);
  });
}
