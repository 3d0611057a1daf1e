import type { PauseReason } from './shapes';

declare module '../../platform/actions/facts' {
  interface Facts {
    /** Nobody asked for this pause. */
    WebhookStopped: { id: string; url: string; reason: Exclude<PauseReason, 'BY_ADMIN'> };
    /** It was resumed or deleted. */
    WebhookPauseEnded: { id: string };
  }
}
