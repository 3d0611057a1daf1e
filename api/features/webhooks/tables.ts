import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/db/tables';
import type { DeliveryColumns } from '../../platform/delivery/tables';
import type { EventType, PauseReason } from './shapes';

declare module '../../platform/db/tables' {
  interface Tables {
    webhooks: {
      id: Generated<string>;
      url: string;
      description: string | null;
      events: EventType[];
      /** Kept as it is, since signing needs more than a hash. */
      secret: string;
      /** After a rotation, it signs too, until `oldSecretUntil`. */
      oldSecret: string | null;
      oldSecretUntil: string | null;
      /** While it has one, its deliveries stay queued. */
      pauseReason: PauseReason | null;
      /** A restore leaves it null, until the running school has told its admins. */
      pausedAt: string | null;
      /** The first failure since the last success. */
      failingSince: string | null;
      createdAt: string;
    };
    /** One row for each event and each webhook that wants it. Its id is the `webhook-id` header. */
    webhookDeliveries: DeliveryColumns & { webhookId: string; type: string; body: string; createdAt: string };
    webhookAttempts: {
      id: Generated<string>;
      deliveryId: string;
      startedAt: string;
      durationMs: number;
      responseStatus: number | null;
      failure: string | null;
    };
  }
}

export type WebhookRow = Selectable<Tables['webhooks']>;
