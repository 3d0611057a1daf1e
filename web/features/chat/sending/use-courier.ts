import { useContext, useEffect } from 'react';
import { MESSAGES, RequestError } from '../../../apollo/request-error';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { ViewerDocument } from '../../../apollo/viewer.generated';
import { LiveContext } from '../../../live/hooks';
import type { LiveClient } from '../../../live/live-client';
import { addMessage } from '../live/cache';
import { startCourier } from './courier';
import { useUnsentMessages, type Unsent } from './unsent';
import { MessageSendDocument } from './sending.generated';

/** Sends the viewer's unsent messages for as long as they are signed in. */
export function useCourier(): void {
  const live = useContext(LiveContext);
  const unsentMessages = useUnsentMessages();
  const { id: viewerId } = useViewer();

  useEffect(() => {
    if (!live) return;
    const courier = startCourier(unsentMessages, (unsent) => deliver(live, viewerId, unsent));
    const reconnections = live.status.subscribe((status) => status === 'live' && courier.retryNow());
    window.addEventListener('online', courier.retryNow);
    return () => {
      window.removeEventListener('online', courier.retryNow);
      reconnections.unsubscribe();
      courier.stop();
    };
  }, [live, unsentMessages, viewerId]);
}

async function deliver(
  { client, status, refetch }: LiveClient,
  viewerId: string,
  unsent: Unsent,
): Promise<void> {
  if (status.value === 'offline') {
    // Tabs share their cookies, and a closed socket may mean that another has signed in as someone else.
    const { data } = await client.query({
      query: ViewerDocument,
      fetchPolicy: 'no-cache',
      context: BACKGROUND,
    });
    if (data?.viewer.user.id !== viewerId) throw new RequestError(MESSAGES.refreshExpired, 'LOGIN_EXPIRED');
  }

  const { id, threadId, text, replyToId, attachments } = unsent;
  try {
    const { data } = await client.mutate({
      mutation: MessageSendDocument,
      variables: { id, threadId, text, replyToId, attachmentIds: attachments?.map((file) => file.id) },
      fetchPolicy: 'no-cache',
      context: BACKGROUND,
    });
    if (data) addMessage(client.cache, data.messageSend, viewerId);
  } catch (error) {
    // A thread can close without an event, as when an enrolment ends by date.
    if (error instanceof RequestError && error.code === 'FORBIDDEN') refetch(['thread']);
    throw error;
  }
}
