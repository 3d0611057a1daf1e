import type { Generated } from 'kysely';

/** The columns that a queue's table must have. Its `status` takes QUEUED and FAILED, and may take others. */
export interface DeliveryColumns {
  id: Generated<string>;
  status: Generated<string>;
  /** Why the last attempt failed. */
  failure: string | null;
  attempts: Generated<number>;
  nextAttemptAt: string;
  /** From then on it is of no use, and is not sent. */
  expiresAt: string | null;
}

declare module '../db/tables' {
  interface Tables {
    /** One row for each queue, named after its table. */
    deliveryQueues: {
      name: string;
      /** Until then, one node is sending and the others stay out. */
      leasedUntil: string | null;
      pausedAt: string | null;
      pauseReason: string | null;
      /** When a paused queue next tries one item. */
      probeAt: string | null;
    };
  }
}
