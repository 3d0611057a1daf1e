import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    notifications: {
      id: Generated<string>;
      userId: string;
      kind: string;
      /** A person has one entry of a kind for each occasion, however often a job or a node comes to it. */
      occasion: string;
      /** The records that it is about. Its kind says of which table. */
      subjectIds: string[];
      title: string;
      link: string;
      createdAt: string;
      readAt: string | null;
    };
    /** What a person has chosen, and how far their mail has got. A null or a missing row means the default. */
    notificationProfiles: {
      userId: string;
      /** Keyed like `CLASS_SOON.push`. */
      choices: Generated<Record<string, boolean>>;
      reminderMinutes: number | null;
      /** Equal to `quietUntil` for someone who has turned quiet hours off. */
      quietFrom: string | null;
      quietUntil: string | null;
      activeUntil: string | null;
      /** Messages up to then have had their mail. */
      chatMailedThrough: string | null;
      weeklyMailedOn: string | null;
    };
    /** What a family's contact who has no account has unsubscribed from. */
    contactOptOuts: { addressHash: string; kind: string };
    notificationState: {
      id: Generated<boolean>;
      unsubscribeKey: string;
      /** What fell due earlier is a backlog, and is not sent. Null after an upgrade or a restore, until a job runs. */
      watchingSince: string | null;
      chatSweptThrough: string | null;
    };
  }
}
