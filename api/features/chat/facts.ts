import type { Actor } from '../../platform/access/permissions';

interface PostedMessage {
  actor: Actor;
  threadId: string;
  /** Null for a direct thread. */
  groupName: string | null;
  messageId: string;
  text: string;
  replyToId?: string | null;
}

declare module '../../platform/actions/facts' {
  interface Facts {
    /** Announced for every group of sends, so a reaction must do no work for each member of a thread. */
    MessagesPosted: { messages: readonly PostedMessage[] };
    /** It was deleted or hidden. */
    MessageRemoved: { threadId: string; messageId: string };
    ThreadSeen: { userId: string; threadId: string };
    /** The message has come under review. A further report of it is not announced. */
    MessageReported: { actor: Actor; messageId: string; reviewerIds: readonly string[] };
    /** Some reports of the message were upheld or dismissed. */
    ReportsSettled: { messageId: string };
  }
}
