import type { Generated } from 'kysely';

export interface AttachmentRef {
  kind: string;
  id: string;
}

/** What a notification's mail is about, so that it can be judged again just before it leaves. */
export interface MailTopic {
  kind: string;
  entryId?: string;
  /** Where the period that it covers begins, and ends. */
  since?: string;
  until?: string;
}

declare module '../db/tables' {
  interface Tables {
    mails: {
      id: Generated<string>;
      userId: string;
      address: string;
      subject: string;
      body: string;
      /** Kept apart from the body, so that it is never shown and can be erased once sent. */
      secretLink: string | null;
      /** Set while that link is unsent and still works. */
      linkHash: string | null;
      linkPurpose: string | null;
      /** Names a file that is made when the mail is sent. */
      attachment: AttachmentRef | null;
      topic: MailTopic | null;
      /** The students of whom it tells their family. It is also listed on their pages. */
      aboutIds: string[] | null;
      status: Generated<'QUEUED' | 'SENT' | 'PRINTED' | 'FAILED' | 'HELD'>;
      /** Why the last attempt failed. */
      failure: string | null;
      attempts: Generated<number>;
      nextAttemptAt: string;
      expiresAt: string | null;
      createdAt: string;
    };
  }
}
