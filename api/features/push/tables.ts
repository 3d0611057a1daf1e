import type { Generated } from 'kysely';
import type { DeliveryColumns } from '../../platform/delivery/tables';

declare module '../../platform/db/tables' {
  interface Tables {
    /** One row: the school's VAPID key pair. */
    pushKeys: { id: Generated<boolean>; publicKey: string; privateKey: string };
    pushSubscriptions: {
      id: Generated<string>;
      loginId: string;
      endpoint: string;
      p256dh: string;
      auth: string;
      subscribedAt: string;
    };
    /** One row for each push and each of its person's browsers. */
    pushes: DeliveryColumns & {
      subscriptionId: string;
      userId: string;
      kind: string;
      subjectId: string | null;
      title: string;
      link: string;
      tag: string | null;
      expiresAt: string;
    };
  }
}
