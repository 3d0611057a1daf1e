import type { Generated } from 'kysely';

export interface AttachmentRef {
  kind: string;
  id: string;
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
