import { generateRequestDetails, type VapidKeys } from 'web-push';
import type { OutboundClient, OutboundResult } from '../../platform/outbound/client';
import type { ApiSettings } from '../../platform/settings';
import type { SubscriptionInput } from './shapes';

/** A push service takes 4 kB, and a lock screen shows far less than this. */
const MAX_TITLE_LENGTH = 300;

/** What the service worker gets. Only the browser can decrypt it. */
interface Payload {
  title: string;
  link: string;
  tag: string;
  unread?: number;
}

interface Message {
  subscription: SubscriptionInput;
  payload: Payload;
  /** How long the push service may keep it for a device that is off. */
  ttlSeconds: number;
}

/** Whom a push service may contact about this sender: an https address or a mailto one. */
function contactOf({ publicUrl, mailFrom }: ApiSettings): string {
  if (publicUrl.startsWith('https:')) return publicUrl;
  return `mailto:${/<(.+)>/.exec(mailFrom)?.[1] ?? mailFrom}`;
}

/** The library signs and encrypts. Its own client would call any address, so the guarded one sends. */
export function postPush(
  client: OutboundClient,
  sender: { settings: ApiSettings; keys: VapidKeys },
  { subscription: { endpoint, p256dh, auth }, payload, ttlSeconds }: Message,
): Promise<OutboundResult> {
  const title = [...payload.title].slice(0, MAX_TITLE_LENGTH).join('');
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify({ ...payload, title }),
    {
      vapidDetails: { subject: contactOf(sender.settings), ...sender.keys },
      TTL: ttlSeconds,
      // Anything lower may wait until a sleeping phone is picked up.
      urgency: 'high',
    },
  );
  return client.post(endpoint, { headers, body });
}
