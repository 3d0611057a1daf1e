import type { ApolloClient } from '@apollo/client';
import { BACKGROUND } from '../../apollo/request-link';
import { PushStateDocument, PushSubscribeDocument, PushUnsubscribeDocument } from './push.generated';

/** Tabs share one subscription, so they change it in turn. */
const LOCK = 'push-subscription';

/** Makes sure that this login's pushes come to this browser. It writes nothing where they already do. */
export async function startPushes(client: ApolloClient): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  await navigator.locks.request(LOCK, async () => {
    const { data } = await client.query({
      query: PushStateDocument,
      fetchPolicy: 'network-only',
      context: BACKGROUND,
    });
    const existing = await pushManager.getSubscription();
    if (!data || existing?.endpoint === data.pushState.endpoint) return;

    // One that the server does not know may be dead, or somebody else's, or made under another key.
    await existing?.unsubscribe();
    const applicationServerKey = data.pushState.publicKey;
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
    const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
    const input = { endpoint: subscription.endpoint, p256dh, auth };
    await client.mutate({ mutation: PushSubscribeDocument, variables: { input }, context: BACKGROUND });
  });
}

export async function stopPushes(client: ApolloClient): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  await navigator.locks.request(LOCK, async () => {
    await client.mutate({ mutation: PushUnsubscribeDocument });
    await (await pushManager.getSubscription())?.unsubscribe();
  });
}
