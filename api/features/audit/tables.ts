import type { Generated } from 'kysely';

declare module '../../platform/db/tables' {
  interface Tables {
    auditEntries: {
      id: Generated<number>;
      userId: string | null;
      /** The record that was acted on. */
      targetId: string | null;
      description: string;
      ip: string;
      method: string;
      route: string;
      status: number;
      createdAt: string;
    };
  }
}
