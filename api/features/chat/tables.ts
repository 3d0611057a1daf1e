import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    threads: {
      id: Generated<string>;
      /** Null for a direct thread, which has a `pair` instead. */
      name: string | null;
      pair: string | null;
      batchId: string | null;
      audienceId: string;
      memberCount: Generated<number>;
      hadStudent: Generated<boolean>;
      lastSeq: Generated<number>;
      activeAt: string;
      /** When an admin closed the group. */
      closedAt: string | null;
    };
    threadMembers: {
      threadId: string;
      userId: string;
      joinedSeq: number;
      seenSeq: number;
      ownSinceSeen: Generated<number>;
      muted: Generated<boolean>;
      /** A member because the thread's batch has them, and for as long as it does. */
      onRoster: Generated<boolean>;
    };
    messages: {
      id: string;
      threadId: string;
      seq: number;
      senderId: string;
      text: string;
      replyToId: string | null;
      version: Generated<number>;
      sentAt: string;
      editedAt: string | null;
      removal: 'DELETED' | 'HIDDEN' | null;
      /** The original of a hidden message, which only the review page reads. */
      hiddenText: string | null;
    };
    attachments: {
      id: string;
      threadId: string;
      uploaderId: string;
      /** Null between the upload and the send. */
      messageId: string | null;
      /** Its order among the files of its message, from 1. */
      position: Generated<number>;
      name: string;
      contentType: string;
      size: number;
      createdAt: string;
    };
    messageReports: {
      id: Generated<string>;
      messageId: string;
      reporterId: string;
      reason: string | null;
      reportedText: string;
      status: Generated<'OPEN' | 'HIDDEN' | 'DISMISSED'>;
      createdAt: string;
      resolvedBy: string | null;
      resolvedAt: string | null;
    };
  }
}
